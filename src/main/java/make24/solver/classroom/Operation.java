package make24.solver.classroom;

import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import org.jspecify.annotations.Nullable;

/** A step on two values, forwards and backwards. A result of null means that there is no such value. */
enum Operation {
    PLUS(Operator.PLUS),
    MINUS(Operator.MINUS),
    TIMES(Operator.TIMES),
    DIVIDE(Operator.DIVIDE),
    POWER(null);

    /** A double holds every whole number up to twice this. */
    private static final long EXACT_IN_DOUBLE = 1L << 52;

    /** The operator that this is. It is null for a power, which is an extra. */
    final @Nullable Operator operator;

    Operation(@Nullable Operator operator) {
        this.operator = operator;
    }

    int extras() {
        return operator == null ? 1 : 0;
    }

    boolean commutes() {
        return operator != null && !operator.isInverse();
    }

    @Nullable
    Fraction apply(Fraction left, Fraction right) {
        return switch (this) {
            case PLUS -> left.plus(right);
            case MINUS -> left.minus(right);
            case TIMES -> left.times(right);
            case DIVIDE -> right.signum() == 0 ? null : left.dividedBy(right);
            case POWER -> SmallPowers.power(left, right);
        };
    }

    /** The right operand that gives the result. */
    @Nullable
    Fraction right(Fraction left, Fraction result) {
        return switch (this) {
            case PLUS -> result.minus(left);
            case MINUS -> left.minus(result);
            case TIMES -> DIVIDE.apply(result, left);
            case DIVIDE -> left.signum() == 0 ? null : DIVIDE.apply(left, result);
            case POWER -> SmallPowers.logarithm(left, result);
        };
    }

    /** The left operand that gives the result. See also {@link #ignoresSignOfLeft}. */
    @Nullable
    Fraction left(Fraction right, Fraction result) {
        return switch (this) {
            case PLUS, TIMES -> right(right, result);
            case MINUS -> result.plus(right);
            case DIVIDE -> right.signum() == 0 ? null : result.times(right);
            case POWER -> base(right, result);
        };
    }

    private static @Nullable Fraction base(Fraction exponent, Fraction power) {
        boolean negative = power.signum() < 0;
        if (exponent.signum() == 0 || (negative && (!exponent.isWhole() || isEven(exponent)))) {
            return null;
        }
        Fraction size = SmallPowers.power(power.abs(), Fraction.ONE.dividedBy(exponent));
        return size != null && negative ? size.negate() : size;
    }

    /**
     * The double nearest to the other operand, or NaN if that is not quick to know. It needs no common divisor, and
     * is the same as {@link Fraction#doubleValue}, because the terms are exact and only the last division rounds.
     */
    double nearestOther(Fraction known, boolean knownIsLeft, Fraction result) {
        if (!known.hasPartsWithin(EXACT_IN_DOUBLE) || !result.hasPartsWithin(EXACT_IN_DOUBLE)) {
            return Double.NaN;
        }
        double top = (double) known.longNumerator();
        double bottom = (double) known.longDenominator();
        double resultTop = (double) result.longNumerator();
        double resultBottom = (double) result.longDenominator();
        if ((Math.abs(top) + bottom) * (Math.abs(resultTop) + resultBottom) > EXACT_IN_DOUBLE) {
            return Double.NaN;
        }
        // Both values, over the common denominator.
        double common = bottom * resultBottom;
        double ofKnown = top * resultBottom;
        double ofResult = resultTop * bottom;
        return switch (this) {
            case PLUS -> (ofResult - ofKnown) / common;
            case MINUS -> (knownIsLeft ? ofKnown - ofResult : ofResult + ofKnown) / common;
            case TIMES -> ofResult / ofKnown;
            case DIVIDE -> knownIsLeft ? ofKnown / ofResult : top * resultTop / common;
            case POWER -> Double.NaN;
        };
    }

    /** Whether a left operand and its negative give the same result, as under an even exponent. */
    boolean ignoresSignOfLeft(Fraction right) {
        return this == POWER && isEven(right);
    }

    /**
     * Whether many values of the other operand give the result, as in {@code 0 * x}, {@code 1 ^ x} and {@code x ^ 0}.
     * {@code 0 / x} is left out, because {@code 0 * x} does as well.
     */
    boolean leavesOtherOpen(Fraction known, boolean knownIsLeft, Fraction result) {
        return switch (this) {
            case PLUS, MINUS, DIVIDE -> false;
            case TIMES -> known.is(0) && result.is(0);
            case POWER ->
                knownIsLeft
                        ? (known.hasPartsWithin(1) && known.equals(result)) || (known.is(-1) && result.is(1))
                        : known.is(0) && result.is(1);
        };
    }

    private static boolean isEven(Fraction value) {
        return value.isWhole() && value.longNumerator() % 2 == 0;
    }

    /** The expression, whose value the caller has computed. */
    Expression of(Expression left, Expression right, Fraction value) {
        return operator == null
                ? new Expression.Power(left, right, value)
                : new Expression.Step(left, operator, right, value);
    }
}
