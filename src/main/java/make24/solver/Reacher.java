package make24.solver;

import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.reach.ForwardSearch;
import make24.solver.reach.Targets;
import make24.solver.shared.Effort;
import make24.solver.shared.Sizes;
import make24.solver.tiles.ShowReach;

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

    /** The work that {@link #Reacher()} allows for a hand: about a minute. */
    public static final long DEFAULT_EFFORT = 60 * Solver.DEFAULT_EFFORT;

    /** By a hand's size, about what the solver spends on one target. Beyond 10 numbers it constructs, for less. */
    private static final long[] EFFORT_PER_TARGET = {
        0, 0, 200, 200, 200, 1000, 5000, 40_000, 1_000_000, 20_000_000, 200_000_000, 100_000
    };

    private static final int MOST_PARTS = 1 << Sizes.MAX_EXHAUSTIVE;

    private final long effortPerHand;
    private final Effort effort = new Effort();
    private final ShowReach showReach = new ShowReach(effort);
    private final Solver solver;

    /** One that spends {@link #DEFAULT_EFFORT} on a hand, and on no one target more than {@link Solver#Solver()}. */
    public Reacher() {
        this.effortPerHand = DEFAULT_EFFORT;
        this.solver = new Solver();
    }

    /** One that gives up on any hand after trying about this many values. */
    public Reacher(long effort) {
        this.effortPerHand = effort;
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
        Solver.requireSize(hand);
        Targets targets = new Targets(low, high);
        effort.allow(effortPerHand);
        try {
            return markAllAtOnce(hand, targets) ? new Reach(targets, null) : oneByOne(hand, targets);
        } catch (Effort.Spent spent) {
            return Reach.GAVE_UP;
        }
    }

    /** Returns whether that decided every target. */
    private boolean markAllAtOnce(Puzzle hand, Targets targets) {
        if (hand.classroom().isPlayed()) {
            return false;
        }
        if (ShowReach.takes(hand, targets)) {
            showReach.mark(hand, targets);
            return true;
        }
        long perTarget = EFFORT_PER_TARGET[Math.min(hand.size(), EFFORT_PER_TARGET.length - 1)];
        return ForwardSearch.takes(hand, MOST_PARTS) && new ForwardSearch(hand, targets, effort, perTarget).run();
    }

    private Reach oneByOne(Puzzle hand, Targets targets) {
        SearchBounds narrowest = null;
        for (int target = targets.low() - 1; (target = targets.missedAfter(target)) <= targets.high(); ) {
            long before = solver.spent();
            Outcome outcome = solver.solveAnyhow(hand.withTarget(target));
            effort.spend(solver.spent() - before);
            SearchBounds bounds = outcome.bounds();
            if (outcome.status() == Status.GAVE_UP) {
                return Reach.GAVE_UP;
            } else if (outcome.status() == Status.SOLVED) {
                targets.mark(target);
            } else if (bounds != null && (narrowest == null || bounds.extras() < narrowest.extras())) {
                narrowest = bounds;
            }
        }
        return new Reach(targets, narrowest);
    }
}
