package make24.solver;

import java.util.BitSet;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;

/**
 * Finds which targets of a range a hand makes, far faster than solving for each.
 *
 * <pre>{@code
 * Reach reach = new Reacher().reach(Puzzle.of(Rules.STANDARD, 24, 4, 4, 4, 4), 1, 100);
 * }</pre>
 *
 * <p>It reuses its working memory, so keep it for many hands and give each thread its own. A result depends only on
 * the hand, the range and the effort.
 */
public final class Reacher {
    /** The most targets in a range. */
    public static final int MAX_TARGETS = 1_000_000;

    private final Solver solver;

    /** One with the default effort. */
    public Reacher() {
        this.solver = new Solver();
    }

    /** One that gives up on any hand after trying about this many values. */
    public Reacher(long effort) {
        this.solver = new Solver(effort);
    }

    /**
     * Checks that these can be the lowest and highest target under the rules.
     *
     * @throws IllegalArgumentException with a message for the user, if they cannot
     */
    public static void requireRange(Rules rules, long low, long high) {
        Puzzle.requirePlayable(rules, low);
        Puzzle.requirePlayable(rules, high);
        if (low > high || high - low >= MAX_TARGETS) {
            throw new IllegalArgumentException(
                    "a range has 1 to 1,000,000 targets, the lowest first, not " + low + " to " + high);
        }
    }

    /**
     * Decides every target from {@code low} to {@code high}. The hand's own target is ignored.
     *
     * @throws IllegalArgumentException with a message for the user, if {@link #requireRange} refuses the range or the
     *     hand has more than {@link Solver#maxSize} numbers
     */
    public Reach reach(Puzzle hand, int low, int high) {
        requireRange(hand.rules(), low, high);
        BitSet missed = new BitSet();
        for (int target = low; target <= high; target++) {
            Status status = solver.solve(hand.withTarget(target)).status();
            if (status == Status.GAVE_UP) {
                return Reach.GAVE_UP;
            }
            missed.set(target - low, status == Status.NO_SOLUTION);
        }
        return new Reach(low, high - low + 1, missed);
    }
}
