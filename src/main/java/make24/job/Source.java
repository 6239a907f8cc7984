package make24.job;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import make24.puzzle.PuzzleSet;
import make24.table.RowSource;
import make24.task.LayoutOptions;
import org.jspecify.annotations.Nullable;

/** Where a job's rows come from. */
public interface Source {
    /** The name in messages. */
    String name();

    /** The regular file that holds the rows, if there is one. Only such a source can be resumed. */
    default @Nullable Path file() {
        return null;
    }

    /** Where the puzzles are in the rows. */
    default LayoutOptions layout(Settings settings) {
        return settings.layout();
    }

    /** Starts reading. A source that makes its own puzzles leaves out the excluded ones. */
    Rows open(Settings settings, PuzzleSet excluded) throws IOException, Failure;

    /** An open source. */
    interface Rows extends RowSource, Closeable {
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
}
