package make24.input.shared;

import java.io.Closeable;
import java.io.IOException;
import make24.table.RowSource;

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

    default boolean hasSemicolons() {
        return false;
    }

    default boolean hadBom() {
        return false;
    }

    @Override
    default void close() throws IOException {}
}
