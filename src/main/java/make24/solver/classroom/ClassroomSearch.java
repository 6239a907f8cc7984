package make24.solver.classroom;

import java.util.Arrays;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import make24.solver.shared.Effort;
import make24.solver.shared.TidyForm;
import org.jspecify.annotations.Nullable;

/**
 * Solves classroom games with the fewest extras. Each join, decimal point, negation, power, root and factorial is one.
 *
 * <ol>
 *   <li>{@link Subhands} cuts the hand in two in every way that the game allows, and each piece again.
 *   <li>A small {@link Subhand} lists the values that it makes, in layers by their number of extras.
 *   <li>{@link BackwardSearch} takes the last steps backwards from the target, until it reaches those lists.
 *   <li>This class runs it with more and more extras, so that an easy target builds only the first layers.
 *   <li>A hand that is asked for very many targets gets a {@link TargetChart}, which spares the runs that would fail.
 * </ol>
 *
 * <p>All values are exact fractions. Without powers, roots and factorials, nothing is left out, so a miss is a proof.
 * With them, values are bounded, and so is the work on more than four numbers. A result depends only on the puzzle and
 * the effort, never on what is kept from earlier puzzles. For one thread.
 */
public final class ClassroomSearch {
    /** In an endless game, no step has a larger numerator or denominator. */
    public static final long LARGEST = SmallPowers.LARGEST;

    /**
     * More than a game that is not endless can use: nine numbers have room for 8 joins or 17 negations, and six for 6
     * points besides.
     */
    static final int MOST_EXTRAS = 30;

    /** The extras of each run. They rise faster once the layers stop growing, because each run repeats the last. */
    private static final int[] RUNS = {0, 1, 2, 3, 4, 5, 6, 8, 11, MOST_EXTRAS};

    /** An endless game on more numbers than this has bounds on its work and memory too. */
    private static final int ALWAYS_FINISHED = 4;

    /** The steps for a target of five numbers and of six: a second or two, and about three. */
    private static final long[] MOST_STEPS = {40_000_000, 90_000_000};

    /** No further run begins once a hand's tables hold this many values, which take about 80 bytes each. */
    private static final int MOST_VALUES = 250_000;

    /**
     * How a search ended.
     *
     * @param extras those of the solution or, if there is none, the most that were tried
     */
    public record Finding(@Nullable Expression solution, int extras) {
        /** Whether the bound on work or memory ended the search before it had tried every number of extras. */
        public boolean wasCutShort() {
            return solution == null && extras < MOST_EXTRAS;
        }
    }

    private final Effort effort;
    private final boolean mayChart;
    private @Nullable Subhands parts;
    private @Nullable Subhand hand;
    private int[] numbers = {};
    private @Nullable TargetChart chart;
    private long spentBeforeHand;

    /** A chart saves effort, so it may be used only where the effort has no limit that could decide a result. */
    public ClassroomSearch(Effort effort, boolean mayChart) {
        this.effort = effort;
        this.mayChart = mayChart;
    }

    /**
     * Searches one puzzle.
     *
     * @throws Effort.Spent if the effort runs out
     */
    public Finding solve(Puzzle puzzle) {
        if (parts == null || !parts.moves.areThoseOf(puzzle)) {
            parts = new Subhands(new AllowedMoves(puzzle));
            hand = null;
        }
        if (hand == null || !Arrays.equals(numbers, puzzle.numbersAsPlayed())) {
            numbers = puzzle.numbersAsPlayed();
            hand = parts.hand(numbers);
            chart = null;
            spentBeforeHand = effort.spent();
        }
        int target = puzzle.target();
        if (chart == null || !chart.covers(target)) {
            Finding finding = deepen(hand, parts.moves, puzzle.exactTarget());
            long steps = (effort.spent() - spentBeforeHand) / BackwardSearch.EFFORT_PER_STEP;
            if (finding.solution == null && mayChart && TargetChart.takesFewerSteps(hand, steps)) {
                chart = new TargetChart(hand, parts.moves, target);
                spentBeforeHand = effort.spent();
            }
            return finding;
        }
        int extras = chart.extras(target);
        return extras > MOST_EXTRAS
                ? new Finding(null, MOST_EXTRAS)
                : run(new BackwardSearch(parts.moves, effort, Long.MAX_VALUE), hand, puzzle.exactTarget(), extras);
    }

    private Finding deepen(Subhand whole, AllowedMoves moves, Fraction target) {
        int beyond = whole.numbers.size() - ALWAYS_FINISHED;
        boolean bounded = moves.classroom.isEndless() && beyond > 0;
        BackwardSearch search = new BackwardSearch(moves, effort, bounded ? MOST_STEPS[beyond - 1] : Long.MAX_VALUE);
        int failed = -1;
        for (int extras : RUNS) {
            Finding finding = run(search, whole, target, extras);
            if (finding.solution != null) {
                for (int fewer = failed + 1; fewer < extras; fewer++) {
                    Finding better = run(search, whole, target, fewer);
                    if (better.solution != null) {
                        return better;
                    }
                }
                return finding;
            }
            if (!search.hasStepsLeft()) {
                break;
            }
            failed = extras;
            if (extras >= moves.mostExtras(whole.numbers.size())) {
                return new Finding(null, MOST_EXTRAS);
            }
            if (bounded && valuesWithin(whole, extras) > MOST_VALUES) {
                break;
            }
        }
        return new Finding(null, failed);
    }

    private static int valuesWithin(Subhand whole, int extras) {
        int values = 0;
        for (Subhand part : Subhands.within(whole)) {
            values += part.table(extras).end(extras);
        }
        return values;
    }

    private static Finding run(BackwardSearch search, Subhand whole, Fraction target, int extras) {
        Expression solution = search.find(whole, target, extras);
        return new Finding(solution == null ? null : finished(solution, !whole.keepsOrder(), false), extras);
    }

    /**
     * Computes every step again with the plain arithmetic that also grades answers. If it may, it reorders sums and
     * products so that {@code 0 - 22 + 7!!} reads {@code 0 + 7!! - 22}.
     */
    private static Expression finished(Expression found, boolean mayReorder, boolean withinStep) {
        Expression plain = found;
        if (found instanceof Expression.Step step) {
            plain = Expression.of(
                    finished(step.left(), mayReorder, true), step.operator(), finished(step.right(), mayReorder, true));
            if (mayReorder && !withinStep && plain.value().signum() >= 0 && !hasNegativeOperand(plain)) {
                plain = TidyForm.unsigned(plain);
            }
        } else if (found instanceof Expression.Power power) {
            plain = Expression.power(
                    finished(power.base(), mayReorder, false), finished(power.exponent(), mayReorder, false));
        } else if (found instanceof Expression.Unary unary) {
            plain = Expression.of(unary.operator(), finished(unary.operand(), mayReorder, false));
        }
        if (!plain.value().equals(found.value())) {
            throw new IllegalStateException(found + " is " + plain.value() + ", not " + found.value());
        }
        return plain;
    }

    private static boolean hasNegativeOperand(Expression expression) {
        return expression instanceof Expression.Step step
                ? hasNegativeOperand(step.left()) || hasNegativeOperand(step.right())
                : expression.value().signum() < 0;
    }
}
