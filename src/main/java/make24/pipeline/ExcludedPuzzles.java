package make24.pipeline;

import java.nio.file.Path;
import make24.input.shared.OptionNeededException;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import make24.puzzle.PuzzleSet;
import org.jspecify.annotations.Nullable;

/**
 * The puzzles to drop.
 *
 * @param guess a target that some were given for want of their own; null if all had one
 */
public record ExcludedPuzzles(PuzzleSet puzzles, @Nullable Guess guess) {
    /** A file whose puzzles were taken to have the usual target. */
    public record Guess(Path file, Fraction target) {}

    /** A guess holds only while the input has no other target: else the same hands would pass unnoticed. */
    boolean contains(Puzzle puzzle) throws OptionNeededException {
        if (guess != null && !guess.target().equals(puzzle.exactTarget())) {
            throw new OptionNeededException("--exclude " + guess.file() + " names no target, and " + guess.target()
                    + " is not assumed beside a puzzle for " + puzzle.exactTarget()
                    + "; give that file a column named target, or say --target-column COLUMN");
        }
        return puzzles.contains(puzzle);
    }
}
