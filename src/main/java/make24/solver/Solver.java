package make24.solver;

import java.util.function.Predicate;
import make24.puzzle.Expression;
import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.residue.FourNumberFilter;
import make24.solver.residue.ResidueSearch;
import make24.solver.shared.Effort;
import make24.solver.shared.Sizes;
import make24.solver.tiles.ShowSearch;
import make24.spelling.Limits;
import org.jspecify.annotations.Nullable;

/**
 * Solves puzzles exactly.
 *
 * <pre>{@code
 * Outcome outcome = new Solver().solve(Puzzle.of(Rules.STANDARD, 24, 3, 3, 8, 8));
 * }</pre>
 *
 * <p>A solver reuses its working memory, so keep it for many puzzles and give each thread its own. A result depends
 * only on the puzzle and the effort.
 */
public final class Solver {
    /** The most numbers that the solver takes under all rules. See also {@link #maxSize}. */
    public static final int MAX_SIZE = Sizes.MAX_EXHAUSTIVE;

    /** The most numbers in a puzzle whose {@link #solutions} are listed or whose {@link #difficulty} is rated. */
    public static final int MAX_KEY_SIZE = Sizes.MAX_KEY;

    /** The work that {@link #Solver()} allows for a puzzle of 9 or 10 numbers: about a second. */
    public static final long DEFAULT_EFFORT = 500_000_000;

    private final long smallPuzzleEffort;
    private final long largePuzzleEffort;
    private final Effort effort = new Effort();
    private final ResidueSearch search = new ResidueSearch(effort);
    private final ShowSearch tileSearch = new ShowSearch(effort);
    private final Keys keys = new Keys();

    /** A solver that finishes every puzzle of up to 8 numbers, and spends {@link #DEFAULT_EFFORT} on a larger one. */
    public Solver() {
        this.smallPuzzleEffort = Long.MAX_VALUE;
        this.largePuzzleEffort = DEFAULT_EFFORT;
    }

    /** A solver that gives up on any puzzle after trying about this many values. */
    public Solver(long effort) {
        this.smallPuzzleEffort = effort;
        this.largePuzzleEffort = effort;
    }

    /** The most numbers in a puzzle to solve under these rules. */
    public static int maxSize(Rules rules) {
        return MAX_SIZE;
    }

    private static void requireSupported(Puzzle puzzle) {
        if (!puzzle.isWhole() || puzzle.operators() != Operators.ALL) {
            throw new UnsupportedOperationException("no search takes " + puzzle);
        }
    }

    /**
     * Finds a solution or proves that there is none. The solution has no fraction if one without exists, no negative
     * step unless the puzzle has a negative number or target, and under tv-countdown the fewest numbers.
     *
     * @throws IllegalArgumentException if the puzzle has more than {@link #maxSize} numbers
     */
    public Outcome solve(Puzzle puzzle) {
        if (puzzle.size() > maxSize(puzzle.rules())) {
            throw new IllegalArgumentException(
                    Limits.tooMany("the solver takes", maxSize(puzzle.rules()), puzzle.size()));
        }
        requireSupported(puzzle);
        effort.allow(puzzle.size() <= Sizes.ALWAYS_FINISHED ? smallPuzzleEffort : largePuzzleEffort);
        try {
            return switch (puzzle.rules()) {
                case STANDARD, WHOLE -> withEveryNumber(puzzle);
                case TV_COUNTDOWN -> withNearestMiss(puzzle);
            };
        } catch (Effort.Spent spent) {
            return Outcome.GAVE_UP;
        }
    }

    /**
     * Counts the really different solutions and lists the easiest. The effort does not limit it.
     *
     * @throws IllegalArgumentException with a message for the user, beyond {@link #MAX_KEY_SIZE} numbers
     */
    public Solutions solutions(Puzzle puzzle) {
        requireSupported(puzzle);
        return keys.solutions(puzzle);
    }

    /**
     * Rates how hard people find a puzzle, or returns null if it has no solution. The effort does not limit it.
     *
     * @throws IllegalArgumentException with a message for the user, beyond {@link #MAX_KEY_SIZE} numbers
     */
    public @Nullable Difficulty difficulty(Puzzle puzzle) {
        requireSupported(puzzle);
        return keys.difficulty(puzzle);
    }

    private Outcome withNearestMiss(Puzzle puzzle) {
        Expression nearest = tileSearch.nearest(puzzle);
        int distance = nearest.value().minus(puzzle.exactTarget()).abs().intValueExact();
        return distance == 0 ? Outcome.solved(nearest) : new Outcome(Status.NO_SOLUTION, null, nearest, distance);
    }

    private Outcome withEveryNumber(Puzzle puzzle) {
        if (isOutOfReach(puzzle) || FourNumberFilter.rulesOut(puzzle)) {
            return Outcome.NO_SOLUTION;
        }
        FirstWhole choice = new FirstWhole();
        search.offer(puzzle, choice);
        Expression chosen = choice.chosen;
        return chosen != null && chosen.obeys(puzzle.rules()) ? Outcome.solved(chosen) : Outcome.NO_SOLUTION;
    }

    /** No step gives a numerator and a denominator whose sizes add up to more than the product of its operands'. */
    private static boolean isOutOfReach(Puzzle puzzle) {
        long bound = 1;
        for (int i = 0; i < puzzle.size() && bound <= Puzzle.MAX_MAGNITUDE; i++) {
            bound *= Math.abs(puzzle.number(i)) + 1;
        }
        return bound <= Math.abs(puzzle.target());
    }

    /** Accepts the first solution without a fraction, and until then keeps the first of any kind. */
    private static final class FirstWhole implements Predicate<Expression> {
        @Nullable
        Expression chosen;

        @Override
        public boolean test(Expression solution) {
            boolean whole = solution.obeys(Rules.Steps.WHOLE);
            if (whole || chosen == null) {
                chosen = solution;
            }
            return whole;
        }
    }
}
