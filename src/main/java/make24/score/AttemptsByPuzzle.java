package make24.score;

import java.util.function.BiConsumer;
import make24.puzzle.Puzzle;
import make24.task.Label;
import org.jspecify.annotations.Nullable;

/** The attempts at each puzzle. An open-addressed table, as a map's entries would take more room than the puzzles. */
final class AttemptsByPuzzle {
    private @Nullable Puzzle[] puzzles = new Puzzle[8];
    private int[] samples = new int[8];
    private int[] correct = new int[8];
    private int size;

    void add(Puzzle puzzle, Label label) {
        if (size > puzzles.length / 4 * 3) {
            grow();
        }
        int slot = slot(puzzle);
        if (puzzles[slot] == null) {
            puzzles[slot] = puzzle;
            size++;
        }
        samples[slot] = Math.incrementExact(samples[slot]);
        correct[slot] += label == Label.CORRECT ? 1 : 0;
    }

    /** Null if the puzzle was never tried. */
    @Nullable
    Attempts of(Puzzle puzzle) {
        int slot = slot(puzzle);
        return puzzles[slot] == null ? null : new Attempts(samples[slot], correct[slot]);
    }

    /** The equal puzzle that is held here already, if there is one, so that another table need not hold a copy. */
    Puzzle shared(Puzzle puzzle) {
        Puzzle held = puzzles[slot(puzzle)];
        return held != null ? held : puzzle;
    }

    int size() {
        return size;
    }

    void forEach(BiConsumer<Puzzle, Attempts> action) {
        for (int slot = 0; slot < puzzles.length; slot++) {
            Puzzle puzzle = puzzles[slot];
            if (puzzle != null) {
                action.accept(puzzle, new Attempts(samples[slot], correct[slot]));
            }
        }
    }

    /** The slot that holds the puzzle, or the empty one where it belongs. */
    private int slot(Puzzle puzzle) {
        int mask = puzzles.length - 1;
        int slot = puzzle.hashCode() & mask;
        while (puzzles[slot] != null && !puzzle.equals(puzzles[slot])) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        @Nullable Puzzle[] oldPuzzles = puzzles;
        int[] oldSamples = samples;
        int[] oldCorrect = correct;
        puzzles = new Puzzle[2 * oldPuzzles.length];
        samples = new int[puzzles.length];
        correct = new int[puzzles.length];
        for (int old = 0; old < oldPuzzles.length; old++) {
            Puzzle puzzle = oldPuzzles[old];
            if (puzzle != null) {
                int slot = slot(puzzle);
                puzzles[slot] = puzzle;
                samples[slot] = oldSamples[old];
                correct[slot] = oldCorrect[old];
            }
        }
    }
}
