package make24.solver.residue;

import static make24.solver.residue.Residues.plainOffsets;

import java.util.function.Predicate;
import make24.puzzle.Expression;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;

/**
 * The method of {@link ResidueSearch} written out for four numbers, where setting up its tables would take ten times as
 * long as the search. It takes every number and the target without its sign. For one thread.
 *
 * <p>With the target, a solution is a tree of five leaves, and every such tree is a pair, a middle leaf and another pair.
 * The five values of one pair are marked by their keys. Each value of the other pair, joined to the middle leaf, is looked
 * up among the marks. A match is then evaluated exactly.
 *
 * <p>For {@code 8 / (3 - 8 / 3) = 24} the marked pair is 24 and 8, the middle leaf is 3, and the other pair is 8 and 3.
 */
final class FourNumberSearch {
    /** The leaf after the four numbers. */
    private static final int TARGET = 4;

    private static final int LAST = TARGET - 1;
    private static final Step[] STEPS = Step.values();

    private final int[] leaves = new int[TARGET + 1];
    private final int[] logs = new int[TARGET + 1];
    /** At each key, a bit for each step by which the marked pair makes it. */
    private final byte[] marks = new byte[Residues.KEY_MASK + 1];

    private final int[] markedKeys = new int[STEPS.length];
    private int markedLeft;
    private int markedRight;

    /**
     * Takes up a puzzle, and says whether this search can go through it. It has no key for zero or for a multiple of the
     * prime, so it declines the few puzzles in which one of those could matter.
     */
    boolean start(Puzzle puzzle) {
        if (puzzle.size() != TARGET || !puzzle.isWhole()) {
            return false;
        }
        for (int i = 0; i <= TARGET; i++) {
            leaves[i] = Math.abs(i == TARGET ? puzzle.target() : puzzle.number(i));
            logs[i] = Residues.of(leaves[i]);
        }
        for (int i = 0; i < TARGET; i++) {
            for (int j = i + 1; j <= TARGET; j++) {
                if (!Residues.addPlainly(logs[i], logs[j]) && !areHarmlessTwins(i, j)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Equal numbers cancel inside a longer sum. But a number that equals the target is a solution with any zero. */
    private boolean areHarmlessTwins(int one, int other) {
        if (leaves[one] != leaves[other] || !Residues.arePlain(logs[one], logs[other])) {
            return false;
        }
        long x = leaves[(one + 1) % TARGET];
        long y = leaves[(one + 2) % TARGET];
        long z = leaves[(one + 3) % TARGET];
        return other != TARGET || !(makeZero(x, y, z) || makeZero(y, z, x) || makeZero(z, x, y));
    }

    private static boolean makeZero(long x, long y, long z) {
        return x == y || x + y == z || x * y == z;
    }

    /**
     * Offers expressions that make the target or its negative, with any operators, until one is accepted. Every solution
     * comes in one of its groupings, and seldom in more.
     */
    boolean offer(Predicate<Expression> accept) {
        for (int last = 0; last < TARGET; last++) {
            int x = (last + 1) % TARGET;
            int y = (last + 2) % TARGET;
            int z = (last + 3) % TARGET;
            mark(TARGET, last);
            if (meet(x, y, z, accept) || meet(y, z, x, accept) || meet(z, x, y, accept)) {
                return true;
            }
        }
        for (int partner = 0; partner < LAST; partner++) {
            mark(partner, LAST);
            if (meet(TARGET, (partner + 1) % LAST, (partner + 2) % LAST, accept)) {
                return true;
            }
        }
        return false;
    }

    private void mark(int left, int right) {
        byte[] at = marks;
        int[] keys = markedKeys;
        at[keys[0]] = at[keys[1]] = at[keys[2]] = at[keys[3]] = at[keys[4]] = 0;
        int a = logs[left];
        int b = logs[right];
        mark(Step.SUM, Residues.plainSum(a, b));
        mark(Step.DIFFERENCE, Residues.plainDifference(a, b));
        mark(Step.PRODUCT, a + b);
        mark(Step.QUOTIENT, a - b);
        mark(Step.REVERSE_QUOTIENT, b - a);
        markedLeft = left;
        markedRight = right;
    }

    private void mark(Step step, int log) {
        markedKeys[step.code()] = log & Residues.KEY_MASK;
        marks[log & Residues.KEY_MASK] |= (byte) (1 << step.code());
    }

    /** Nearly always nothing matches, so one branch follows all the look-ups. */
    private boolean meet(int middle, int left, int right, Predicate<Expression> accept) {
        int m = logs[middle];
        int a = logs[left];
        int b = logs[right];
        int sum = Residues.plainSum(a, b);
        int difference = Residues.plainDifference(a, b);
        int product = Residues.plainProduct(a, b);
        // Three leaves in one sum are a pair's sum and the third, so no difference or quotient joins its own kind.
        int afterSum = sums(m, sum) | products(m, sum);
        int afterDifference = products(m, difference);
        int afterProduct = sums(m, product) | products(m, product);
        int afterQuotient = sums(m, a - b);
        int afterReverse = sums(m, b - a);
        if ((afterSum | afterDifference | afterProduct | afterQuotient | afterReverse) == 0) {
            return false;
        }
        Branch branch = new Branch(middle, left, right, accept);
        return (afterSum != 0 && branch.offer(Step.SUM, sum))
                || (afterDifference != 0 && a != b && branch.offer(Step.DIFFERENCE, difference))
                || (afterProduct != 0 && branch.offer(Step.PRODUCT, product))
                || (afterQuotient != 0 && branch.offer(Step.QUOTIENT, Residues.plainQuotient(a, b)))
                || (afterReverse != 0 && a != b && branch.offer(Step.REVERSE_QUOTIENT, Residues.plainQuotient(b, a)));
    }

    private int sums(int a, int b) {
        int offsets = plainOffsets(a, b);
        return marksAt(a + offsets) | marksAt(a + (offsets >>> 16));
    }

    private int products(int a, int b) {
        return marksAt(a + b) | marksAt(a - b) | marksAt(b - a);
    }

    private int marksAt(int log) {
        return marks[log & (marks.length - 1)];
    }

    /** A middle leaf and a pair that have matched a mark. Their steps are found again, one by one. */
    private final class Branch {
        private final int middle;
        private final int left;
        private final int right;
        private final Predicate<Expression> accept;

        Branch(int middle, int left, int right, Predicate<Expression> accept) {
            this.middle = middle;
            this.left = left;
            this.right = right;
            this.accept = accept;
        }

        /** The inner step joins the pair, and the outer one joins the middle leaf to it. */
        boolean offer(Step inner, int pairLog) {
            for (Step outer : STEPS) {
                int matched = marksAt(Residues.of(logs[middle], outer, pairLog));
                for (; matched != 0; matched &= matched - 1) {
                    Step marked = Step.of(Integer.numberOfTrailingZeros(matched));
                    if (!repeatsAnother(inner, outer, marked) && confirm(inner, outer, marked)) {
                        return true;
                    }
                }
            }
            return false;
        }

        /** Whether the steps only regroup a sum or product that is offered elsewhere. */
        private boolean repeatsAnother(Step inner, Step outer, Step marked) {
            if (middle == TARGET) {
                return outer.isLike(inner) || outer.isLike(marked);
            }
            if (outer.isLike(inner)
                    && (inner.operator.isInverse() || (outer == inner && middle < Math.max(left, right)))) {
                return true;
            }
            // The last number of a sum or product is its highest, and is not divided by a quotient.
            int highest = outer.isLike(inner) ? Math.max(middle, Math.max(left, right)) : middle;
            return outer.isLike(marked)
                    && (markedRight < highest || (marked == Step.REVERSE_QUOTIENT && outer != Step.PRODUCT));
        }

        private boolean confirm(Step inner, Step outer, Step marked) {
            Expression pair = unsigned(leaf(left), inner, leaf(right));
            return middle == TARGET
                    ? finish(unsigned(leaf(markedLeft), marked, leaf(markedRight)), outer, pair)
                    : finish(unsigned(leaf(middle), outer, pair), marked, leaf(markedRight));
        }

        /** The step on the target and the operand gives what is made. Undoing it gives the target. */
        private boolean finish(Expression made, Step step, Expression operand) {
            if (made.value().signum() == 0) {
                return false;
            }
            boolean overshoots = step == Step.DIFFERENCE
                    && operand.value().compareTo(leaf(TARGET).value()) > 0;
            Expression whole = step.write(made, overshoots ? Operator.MINUS : step.undone, operand);
            return whole.value().abs().is(leaves[TARGET]) && accept.test(whole);
        }
    }

    private Expression leaf(int leaf) {
        return Expression.of(leaves[leaf]);
    }

    private static Expression unsigned(Expression a, Step step, Expression b) {
        boolean turns = step == Step.DIFFERENCE && a.value().compareTo(b.value()) < 0;
        return turns ? Expression.of(b, Operator.MINUS, a) : step.write(a, step.operator, b);
    }
}
