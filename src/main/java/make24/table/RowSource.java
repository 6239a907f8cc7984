package make24.table;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A stream of rows, for one thread. */
public interface RowSource {
    /** The header, or else the first row's columns; none for an empty source. */
    Columns columns();

    /** The next row, or null after the last. */
    @Nullable
    Row next() throws IOException;
}
