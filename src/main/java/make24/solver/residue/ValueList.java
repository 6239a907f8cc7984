package make24.solver.residue;

import java.util.Arrays;
import java.util.List;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import make24.solver.shared.Sizes;

/**
 * A growing list of values in flat arrays. The first entries are the leaves: a puzzle's numbers, then its target. Each
 * later one is its {@link Residues residue}, and the two entries and the {@link Step} that it came from. If it is a need,
 * so is its left operand.
 *
 * <p>Keys ignore the sign, which is why {@code b - a} is not listed beside {@code a - b}.
 */
final class ValueList {
    private static final int SUM = Step.SUM.code();
    private static final int DIFFERENCE = Step.DIFFERENCE.code();
    private static final int PRODUCT = Step.PRODUCT.code();
    private static final int QUOTIENT = Step.QUOTIENT.code();
    private static final int REVERSE_QUOTIENT = Step.REVERSE_QUOTIENT.code();

    private int[] residues = new int[256];
    /** A leaf has its fingerprint here. */
    private long[] origins = new long[256];

    private final Expression[] leaves = new Expression[Sizes.MAX_EXHAUSTIVE + 1];

    private int size;
    private int leafCount;
    private Operators operators = Operators.ALL;

    void start(Puzzle puzzle) {
        operators = puzzle.operators();
        leafCount = puzzle.size() + 1;
        size = 0;
        for (int i = 0; i < puzzle.size(); i++) {
            addLeaf(puzzle.exactNumber(i));
        }
        addLeaf(puzzle.exactTarget());
    }

    private void addLeaf(Fraction value) {
        int top = value.isWhole() ? value.intValueExact() : value.numerator().intValueExact();
        int bottom = value.isWhole() ? 1 : value.denominator().intValueExact();
        leaves[size] = Expression.of(value);
        put(size++, Residues.quotient(Residues.of(top), Residues.of(bottom)), Fingerprints.of(top, bottom));
    }

    int size() {
        return size;
    }

    void truncate(int newSize) {
        size = newSize;
    }

    void truncateToLeaves() {
        size = leafCount;
    }

    /** The list's own array, until more is added. */
    int[] residues() {
        return residues;
    }

    void addSums(Join join) {
        Part first = join.first();
        Part rest = join.rest();
        if (first.isNeed) {
            addSums(first.productsFrom, first.to, join.restFrom(), rest.to, true);
        } else {
            addSums(join.restFrom(), rest.to, first.productsFrom, first.to, rest.isNeed);
        }
    }

    void addProducts(Join join) {
        Part first = join.first();
        Part rest = join.rest();
        if (first.isNeed) {
            addProducts(first.from, first.sumsTo, rest.from, join.restTo(), true);
        } else {
            addProducts(rest.from, join.restTo(), first.from, first.sumsTo, rest.isNeed);
        }
    }

    /** Adds the sum and the difference of each left and each right entry. */
    void addSums(int leftFrom, int leftTo, int rightFrom, int rightTo, boolean needs) {
        reserve(2 * (leftTo - leftFrom) * (rightTo - rightFrom));
        boolean unrestricted = operators == Operators.ALL;
        int end = size;
        for (int right = rightFrom; right < rightTo; right++) {
            int b = residues[right];
            for (int left = leftFrom; left < leftTo; left++) {
                int a = residues[left];
                if (unrestricted && Residues.addPlainly(a, b)) {
                    long origin = origin(left, right);
                    put(end++, Residues.plainSum(a, b), origin | SUM);
                    put(end++, Residues.plainDifference(a, b), origin | DIFFERENCE);
                } else {
                    end = putAllowed(end, left, Step.ADDITIVE, right, needs);
                }
            }
        }
        size = end;
    }

    /** Adds the product and both quotients of each left and each right entry. */
    void addProducts(int leftFrom, int leftTo, int rightFrom, int rightTo, boolean needs) {
        reserve(3 * (leftTo - leftFrom) * (rightTo - rightFrom));
        boolean unrestricted = operators == Operators.ALL;
        int end = size;
        for (int right = rightFrom; right < rightTo; right++) {
            int b = residues[right];
            for (int left = leftFrom; left < leftTo; left++) {
                int a = residues[left];
                if (unrestricted && Residues.arePlain(a, b)) {
                    long origin = origin(left, right);
                    put(end++, Residues.plainProduct(a, b), origin | PRODUCT);
                    put(end++, Residues.plainQuotient(a, b), origin | QUOTIENT);
                    put(end++, Residues.plainQuotient(b, a), origin | REVERSE_QUOTIENT);
                } else {
                    end = putAllowed(end, left, Step.MULTIPLICATIVE, right, needs);
                }
            }
        }
        size = end;
    }

    /** The general case of the two methods above. Returns the new end. */
    private int putAllowed(int start, int left, List<Step> steps, int right, boolean needs) {
        int end = start;
        int a = residues[left];
        int b = residues[right];
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            if (operators.allows(needs ? step.undone : step.operator)) {
                int residue = needs ? Residues.need(a, step, b) : Residues.of(a, step, b);
                if (residue != Residues.NONE) {
                    put(end, residue, origin(left, right) | step.code());
                    if (step.operator.isAdditive() && Residues.mayHideZero(residue) && isZero(end)) {
                        residues[end] = Residues.ZERO;
                    }
                    end++;
                }
            }
        }
        return end;
    }

    private boolean isZero(int entry) {
        return Fingerprints.mayBeZero(fingerprint(entry))
                && expression(entry).value().signum() == 0;
    }

    long fingerprint(int entry) {
        return isLeaf(entry)
                ? origins[entry]
                : Fingerprints.of(fingerprint(left(entry)), step(entry), fingerprint(right(entry)));
    }

    /** The {@link Fingerprints#codes} of a range of entries. */
    int[] fingerprintCodes(int from, int to) {
        long[] fingerprints = new long[to - from];
        for (int entry = from; entry < to; entry++) {
            fingerprints[entry - from] = fingerprint(entry);
        }
        return Fingerprints.codes(fingerprints);
    }

    /** The expression behind an entry that is not {@link Residues#FREE}. */
    Expression expression(int entry) {
        if (isLeaf(entry)) {
            return leaves[entry];
        }
        return step(entry).write(expression(left(entry)), step(entry).operator, expression(right(entry)));
    }

    /** Takes the steps that were undone to get a need, from an expression that makes {@code sign} times that need. */
    Expression redo(int need, int sign, Expression start) {
        Expression result = start;
        for (int entry = need; !isLeaf(entry); entry = left(entry)) {
            Step step = step(entry);
            Operator operator = sign < 0 && step.operator.isAdditive() ? step.operator : step.undone;
            result = step.write(result, operator, expression(right(entry)));
        }
        return result;
    }

    boolean isLeaf(int entry) {
        return entry < leafCount;
    }

    Step step(int entry) {
        return Step.of((int) origins[entry] & ((1 << Step.BITS) - 1));
    }

    int left(int entry) {
        return (int) (origins[entry] >> Integer.SIZE);
    }

    int right(int entry) {
        return (int) origins[entry] >>> Step.BITS;
    }

    private static long origin(int left, int right) {
        return (long) left << Integer.SIZE | (long) right << Step.BITS;
    }

    private void put(int entry, int residue, long origin) {
        residues[entry] = residue;
        origins[entry] = origin;
    }

    private void reserve(int more) {
        if (size + more > origins.length) {
            grow((size + more) * 3 / 2);
        }
    }

    private void grow(int capacity) {
        residues = Arrays.copyOf(residues, capacity);
        origins = Arrays.copyOf(origins, capacity);
    }
}
