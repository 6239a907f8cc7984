package make24.puzzle;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An exact rational number of any size, in lowest terms. It computes in longs for as long as they cannot overflow. */
public final class Fraction implements Comparable<Fraction> {
    /** 0. */
    public static final Fraction ZERO = of(0);

    /** 1. */
    public static final Fraction ONE = of(1);

    private static final int SMALL_BITS = 62;

    private record Large(BigInteger numerator, BigInteger denominator) {}

    /** Compiled only when text is read. */
    private static final class Spelling {
        static final Pattern PATTERN = Pattern.compile("[+-]?(\\d+/0*[1-9]\\d*|\\d+(\\.\\d*)?|\\.\\d+)");
    }

    private final long numerator;
    private final long denominator;
    /** Set, in place of the two longs, exactly when a part needs more than {@link #SMALL_BITS}. */
    private final @Nullable Large large;

    private Fraction(long numerator, long denominator, @Nullable Large large) {
        this.numerator = numerator;
        this.denominator = denominator;
        this.large = large;
    }

    /** A whole number. */
    public static Fraction of(long value) {
        return value < 1L << SMALL_BITS && value > -(1L << SMALL_BITS)
                ? new Fraction(value, 1, null)
                : of(BigInteger.valueOf(value), BigInteger.ONE);
    }

    /**
     * A quotient.
     *
     * @throws ArithmeticException if the denominator is zero
     */
    public static Fraction of(BigInteger numerator, BigInteger denominator) {
        if (denominator.signum() == 0) {
            throw new ArithmeticException("division by zero");
        }
        if (denominator.signum() > 0 && Math.max(numerator.bitLength(), denominator.bitLength()) < SMALL_BITS) {
            return reduced(numerator.longValue(), denominator.longValue());
        }
        BigInteger top = numerator;
        BigInteger bottom = denominator;
        if (!bottom.equals(BigInteger.ONE)) {
            BigInteger common = bottom.signum() < 0 ? top.gcd(bottom).negate() : top.gcd(bottom);
            top = top.divide(common);
            bottom = bottom.divide(common);
        }
        return inLowestTerms(top, bottom);
    }

    /** For parts that have no common factor, the bottom one positive. */
    static Fraction inLowestTerms(BigInteger top, BigInteger bottom) {
        return top.abs().bitLength() <= SMALL_BITS && bottom.bitLength() <= SMALL_BITS
                ? new Fraction(top.longValue(), bottom.longValue(), null)
                : new Fraction(0, 0, new Large(top, bottom));
    }

    /**
     * A quotient.
     *
     * @throws ArithmeticException if the denominator is zero
     */
    public static Fraction of(long numerator, long denominator) {
        return of(numerator).dividedBy(of(denominator));
    }

    /** A decimal, exactly. */
    public static Fraction of(BigDecimal decimal) {
        BigDecimal scaled = decimal.setScale(Math.max(decimal.scale(), 0));
        return of(scaled.unscaledValue(), BigInteger.TEN.pow(scaled.scale()));
    }

    /**
     * Reads {@code 24}, {@code -2/3} or {@code 0.25} exactly.
     *
     * @throws NumberFormatException with a message for the user, for any other text or a denominator of zero
     */
    public static Fraction parse(String text) {
        if (!Spelling.PATTERN.matcher(text).matches()) {
            throw new NumberFormatException("\"" + text + "\" is not a number such as 24, 2/3 or 0.25");
        }
        int slash = text.indexOf('/');
        return slash < 0
                ? of(new BigDecimal(text))
                : of(new BigInteger(text.substring(0, slash)), new BigInteger(text.substring(slash + 1)));
    }

    private static Fraction reduced(long numerator, long positiveDenominator) {
        if (positiveDenominator == 1) {
            return new Fraction(numerator, 1, null);
        }
        long common = positiveDenominator;
        for (long rest = Math.abs(numerator) % common; rest != 0; ) {
            long next = common % rest;
            common = rest;
            rest = next;
        }
        return new Fraction(numerator / common, positiveDenominator / common, null);
    }

    /** Whether every cross product of the two, and the sum of two such, stays small. */
    private boolean staysSmallWith(Fraction other) {
        return bits() + other.bits() < SMALL_BITS;
    }

    private static boolean areSmallWholes(Fraction a, Fraction b) {
        return a.denominator == 1 && b.denominator == 1;
    }

    private int bits() {
        return large != null ? Long.SIZE : Long.SIZE - Long.numberOfLeadingZeros(Math.abs(numerator) | denominator);
    }

    /** The numerator, which carries the sign. */
    public BigInteger numerator() {
        return large != null ? large.numerator : BigInteger.valueOf(numerator);
    }

    /** The denominator, always positive. */
    public BigInteger denominator() {
        return large != null ? large.denominator : BigInteger.valueOf(denominator);
    }

    /**
     * The numerator, for a fraction whose parts are known to be small.
     *
     * @throws ArithmeticException if it does not fit a long
     */
    public long longNumerator() {
        return large != null ? large.numerator.longValueExact() : numerator;
    }

    /**
     * The denominator, for a fraction whose parts are known to be small.
     *
     * @throws ArithmeticException if it does not fit a long
     */
    public long longDenominator() {
        return large != null ? large.denominator.longValueExact() : denominator;
    }

    /** The sum. */
    public Fraction plus(Fraction other) {
        if (areSmallWholes(this, other)) {
            return of(numerator + other.numerator);
        }
        if (staysSmallWith(other)) {
            return reduced(
                    numerator * other.denominator + other.numerator * denominator, denominator * other.denominator);
        }
        // Only what the denominators share can cancel. With one small operand, no divisor of two large numbers is
        // sought.
        BigInteger shared = denominator().gcd(other.denominator());
        BigInteger own = denominator().divide(shared);
        BigInteger top = numerator()
                .multiply(other.denominator().divide(shared))
                .add(other.numerator().multiply(own));
        BigInteger common = top.gcd(shared);
        return inLowestTerms(
                top.divide(common), own.multiply(other.denominator().divide(common)));
    }

    /** The difference. */
    public Fraction minus(Fraction other) {
        return plus(other.negate());
    }

    /** The product. */
    public Fraction times(Fraction other) {
        if (staysSmallWith(other)) {
            return reduced(numerator * other.numerator, denominator * other.denominator);
        }
        return largeProduct(other.numerator(), other.denominator());
    }

    /** Cancels crosswise first, which costs little when one factor is small. */
    private Fraction largeProduct(BigInteger top, BigInteger positiveBottom) {
        BigInteger down = numerator().gcd(positiveBottom);
        BigInteger up = top.gcd(denominator());
        return inLowestTerms(
                numerator().divide(down).multiply(top.divide(up)),
                denominator().divide(up).multiply(positiveBottom.divide(down)));
    }

    /**
     * The quotient.
     *
     * @throws ArithmeticException if the divisor is zero
     */
    public Fraction dividedBy(Fraction other) {
        if (other.signum() == 0) {
            throw new ArithmeticException("division by zero");
        }
        if (staysSmallWith(other)) {
            return reduced(
                    numerator * other.denominator * Long.signum(other.numerator),
                    denominator * Math.abs(other.numerator));
        }
        return largeProduct(
                other.signum() < 0 ? other.denominator().negate() : other.denominator(),
                other.numerator().abs());
    }

    /** The same size with the other sign. */
    public Fraction negate() {
        return large != null
                ? new Fraction(0, 0, new Large(large.numerator.negate(), large.denominator))
                : new Fraction(-numerator, denominator, null);
    }

    /** The same size, not negative. */
    public Fraction abs() {
        return signum() < 0 ? negate() : this;
    }

    /** -1, 0 or 1. */
    public int signum() {
        return large != null ? large.numerator.signum() : Long.signum(numerator);
    }

    /** Whether the denominator is 1. */
    public boolean isWhole() {
        return large != null ? large.denominator.equals(BigInteger.ONE) : denominator == 1;
    }

    /** Whether this is exactly that whole number. */
    public boolean is(int value) {
        return denominator == 1 && numerator == value;
    }

    /**
     * The value as an int.
     *
     * @throws ArithmeticException if it is not whole, or too large
     */
    public int intValueExact() {
        if (!is((int) numerator)) {
            throw new ArithmeticException(this + " is not an int");
        }
        return (int) numerator;
    }

    /** Whether neither the numerator nor the denominator is further from zero than the limit. */
    public boolean hasPartsWithin(long limit) {
        return large == null && Math.abs(numerator) <= limit && denominator <= limit;
    }

    /** Whether this is a whole number of times the other. Only zero is a multiple of zero. */
    public boolean isMultipleOf(Fraction other) {
        if (other.signum() == 0) {
            return signum() == 0;
        }
        if (areSmallWholes(this, other)) {
            return numerator % other.numerator == 0;
        }
        return numerator()
                        .multiply(other.denominator())
                        .remainder(denominator().multiply(other.numerator()))
                        .signum()
                == 0;
    }

    /** An approximation, for ranking and display only. */
    public double doubleValue() {
        return large != null
                ? large.numerator.doubleValue() / large.denominator.doubleValue()
                : (double) numerator / denominator;
    }

    @Override
    public int compareTo(Fraction other) {
        if (denominator == other.denominator && large == null) {
            return Long.compare(numerator, other.numerator);
        }
        if (staysSmallWith(other)) {
            return Long.compare(numerator * other.denominator, other.numerator * denominator);
        }
        return numerator()
                .multiply(other.denominator())
                .compareTo(other.numerator().multiply(denominator()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fraction that
                && numerator == that.numerator
                && denominator == that.denominator
                && (large == null || large.equals(that.large));
    }

    @Override
    public int hashCode() {
        return large != null ? large.hashCode() : Long.hashCode(numerator * 1_000_003 + denominator);
    }

    /** As in {@code 24} or {@code -49/2}. */
    @Override
    public String toString() {
        if (large != null) {
            return isWhole() ? large.numerator.toString() : large.numerator + "/" + large.denominator;
        }
        return isWhole() ? Long.toString(numerator) : numerator + "/" + denominator;
    }
}
