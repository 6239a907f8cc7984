package make24.report;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes named columns and typed rows, and adds nothing to them. For tables other than the usual records. */
public interface TableWriter extends Closeable {
    /** Starts a table in one format, once its columns are known. */
    interface Opener {
        /** The names differ from each other. */
        TableWriter open(List<String> names) throws IOException;
    }

    /** One {@link make24.table.Cells cell} or {@link Number} for each column. Anything else is written as its text. */
    void add(List<? extends @Nullable Object> cells) throws IOException;

    /** As {@link Report#finish}. */
    void finish() throws IOException;

    /** As {@link Report#guardedCells}. */
    default long guardedCells() {
        return 0;
    }

    /** As {@link Report#close}. */
    @Override
    default void close() throws IOException {}
}
