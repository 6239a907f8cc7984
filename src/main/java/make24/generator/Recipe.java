package make24.generator;

import java.util.Locale;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.Difficulty;
import make24.solver.Solver;
import org.jspecify.annotations.Nullable;

/**
 * What to generate. Null stands for an option that was not given.
 *
 * @param rules the rules of every puzzle
 * @param size how many numbers a puzzle has: 4 by default, 6 under tv-countdown
 * @param numbers where the numbers come from: 1-13 by default, the show's tiles under tv-countdown
 * @param targets where the target comes from: 24 by default, 101-999 under tv-countdown
 * @param difficulty the level of every solvable puzzle; any by default
 * @param unsolvablePercent the share of puzzles without a solution, rounded to the nearest puzzle
 * @param count how many puzzles to draw; null for all that qualify
 * @param seed decides the draw and its order
 */
public record Recipe(
        Rules rules,
        @Nullable Integer size,
        @Nullable Range numbers,
        @Nullable Range targets,
        Difficulty.@Nullable Level difficulty,
        int unsolvablePercent,
        @Nullable Integer count,
        long seed) {
    /** The largest count. The whole draw is held in memory before its first puzzle is handed out. */
    public static final int MAX_COUNT = 10_000_000;

    /**
     * Checks the settings.
     *
     * @throws IllegalArgumentException with a message for the user that names the option
     */
    public Recipe {
        int handSize = handSize(rules, size);
        requireWithin("--size", handSize, Puzzle.MIN_SIZE, Solver.MAX_SIZE);
        requireWithin("--unsolvable", unsolvablePercent, 0, 100);
        if (numbers != null) {
            Range.requirePlayable("--range", rules, numbers.low(), numbers.high());
        }
        if (targets != null) {
            Range.requirePlayable("--target", rules, targets.low(), targets.high());
        }
        if (difficulty != null && handSize > Solver.MAX_KEY_SIZE) {
            throw new IllegalArgumentException(
                    "--difficulty rates puzzles of up to " + Solver.MAX_KEY_SIZE + " numbers, not --size " + handSize);
        }
        if (difficulty != null && unsolvablePercent == 100) {
            throw new IllegalArgumentException("--difficulty rates solvable puzzles, and --unsolvable 100 leaves none");
        }
        if (count != null) {
            requireWithin("--count", count, 1, MAX_COUNT);
        } else if (unsolvablePercent != 0 && unsolvablePercent != 100) {
            throw new IllegalArgumentException("--count all cannot keep a share: --unsolvable must be 0 or 100");
        } else {
            Candidates.of(rules, handSize, numbers, targets).requireListable();
        }
    }

    private static int handSize(Rules rules, @Nullable Integer size) {
        if (size != null) {
            return size;
        }
        return rules == Rules.TV_COUNTDOWN ? TileHands.SHOW_SIZE : 4;
    }

    private static void requireWithin(String option, int value, int low, int high) {
        if (value < low || value > high) {
            throw new IllegalArgumentException(
                    String.format(Locale.ROOT, "%s takes %,d to %,d, not %,d", option, low, high, value));
        }
    }

    Candidates space() {
        return Candidates.of(rules, handSize(rules, size), numbers, targets);
    }
}
