package make24.job;

import java.io.IOException;
import java.nio.file.Path;
import make24.input.shared.Input;
import make24.layout.LayoutOptions;
import make24.puzzle.PuzzleSet;
import org.jspecify.annotations.Nullable;

/** Where a job's rows come from. */
public interface Source {
    /** The name in messages. */
    String name();

    /** The regular file that holds the rows, if there is one. Only such a source can be resumed. */
    default @Nullable Path file() {
        return null;
    }

    /** The file whose change would spoil the run, if there is one. */
    default @Nullable Path watched() {
        return null;
    }

    /** Where the puzzles are in the rows. */
    default LayoutOptions layout(Settings settings) {
        return settings.layout();
    }

    /** What may name the rows' target from outside them, as far as the input has been read. */
    default @Nullable String outerTarget(Input input, Settings settings) {
        return input.outerTarget();
    }

    /** Starts reading. A source that makes its own puzzles leaves out the excluded ones. */
    Input open(Settings settings, PuzzleSet excluded) throws IOException;
}
