package make24.report;

import java.io.IOException;
import java.util.List;
import make24.score.Scores;
import make24.task.Entry;

/** One report being written. Workers encode their rows at once; one thread then writes the parts in order. */
public interface Report {
    /** An encoder for one worker thread. */
    Encoder newEncoder();

    /** Told the figures of all rows, just before {@link #finish}. */
    default void show(Scores scores) {}

    /** Writes what follows the last part. It is never called after a failure, so a cut report does not look whole. */
    void finish() throws IOException;

    /** How many of the cells written got an apostrophe, to keep a spreadsheet from running them. */
    default long guardedCells() {
        return 0;
    }

    /** Frees what the report holds, finished or not. It leaves the stream open. */
    default void close() throws IOException {}

    /** Turns entries into a part. */
    interface Encoder {
        Part encode(List<Entry> entries) throws IOException;
    }

    /** Consecutive records, ready to be written. */
    interface Part {
        void write() throws IOException;
    }
}
