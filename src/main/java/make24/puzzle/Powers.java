package make24.puzzle;

import static make24.puzzle.NoValueException.Reason.IRRATIONAL;
import static make24.puzzle.NoValueException.Reason.TOO_LARGE;
import static make24.puzzle.NoValueException.Reason.UNDEFINED;

import java.math.BigInteger;

/** Exact powers, roots and factorials. Each is quick, because a value beyond about 1,200 digits is not computed. */
public final class Powers {
    private static final int MAX_BITS = 4096;
    private static final Fraction HALF = Fraction.of(1, 2);

    private Powers() {}

    /**
     * The real value of {@code base ^ exponent}, where {@code 0 ^ 0} is 1.
     *
     * @throws NoValueException if that is undefined, irrational or too large
     */
    public static Fraction power(Fraction base, Fraction exponent) {
        if (exponent.signum() == 0) {
            return Fraction.ONE;
        }
        if (base.signum() == 0) {
            if (exponent.signum() < 0) {
                throw new NoValueException(UNDEFINED, "division by zero");
            }
            return base;
        }
        if (base.signum() < 0 && !exponent.denominator().testBit(0)) {
            throw new NoValueException(UNDEFINED, "a negative number has no square root");
        }
        BigInteger times = exponent.numerator().abs();
        BigInteger top = wholePower(wholeRoot(base.numerator().abs(), exponent.denominator()), times);
        BigInteger bottom = wholePower(wholeRoot(base.denominator(), exponent.denominator()), times);
        Fraction size =
                exponent.signum() > 0 ? Fraction.inLowestTerms(top, bottom) : Fraction.inLowestTerms(bottom, top);
        return base.signum() < 0 && times.testBit(0) ? size.negate() : size;
    }

    static Fraction squareRoot(Fraction value) {
        return power(value, HALF);
    }

    /** The product of the value and every positive number below it by a multiple of the stride. */
    static Fraction factorial(Fraction value, int stride) {
        if (!value.isWhole() || value.signum() < 0) {
            throw new NoValueException(UNDEFINED, "only a whole number from 0 has a factorial");
        }
        BigInteger product = BigInteger.ONE;
        BigInteger step = BigInteger.valueOf(stride);
        for (BigInteger factor = value.numerator(); factor.signum() > 0; factor = factor.subtract(step)) {
            product = product.multiply(factor);
            if (product.bitLength() > MAX_BITS) {
                throw tooLarge();
            }
        }
        return Fraction.inLowestTerms(product, BigInteger.ONE);
    }

    private static BigInteger wholePower(BigInteger base, BigInteger times) {
        if (base.equals(BigInteger.ONE)) {
            return base;
        }
        if (times.doubleValue() * log2(base) > MAX_BITS) {
            throw tooLarge();
        }
        return base.pow(times.intValue());
    }

    private static BigInteger wholeRoot(BigInteger value, BigInteger degree) {
        if (degree.equals(BigInteger.ONE) || value.equals(BigInteger.ONE)) {
            return value;
        }
        // A root of at least 2 needs a value of at least 2 ^ degree.
        if (degree.compareTo(BigInteger.valueOf(value.bitLength())) < 0) {
            BigInteger root = floorRoot(value, degree.intValue());
            if (root.pow(degree.intValue()).equals(value)) {
                return root;
            }
        }
        throw new NoValueException(IRRATIONAL, "a root is not a whole number or a fraction");
    }

    /** Newton's method, which falls to the root from a close guess above it. */
    private static BigInteger floorRoot(BigInteger value, int degree) {
        double bits = log2(value) / degree;
        int shift = Math.max(0, (int) bits - 30);
        BigInteger root =
                BigInteger.valueOf((long) Math.pow(2, bits - shift) + 2).shiftLeft(shift);
        while (true) {
            BigInteger next = root.multiply(BigInteger.valueOf(degree - 1L))
                    .add(value.divide(root.pow(degree - 1)))
                    .divide(BigInteger.valueOf(degree));
            if (next.compareTo(root) >= 0) {
                return root;
            }
            root = next;
        }
    }

    private static double log2(BigInteger positive) {
        int shift = Math.max(0, positive.bitLength() - Long.SIZE);
        return shift + Math.log(positive.shiftRight(shift).doubleValue()) / Math.log(2);
    }

    private static NoValueException tooLarge() {
        return new NoValueException(TOO_LARGE, "a value is too large to compute");
    }
}
