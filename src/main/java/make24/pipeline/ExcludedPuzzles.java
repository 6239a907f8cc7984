package make24.pipeline;

import make24.dataset.AssumedTarget;
import make24.dataset.FileProblem;
import make24.puzzle.Puzzle;
import make24.puzzle.PuzzleSet;
import org.jspecify.annotations.Nullable;

/**
 * The puzzles to drop.
 *
 * @param assumed a target that some were given for want of their own; null if all had one
 */
public record ExcludedPuzzles(PuzzleSet puzzles, @Nullable AssumedTarget assumed) {
    boolean contains(Puzzle puzzle) throws FileProblem {
        if (assumed != null) {
            // Otherwise the same hands would pass unnoticed.
            assumed.requireFits(puzzle);
        }
        return puzzles.contains(puzzle);
    }
}
