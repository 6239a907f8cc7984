package make24.solver;

import java.util.Arrays;
import make24.puzzle.Expression;
import make24.puzzle.Operator;
import org.jspecify.annotations.Nullable;

/**
 * A growing list of fractions in flat arrays, each remembering the two entries and the step that it came from.
 *
 * <p>Fractions are not reduced, and their parts are whole numbers held in doubles. Equal fractions have equal keys:
 * the correctly rounded quotient while parts stay below 2^53, or the quotient modulo a prime for larger puzzles.
 * Equal keys prove nothing, so the search evaluates every match exactly.
 *
 * <p>Keys ignore the sign, which is why {@code b - a} is not listed beside {@code a - b}. A numerator is 0 only for a
 * true zero. 0/0 stands for "any value" and has the key NaN.
 */
final class Values {
    static final int GIVEN = 0;
    static final int SUM = 1;
    static final int DIFFERENCE = 2;
    static final int PRODUCT = 3;
    static final int QUOTIENT = 4;
    /** The right entry over the left one. */
    static final int REVERSE_QUOTIENT = 5;

    private static final int STEP_BITS = 3;

    /** Where right operands live; left operands are in this list. */
    private final Values operands;

    private double[] numerators = new double[256];
    private double[] denominators = new double[256];
    private long[] origins = new long[256];
    private int size;
    private @Nullable Modulus modulus;

    /** A list of values that numbers make. */
    Values() {
        this.operands = this;
    }

    /** A list of values that are needed: the target, with steps by the {@code made} values undone. */
    Values(Values made) {
        this.operands = made;
    }

    void reset(@Nullable Modulus newModulus) {
        modulus = newModulus;
        size = 0;
    }

    int size() {
        return size;
    }

    void truncate(int newSize) {
        size = newSize;
    }

    void addGiven(int number) {
        reserve(1);
        put(size++, number, 1, (long) number << Integer.SIZE | GIVEN);
        reduceFrom(size - 1);
    }

    /** Adds the sum and the difference of each left entry and each right operand. */
    void addSums(int leftFrom, int leftTo, int rightFrom, int rightTo) {
        reserve(2 * (leftTo - leftFrom) * (rightTo - rightFrom));
        int start = size;
        int end = start;
        for (int right = rightFrom; right < rightTo; right++) {
            double rightTop = operands.numerators[right];
            double rightBottom = operands.denominators[right];
            for (int left = leftFrom; left < leftTo; left++) {
                double a = numerators[left] * rightBottom;
                double b = rightTop * denominators[left];
                double bottom = denominators[left] * rightBottom;
                long origin = origin(left, right);
                put(end++, a + b, bottom, origin | SUM);
                put(end++, a - b, bottom, origin | DIFFERENCE);
            }
        }
        size = end;
        reduceFrom(start);
    }

    /** Adds the product and both quotients of each left entry and each right operand. */
    void addProducts(int leftFrom, int leftTo, int rightFrom, int rightTo) {
        reserve(3 * (leftTo - leftFrom) * (rightTo - rightFrom));
        boolean undoing = operands != this;
        int start = size;
        int end = start;
        for (int right = rightFrom; right < rightTo; right++) {
            double rightTop = operands.numerators[right];
            double rightBottom = operands.denominators[right];
            for (int left = leftFrom; left < leftTo; left++) {
                double leftTop = numerators[left];
                double leftBottom = denominators[left];
                long origin = origin(left, right);
                if (undoing && rightTop == 0) {
                    // Multiplying by zero makes zero from anything, and nothing else.
                    if (leftTop == 0) {
                        put(end++, 0, 0, origin | QUOTIENT);
                    }
                    continue;
                }
                put(end++, leftTop * rightTop, leftBottom * rightBottom, origin | PRODUCT);
                if (rightTop != 0) {
                    put(end++, leftTop * rightBottom, leftBottom * rightTop, origin | QUOTIENT);
                }
                if (leftTop != 0) {
                    put(end++, leftBottom * rightTop, leftTop * rightBottom, origin | REVERSE_QUOTIENT);
                }
            }
        }
        size = end;
        reduceFrom(start);
    }

    double key(int entry) {
        Modulus prime = modulus;
        return prime == null
                ? Math.abs(numerators[entry] / denominators[entry])
                : prime.key(numerators[entry], prime.reduce(denominators[entry]));
    }

    /** False when this entry is certainly not {@code sign} times the operand. */
    boolean mayEqual(int entry, int sign, int operand) {
        double gap = numerators[entry] * operands.denominators[operand]
                - sign * operands.numerators[operand] * denominators[entry];
        return (modulus == null ? gap : modulus.reduce(gap)) == 0;
    }

    int step(int entry) {
        return (int) origins[entry] & (1 << STEP_BITS) - 1;
    }

    int left(int entry) {
        return (int) (origins[entry] >> Integer.SIZE);
    }

    int right(int entry) {
        return (int) origins[entry] >>> STEP_BITS;
    }

    /**
     * The expression behind an entry.
     *
     * @throws ArithmeticException if the entry stands for any value
     */
    Expression expression(int entry) {
        if (step(entry) == GIVEN) {
            return Expression.of(left(entry));
        }
        Expression left = expression(left(entry));
        Expression right = operands.expression(right(entry));
        return switch (step(entry)) {
            case SUM -> Expression.of(left, Operator.PLUS, right);
            case DIFFERENCE -> Expression.of(left, Operator.MINUS, right);
            case PRODUCT -> Expression.of(left, Operator.TIMES, right);
            case QUOTIENT -> Expression.of(left, Operator.DIVIDE, right);
            default -> Expression.of(right, Operator.DIVIDE, left);
        };
    }

    private static long origin(int left, int right) {
        return (long) left << Integer.SIZE | (long) right << STEP_BITS;
    }

    private void put(int entry, double numerator, double denominator, long origin) {
        numerators[entry] = numerator;
        denominators[entry] = denominator;
        origins[entry] = origin;
    }

    private void reduceFrom(int start) {
        Modulus prime = modulus;
        for (int entry = start; prime != null && entry < size; entry++) {
            numerators[entry] = prime.reduce(numerators[entry]);
            denominators[entry] = prime.reduce(denominators[entry]);
            if (numerators[entry] == 0 && isFalseZero(entry)) {
                numerators[entry] = prime.falseZero();
            }
        }
    }

    private boolean isFalseZero(int entry) {
        try {
            return expression(entry).value().signum() != 0;
        } catch (ArithmeticException anyValue) {
            return false;
        }
    }

    private void reserve(int more) {
        if (size + more > origins.length) {
            int capacity = (size + more) * 3 / 2;
            numerators = Arrays.copyOf(numerators, capacity);
            denominators = Arrays.copyOf(denominators, capacity);
            origins = Arrays.copyOf(origins, capacity);
        }
    }
}
