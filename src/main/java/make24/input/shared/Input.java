package make24.input.shared;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import make24.table.OuterValue;
import make24.table.RowSource;
import org.jspecify.annotations.Nullable;

/** An open source of rows. */
public interface Input extends RowSource, Closeable {
    /** How the rows are read, for the summary. */
    String description();

    /** About how many lines there are in all; 0 if unknown. */
    double expectedLines();

    /** About how many characters of text the rows so far have held. */
    default long charactersRead() {
        return 0;
    }

    /** Whether the next rows can be had from {@link #nextBlock} as well as from {@link #next}. */
    default boolean isAtBlock() {
        return false;
    }

    /** About so many rows, left for another thread to parse. Null after the last. */
    default @Nullable RowBlock nextBlock(int rows) throws IOException {
        throw new UnsupportedOperationException();
    }

    /** Whether this is a pipe, whose writer may be waiting for the answer to the last row. */
    default boolean isLive() {
        return false;
    }

    /** Has the reading thread run the action whenever it is about to wait for a pipe. */
    default void beforeWaiting(Runnable action) {}

    /** The values outside the rows, in what has been read so far, whose names suggest a target. */
    default List<OuterValue> outerValues() {
        return List.of();
    }

    /** Whether the file says which cells are numbers. In CSV all are text. */
    default boolean hasTypes() {
        return false;
    }

    default boolean hasSemicolons() {
        return false;
    }

    /** Whether a CSV report needs a byte-order mark, as the program that saved this input does not assume UTF-8. */
    default boolean hadBom() {
        return false;
    }

    @Override
    default void close() throws IOException {}
}
