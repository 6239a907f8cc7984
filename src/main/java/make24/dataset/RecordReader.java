package make24.dataset;

import java.io.IOException;
import java.util.List;
import make24.layout.PuzzleRow;
import make24.table.Row;

/** Turns the rows of one file into records. For one thread. */
public interface RecordReader {
    /** Adds the row's record, or one for each of its answers. */
    void read(Row row, List<PuzzleRow> records) throws IOException;
}
