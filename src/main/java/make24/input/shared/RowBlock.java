package make24.input.shared;

import java.io.IOException;
import java.util.Collection;
import make24.table.Row;

/** Consecutive rows that have been read but not parsed, so that any thread can do that. */
public interface RowBlock {
    /** The size in bytes. There are no more rows than that. */
    int size();

    /** Adds the rows to the collection. If one cannot be parsed, those before it have been added. */
    void parseInto(Collection<Row> rows) throws IOException;
}
