package make24.grading;

import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/** Crosses off a puzzle's numbers as an answer uses them. */
final class UnusedNumbers {
    private final Puzzle puzzle;
    private final boolean[] used;

    UnusedNumbers(Puzzle puzzle) {
        this.puzzle = puzzle;
        this.used = new boolean[puzzle.size()];
    }

    /** Crosses off one copy of the number, if one is left. */
    boolean take(int number) {
        for (int i = 0; i < used.length; i++) {
            if (puzzle.number(i) == number && !used[i]) {
                used[i] = true;
                return true;
            }
        }
        return false;
    }

    /** Whether the puzzle has the number, used or not. */
    boolean wasDealt(int number) {
        for (int i = 0; i < used.length; i++) {
            if (puzzle.number(i) == number) {
                return true;
            }
        }
        return false;
    }

    /** The smallest number that is left, if any. */
    @Nullable
    Integer firstUnused() {
        for (int i = 0; i < used.length; i++) {
            if (!used[i]) {
                return puzzle.number(i);
            }
        }
        return null;
    }
}
