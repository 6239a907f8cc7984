package make24.solver.residue;

import static make24.solver.residue.FourNumberFilter.LARGEST;
import static make24.solver.residue.FourNumberFilter.TARGET;

import java.util.Arrays;
import java.util.function.Predicate;
import make24.puzzle.Expression;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;

/**
 * Finds every solution of four whole numbers in less time than {@link ResidueSearch} takes to set up its tables. For one
 * thread.
 *
 * <p>With the target, a solution is a tree of five leaves, and every such tree is a pair, a middle leaf and another pair.
 * {@link FourNumberFilter} says which trees are worth a look. In each, an <i>inner</i> step joins the first pair and an
 * <i>outer</i> step joins the middle leaf to that. The value must equal what a <i>far</i> step makes of the other pair.
 * For {@code 8 / (3 - 8 / 3) = 24}, the inner step is 8 / 3, the outer one is 3 less that, and the far one is 8 / 24.
 */
final class FourNumberSearch {
    private static final int STEPS = Step.values().length;

    /** What each step makes of two values, as fractions that are not reduced and may have overflowed. */
    private static final class Values {
        final long[] tops = new long[STEPS];
        final long[] bottoms = new long[STEPS];

        void fill(long left, long top, long bottom) {
            set(Step.SUM, left * bottom + top, bottom);
            set(Step.DIFFERENCE, Math.abs(left * bottom - top), bottom);
            set(Step.PRODUCT, left * top, bottom);
            set(Step.QUOTIENT, left * bottom, top);
            set(Step.REVERSE_QUOTIENT, top, left * bottom);
        }

        private void set(Step step, long top, long bottom) {
            tops[step.code()] = top;
            bottoms[step.code()] = bottom;
        }

        /** A bit for each step whose value may equal the fraction. */
        int matches(long top, long bottom) {
            int matches = 0;
            for (int step = 0; step < STEPS; step++) {
                matches |= tops[step] * bottom == top * bottoms[step] ? 1 << step : 0;
            }
            return matches;
        }
    }

    private final int[] leaves = new int[TARGET + 1];
    private final Values inners = new Values();
    private final Values outers = new Values();
    private final Values fars = new Values();

    // The places of the leaves in the tree at hand.
    private int left;
    private int right;
    private int middle;
    private int last;

    /** True only if the puzzle has no solution that uses every number. */
    boolean rulesOut(Puzzle puzzle) {
        return puzzle.size() == TARGET && puzzle.isWhole() && trees(puzzle) == 0;
    }

    private int trees(Puzzle puzzle) {
        for (int i = 0; i < TARGET; i++) {
            leaves[i] = Math.abs(puzzle.number(i));
        }
        leaves[TARGET] = Math.abs(puzzle.target());
        if (puzzle.number(0) < 0) {
            Arrays.sort(leaves, 0, TARGET);
        }
        return FourNumberFilter.trees(leaves);
    }

    /** Whether {@link #offer} finds every solution: it takes four whole numbers and a target that are all positive. */
    static boolean takes(Puzzle puzzle) {
        return puzzle.size() == TARGET && puzzle.isWhole() && Math.min(puzzle.number(0), puzzle.target()) > 0;
    }

    /**
     * Whether {@link #offer} would offer anything. The filter's word is enough for small values, which cannot overflow. Their
     * only false equation has a zero on each side: {@code (a - a) * target = b - b}.
     */
    boolean hasSolution(Puzzle puzzle) {
        boolean small = Math.max(puzzle.number(LARGEST), puzzle.target()) < (1 << 15);
        boolean twoPairs = puzzle.repeats(1) && puzzle.repeats(LARGEST);
        return (small && !twoPairs) ? trees(puzzle) != 0 : offer(puzzle, solution -> true);
    }

    /** Offers solutions with any operators until one is accepted. Each comes in one grouping, and seldom in more. */
    boolean offer(Puzzle puzzle, Predicate<Expression> accept) {
        for (int trees = trees(puzzle); trees != 0; trees &= trees - 1) {
            middle = Integer.numberOfTrailingZeros(trees) / TARGET;
            last = Integer.numberOfTrailingZeros(trees) % TARGET;
            int pair = ~((1 << last) | (1 << Math.min(middle, LARGEST)));
            left = Integer.numberOfTrailingZeros(pair);
            right = Integer.numberOfTrailingZeros(pair & (pair - 1));
            if (offerTree(accept)) {
                return true;
            }
        }
        return false;
    }

    private boolean offerTree(Predicate<Expression> accept) {
        inners.fill(leaves[left], leaves[right], 1);
        fars.fill(leaves[middle == TARGET ? LARGEST : TARGET], leaves[last], 1);
        for (int inner = 0; inner < STEPS; inner++) {
            outers.fill(leaves[middle], inners.tops[inner], inners.bottoms[inner]);
            for (int outer = 0; outer < STEPS; outer++) {
                for (int far = fars.matches(outers.tops[outer], outers.bottoms[outer]); far != 0; far &= far - 1) {
                    if (offer(Step.of(inner), Step.of(outer), Step.of(Integer.numberOfTrailingZeros(far)), accept)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean offer(Step inner, Step outer, Step far, Predicate<Expression> accept) {
        if (onlyRegroups(inner, outer, far)) {
            return false;
        }
        Expression pair = unsigned(leaf(left), inner, leaf(right));
        return middle == TARGET
                ? finish(unsigned(leaf(LARGEST), far, leaf(last)), outer, pair, accept)
                : finish(unsigned(leaf(middle), outer, pair), far, leaf(last), accept);
    }

    /** Whether a sum or product in the steps is offered in another grouping. */
    private boolean onlyRegroups(Step inner, Step outer, Step far) {
        if (middle == TARGET) {
            return outer.isLike(inner) || outer.isLike(far);
        }
        // Of three numbers in one sum, two are added first, and those are the lowest if all are added. So for products.
        if (outer.isLike(inner) && (inner.operator.isInverse() || (outer == inner && middle < right))) {
            return true;
        }
        // The last number of a sum or product is its highest, and is not divided by a quotient.
        int highest = outer.isLike(inner) ? Math.max(middle, right) : middle;
        return outer.isLike(far) && (last < highest || (far == Step.REVERSE_QUOTIENT && outer != Step.PRODUCT));
    }

    /** The step on the target and the operand seems to give what is made. Undoing it then gives the target. */
    private boolean finish(Expression made, Step step, Expression operand, Predicate<Expression> accept) {
        if (made.value().signum() == 0) {
            // Zero can be added or subtracted, which turns its own terms round.
            return operand.value().is(leaves[TARGET])
                    && step == Step.DIFFERENCE
                    && (accept.test(Expression.of(operand, Operator.PLUS, made))
                            || accept.test(Expression.of(operand, Operator.MINUS, made)));
        }
        Expression whole = step == Step.DIFFERENCE
                        && operand.value().compareTo(leaf(TARGET).value()) > 0
                ? Expression.of(operand, Operator.MINUS, made)
                : step.write(made, step.undone, operand);
        return whole.value().is(leaves[TARGET]) && accept.test(whole);
    }

    private Expression leaf(int place) {
        return Expression.of(leaves[place]);
    }

    private static Expression unsigned(Expression a, Step step, Expression b) {
        boolean turns = step == Step.DIFFERENCE && a.value().compareTo(b.value()) < 0;
        return turns ? Expression.of(b, Operator.MINUS, a) : step.write(a, step.operator, b);
    }
}
