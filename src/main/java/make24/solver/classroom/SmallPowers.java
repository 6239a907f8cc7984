package make24.solver.classroom;

import make24.puzzle.Fraction;
import org.jspecify.annotations.Nullable;

/**
 * Powers, logarithms and factorials of fractions whose parts are within {@link #LARGEST}. Each gives null if its result
 * is not such a fraction. The search tries millions that fail, which {@link make24.puzzle.Powers} would refuse too slowly.
 */
final class SmallPowers {
    /** The largest numerator or denominator. */
    static final long LARGEST = 1_000_000_000_000L;

    /** No power of 2 beyond this one is within {@link #LARGEST}. */
    private static final int HIGHEST_POWER = 39;

    private static final long NONE = -1;

    private SmallPowers() {}

    /** A negative base takes only whole exponents here, because readers disagree on the others. */
    static @Nullable Fraction power(Fraction base, Fraction exponent) {
        long times = exponent.longNumerator();
        long degree = exponent.longDenominator();
        if (times == 0) {
            return Fraction.ONE;
        }
        if ((base.signum() == 0 && times < 0) || (base.signum() < 0 && degree > 1)) {
            return null;
        }
        long top = power(Math.abs(base.longNumerator()), Math.abs(times), degree);
        long bottom = top == NONE ? NONE : power(base.longDenominator(), Math.abs(times), degree);
        if (bottom == NONE) {
            return null;
        }
        long sign = base.signum() < 0 && times % 2 != 0 ? -1 : 1;
        return times > 0 ? Fraction.of(sign * top, bottom) : Fraction.of(sign * bottom, top);
    }

    private static long power(long base, long times, long degree) {
        if (base <= 1) {
            return base;
        }
        if (times > HIGHEST_POWER || degree >= Long.SIZE - Long.numberOfLeadingZeros(base)) {
            return NONE;
        }
        // At this size, rounding finds the root if there is one. Multiplying it out decides.
        long root = degree == 1
                ? base
                : Math.round(degree == 2 ? Math.sqrt((double) base) : Math.pow((double) base, 1.0 / degree));
        return degree == 1 || power(root, degree) == base ? power(root, times) : NONE;
    }

    private static long power(long base, long times) {
        long power = 1;
        for (long i = 0; i < times; i++) {
            if ((double) power * base > LARGEST) {
                return NONE;
            }
            power *= base;
        }
        return power;
    }

    /** The exponent that takes the base to this power. For a power of 1 it is 0, even if others do too. */
    static @Nullable Fraction logarithm(Fraction base, Fraction power) {
        if (power.is(1)) {
            return Fraction.ZERO;
        }
        Fraction size = logarithm(largerPart(base), largerPart(power));
        if (size == null) {
            return null;
        }
        return power.equals(power(base, size)) ? size : power.equals(power(base, size.negate())) ? size.negate() : null;
    }

    /** Euclid's algorithm on the exponents: of two powers of one number, the smaller divides the larger. */
    private static @Nullable Fraction logarithm(long base, long power) {
        if (base == 1 || power == 1) {
            return base == 1 ? null : Fraction.ZERO;
        }
        if (power < base) {
            Fraction inverse = logarithm(power, base);
            return inverse == null ? null : Fraction.ONE.dividedBy(inverse);
        }
        Fraction rest = power % base == 0 ? logarithm(base, power / base) : null;
        return rest == null ? null : rest.plus(Fraction.ONE);
    }

    private static long largerPart(Fraction value) {
        return Math.max(Math.abs(value.longNumerator()), value.longDenominator());
    }

    /** The product of the value and every positive number below it by a multiple of the stride. */
    static @Nullable Fraction factorial(Fraction value, int stride) {
        if (!value.isWhole() || value.signum() < 0) {
            return null;
        }
        long product = 1;
        for (long factor = value.longNumerator(); factor > 0; factor -= stride) {
            if ((double) product * factor > LARGEST) {
                return null;
            }
            product *= factor;
        }
        return Fraction.of(product);
    }

    /** The lowest number whose {@link #factorial} is this value. */
    static @Nullable Fraction inverseFactorial(Fraction value, int stride) {
        for (int number = 0; value.isWhole(); number++) {
            Fraction factorial = factorial(Fraction.of(number), stride);
            if (factorial == null || factorial.compareTo(value) >= 0) {
                return value.equals(factorial) ? Fraction.of(number) : null;
            }
        }
        return null;
    }
}
