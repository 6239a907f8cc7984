package make24.solver.residue;

import java.util.Arrays;
import make24.puzzle.Expression;
import make24.puzzle.Operator;

/**
 * A growing list of values in flat arrays. An entry is its {@link Residues residue}, and the two entries and the step
 * that it came from.
 *
 * <p>Keys ignore the sign, which is why {@code b - a} is not listed beside {@code a - b}. Equal keys prove nothing.
 * Nearly all chance matches are caught by {@link #signsThatMayMatch}, and the search evaluates the rest exactly.
 */
final class ValueList {
    static final int GIVEN = 0;
    static final int SUM = 1;
    static final int DIFFERENCE = 2;
    static final int PRODUCT = 3;
    static final int QUOTIENT = 4;
    /** The right entry over the left one. */
    static final int REVERSE_QUOTIENT = 5;

    static final int SAME_SIGN = 1;
    static final int OPPOSITE_SIGN = 2;

    private static final int STEP_BITS = 3;

    /** Where right operands live; left operands are in this list. */
    private final ValueList operands;

    private int[] residues = new int[256];
    private long[] origins = new long[256];
    private int size;

    /** What {@link #evaluate} found last: an unreduced fraction, both parts modulo 2^64. */
    private long top;

    private long bottom;

    /** A list of values that numbers make. */
    ValueList() {
        this.operands = this;
    }

    /** A list of values that are needed: the target, with steps by the {@code made} values undone. */
    ValueList(ValueList made) {
        this.operands = made;
    }

    int size() {
        return size;
    }

    void truncate(int newSize) {
        size = newSize;
    }

    /** The list's own array, until more is added. */
    int[] residues() {
        return residues;
    }

    void addGiven(int number) {
        reserve(1);
        put(size++, Residues.of(number), (long) number << Integer.SIZE | GIVEN);
    }

    /** Adds the sum and the difference of each left entry and each right operand. */
    void addSums(int leftFrom, int leftTo, int rightFrom, int rightTo) {
        reserve(2 * (leftTo - leftFrom) * (rightTo - rightFrom));
        int end = size;
        for (int right = rightFrom; right < rightTo; right++) {
            int b = operands.residues[right];
            for (int left = leftFrom; left < leftTo; left++, end += 2) {
                int a = residues[left];
                long origin = origin(left, right);
                if (Residues.addPlainly(a, b)) {
                    put(end, Residues.plainSum(a, b), origin | SUM);
                    put(end + 1, Residues.plainDifference(a, b), origin | DIFFERENCE);
                } else {
                    putSpecialSums(end, a, b, origin);
                }
            }
        }
        size = end;
    }

    /** Adds the product and both quotients of each left entry and each right operand. */
    void addProducts(int leftFrom, int leftTo, int rightFrom, int rightTo) {
        reserve(3 * (leftTo - leftFrom) * (rightTo - rightFrom));
        int end = size;
        for (int right = rightFrom; right < rightTo; right++) {
            int b = operands.residues[right];
            for (int left = leftFrom; left < leftTo; left++) {
                int a = residues[left];
                long origin = origin(left, right);
                if (Residues.arePlain(a, b)) {
                    put(end++, Residues.plainProduct(a, b), origin | PRODUCT);
                    put(end++, Residues.plainQuotient(a, b), origin | QUOTIENT);
                    put(end++, Residues.plainQuotient(b, a), origin | REVERSE_QUOTIENT);
                } else {
                    end = putSpecialProducts(end, a, b, origin);
                }
            }
        }
        size = end;
    }

    private int putSpecialProducts(int start, int a, int b, long origin) {
        int end = start;
        if (operands != this && b == Residues.ZERO) {
            // Undoing a multiplication by zero: it makes zero from anything, and nothing else.
            if (a == Residues.ZERO || a == Residues.ANY) {
                put(end++, Residues.ANY, origin | QUOTIENT);
            }
            return end;
        }
        put(end++, Residues.product(a, b), origin | PRODUCT);
        if (b != Residues.ZERO) {
            put(end++, Residues.quotient(a, b), origin | QUOTIENT);
        }
        if (a != Residues.ZERO) {
            put(end++, Residues.quotient(b, a), origin | REVERSE_QUOTIENT);
        }
        return end;
    }

    /** Knowing a true zero keeps divisions by it, and all that would come of them, out of the lists. */
    private void putSpecialSums(int start, int a, int b, long origin) {
        put(start, Residues.sum(a, b), origin | SUM);
        put(start + 1, Residues.difference(a, b), origin | DIFFERENCE);
        for (int entry = start; entry < start + 2; entry++) {
            try {
                if (residues[entry] == Residues.VANISHING
                        && expression(entry).value().signum() == 0) {
                    residues[entry] = Residues.ZERO;
                }
            } catch (ArithmeticException undefined) {
                residues[entry] = Residues.ANY;
            }
        }
    }

    /** A second, much finer test than the keys. Gives a bit for each sign under which the two may be equal. */
    int signsThatMayMatch(int entry, int operand) {
        evaluate(entry);
        long entryTop = top;
        long entryBottom = bottom;
        operands.evaluate(operand);
        long left = entryTop * operands.bottom;
        long right = operands.top * entryBottom;
        return (left == right ? SAME_SIGN : 0) | (left == -right ? OPPOSITE_SIGN : 0);
    }

    /** Overflow does no harm: what is equal stays equal modulo 2^64. */
    private void evaluate(int entry) {
        int step = step(entry);
        if (step == GIVEN) {
            top = left(entry);
            bottom = 1;
            return;
        }
        operands.evaluate(right(entry));
        long rightTop = operands.top;
        long rightBottom = operands.bottom;
        evaluate(left(entry));
        long a = top * rightBottom;
        long b = rightTop * bottom;
        top = step == SUM
                ? a + b
                : step == DIFFERENCE ? a - b : step == PRODUCT ? top * rightTop : step == QUOTIENT ? a : b;
        bottom = step == QUOTIENT ? b : step == REVERSE_QUOTIENT ? a : bottom * rightBottom;
    }

    int step(int entry) {
        return (int) origins[entry] & ((1 << STEP_BITS) - 1);
    }

    /** For a given number, the number. */
    int left(int entry) {
        return (int) (origins[entry] >> Integer.SIZE);
    }

    int right(int entry) {
        return (int) origins[entry] >>> STEP_BITS;
    }

    /**
     * The expression behind an entry.
     *
     * @throws ArithmeticException if it divides by zero
     */
    Expression expression(int entry) {
        if (step(entry) == GIVEN) {
            return Expression.of(left(entry));
        }
        Operator operator = switch (step(entry)) {
            case SUM -> Operator.PLUS;
            case DIFFERENCE -> Operator.MINUS;
            case PRODUCT -> Operator.TIMES;
            default -> Operator.DIVIDE;
        };
        return join(expression(left(entry)), operator, operands.expression(right(entry)), step(entry));
    }

    /** The step as an expression. Undoing a reverse quotient is itself one. */
    static Expression join(Expression left, Operator operator, Expression right, int step) {
        boolean reverse = step == REVERSE_QUOTIENT;
        return Expression.of(reverse ? right : left, operator, reverse ? left : right);
    }

    private static long origin(int left, int right) {
        return (long) left << Integer.SIZE | (long) right << STEP_BITS;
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
