package make24.solver;

import make24.puzzle.Expression;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.large.LargeSearch;
import make24.solver.residue.ExactSearch;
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

    /** The work that {@link #Solver()} allows for a puzzle of 9 or more numbers: about a second. */
    public static final long DEFAULT_EFFORT = 500_000_000;

    private static final int ALWAYS_EASIEST = 4;

    private final long smallPuzzleEffort;
    private final long largePuzzleEffort;
    private final Effort effort = new Effort();
    private final ExactSearch search = new ExactSearch(effort);
    private final ShowSearch tileSearch = new ShowSearch(effort);
    private final Keys keys = new Keys();
    private final ClassroomSolver classroom;

    /**
     * A solver that finishes every classroom game and every puzzle of up to 8 numbers, and spends {@link
     * #DEFAULT_EFFORT} on a larger one.
     */
    public Solver() {
        this(Long.MAX_VALUE, DEFAULT_EFFORT);
    }

    /** A solver that gives up on any puzzle after trying about this many values. */
    public Solver(long effort) {
        this(effort, effort);
    }

    private Solver(long smallPuzzleEffort, long largePuzzleEffort) {
        this.smallPuzzleEffort = smallPuzzleEffort;
        this.largePuzzleEffort = largePuzzleEffort;
        this.classroom = new ClassroomSolver(effort, smallPuzzleEffort);
    }

    /** The most numbers in a puzzle to solve under these rules. */
    public static int maxSize(Rules rules) {
        return rules.usesEveryNumber() ? Puzzle.MAX_SIZE : MAX_SIZE;
    }

    /**
     * Finds a solution or proves that there is none. The solution has the fewest numbers that the rules allow, then no
     * fraction if the puzzle has none and one without exists, and no negative step unless the puzzle has a negative
     * number or target. For up to four numbers it is the easiest that keeps these promises. Beyond 10 numbers, or where
     * going through 9 or 10 takes too long, a solution is constructed, and may have a fraction that another would avoid.
     *
     * <p>A classroom game's solution has the four operators alone if it can, and else the fewest extras. Where the game
     * is endless, a miss is {@link Status#NOT_FOUND}.
     *
     * @throws IllegalArgumentException if the puzzle has more than {@link #maxSize} numbers
     */
    public Outcome solve(Puzzle puzzle) {
        if (puzzle.classroom().isPlayed()) {
            return classroom.solve(puzzle, this::solve);
        }
        return puzzle.size() <= ALWAYS_EASIEST ? solveEasiest(puzzle) : search(puzzle);
    }

    /**
     * Solves as {@link #solve} does, but gives the easiest solution for up to {@link #MAX_KEY_SIZE} numbers: the first of
     * its {@link #solutions}, and about as slow to get. The effort limits only the search for any solution.
     *
     * @throws IllegalArgumentException if the puzzle has more than {@link #maxSize} numbers
     */
    public Outcome solveEasiest(Puzzle puzzle) {
        if (puzzle.classroom().isPlayed()) {
            return classroom.solve(puzzle, this::solveEasiest);
        }
        if (puzzle.size() > MAX_KEY_SIZE) {
            return search(puzzle);
        }
        // An empty key is a proof too, but it neither gives up nor knows the nearest miss.
        if (smallPuzzleEffort != Long.MAX_VALUE || puzzle.rules().countsNearestMiss()) {
            Outcome outcome = search(puzzle);
            if (outcome.status() != Status.SOLVED) {
                return outcome;
            }
        }
        return Outcome.proved(keys.easiest(puzzle));
    }

    /**
     * The status that {@link #solve} gives, without the work of choosing among solutions.
     *
     * @throws IllegalArgumentException if the puzzle has more than {@link #maxSize} numbers
     */
    public Status status(Puzzle puzzle) {
        if (smallPuzzleEffort == Long.MAX_VALUE
                && puzzle.size() <= ALWAYS_EASIEST
                && puzzle.rules().usesEveryNumber()
                && !puzzle.classroom().isPlayed()) {
            return search.isSolvable(puzzle) ? Status.SOLVED : Status.NO_SOLUTION;
        }
        return solveAnyhow(puzzle).status();
    }

    /**
     * Solves as {@link #solve} does, but takes the first solution that turns up, which is quicker.
     *
     * @throws IllegalArgumentException if the puzzle has more than {@link #maxSize} numbers
     */
    public Outcome solveAnyhow(Puzzle puzzle) {
        return puzzle.classroom().isPlayed() ? classroom.solve(puzzle, this::search) : search(puzzle);
    }

    private Outcome search(Puzzle puzzle) {
        requireSize(puzzle);
        effort.allow(puzzle.size() <= Sizes.ALWAYS_FINISHED ? smallPuzzleEffort : largePuzzleEffort);
        try {
            return switch (puzzle.rules()) {
                case STANDARD, WHOLE, NATURAL -> Outcome.proved(withEveryNumber(puzzle));
                case SUBSET -> Outcome.proved(search.withFewestNumbers(puzzle));
                case TV_COUNTDOWN -> withNearestMiss(puzzle);
            };
        } catch (Effort.Spent spent) {
            return Outcome.GAVE_UP;
        }
    }

    /**
     * Counts the really different solutions and lists the easiest. The effort does not limit it.
     *
     * @throws IllegalArgumentException with a message for the user, beyond {@link #MAX_KEY_SIZE} numbers or in a
     *     classroom game
     */
    public Solutions solutions(Puzzle puzzle) {
        return keys.solutions(puzzle);
    }

    /**
     * Whether a puzzle has more than so many really different solutions. Quicker than counting them all.
     *
     * @throws IllegalArgumentException with a message for the user, beyond {@link #MAX_KEY_SIZE} numbers or in a
     *     classroom game
     */
    public boolean hasMoreSolutionsThan(Puzzle puzzle, int count) {
        return keys.hasMoreThan(puzzle, count);
    }

    /**
     * Rates how hard people find a puzzle, or returns null if it has no solution. The effort does not limit it.
     *
     * @throws IllegalArgumentException with a message for the user, beyond {@link #MAX_KEY_SIZE} numbers or in a
     *     classroom game
     */
    public @Nullable Difficulty difficulty(Puzzle puzzle) {
        return keys.difficulty(puzzle);
    }

    static void requireSize(Puzzle puzzle) {
        if (puzzle.size() > maxSize(puzzle.rules())) {
            throw new IllegalArgumentException(
                    Limits.tooMany("the solver takes", maxSize(puzzle.rules()), puzzle.size()));
        }
    }

    /** The work done on all puzzles so far. */
    long spent() {
        return effort.spent();
    }

    private @Nullable Expression withEveryNumber(Puzzle puzzle) {
        if (puzzle.size() <= Sizes.ALWAYS_FINISHED) {
            return search.withEveryNumber(puzzle);
        }
        if (puzzle.size() <= Sizes.MAX_EXHAUSTIVE) {
            try {
                return search.withEveryNumber(puzzle);
            } catch (Effort.Spent spent) {
                // Construction is quick where it works at all.
                effort.allow(largePuzzleEffort / 4);
            }
        }
        return new LargeSearch(effort, search).solve(puzzle);
    }

    private Outcome withNearestMiss(Puzzle puzzle) {
        Expression nearest = tileSearch.nearest(puzzle);
        int distance = nearest.value().minus(puzzle.exactTarget()).abs().intValueExact();
        return distance == 0 ? Outcome.solved(nearest) : new Outcome(Status.NO_SOLUTION, null, nearest, distance, null);
    }
}
