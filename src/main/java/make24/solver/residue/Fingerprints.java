package make24.solver.residue;

/**
 * Fractions modulo a prime of 31 bits: a second test of equality, much finer and dearer than the {@link Residues}.
 *
 * <p>A fingerprint is an unreduced numerator and denominator, side by side in a long. Equal fractions have equal cross
 * products, and so they have modulo the prime. Hence 0/0 may equal anything, as a {@link Residues#FREE} need does.
 */
final class Fingerprints {
    /** Over twice the largest number, and of no special form, so that numbers do not vanish in it by accident. */
    private static final long PRIME = 2_106_410_741;

    private Fingerprints() {}

    static long of(long top, long bottom) {
        return (top % PRIME) << Integer.SIZE | ((bottom % PRIME) & 0xFFFF_FFFFL);
    }

    /** Without branches, as the steps of chance matches cannot be predicted. */
    static long of(long left, Step step, long right) {
        long a = power(left, step.leftPower);
        long b = power(right, step.rightPower);
        long topOrBottom = top(Long.rotateLeft(b, Integer.SIZE * step.sign));
        return of(top(a) * topOrBottom + step.sign * top(b) * bottom(a), bottom(a) * bottom(b));
    }

    /** The exponent is 1, or -1, which swaps the halves. */
    private static long power(long fingerprint, int exponent) {
        return Long.rotateLeft(fingerprint, Integer.SIZE & exponent);
    }

    static boolean mayBeZero(long fingerprint) {
        return top(fingerprint) == 0;
    }

    /** Whether {@code a} may be {@code sign} times {@code b}. */
    static boolean mayBeEqual(long a, int sign, long b) {
        return (top(a) * bottom(b) - sign * top(b) * bottom(a)) % PRIME == 0;
    }

    /**
     * A code for each fingerprint. As with residues, those that may be equal but for their signs have one key, unless
     * one is {@link Residues#ANY}.
     */
    static int[] codes(long[] fingerprints) {
        // One inversion serves all: that of the product of the denominators, from which each is taken out in turn.
        long[] productBefore = new long[fingerprints.length];
        long product = 1;
        for (int i = 0; i < fingerprints.length; i++) {
            productBefore[i] = product;
            product = bottom(fingerprints[i]) == 0 ? product : product * bottom(fingerprints[i]) % PRIME;
        }
        long inverse = inverse(product);
        int[] codes = new int[fingerprints.length];
        for (int i = fingerprints.length - 1; i >= 0; i--) {
            long fingerprint = fingerprints[i];
            if (bottom(fingerprint) == 0) {
                codes[i] = mayBeZero(fingerprint) ? Residues.ANY : Residues.INFINITE;
            } else {
                long value = Math.abs(inverse * productBefore[i] % PRIME * top(fingerprint) % PRIME);
                codes[i] = (int) Math.min(value, PRIME - value) & Residues.KEY_MASK;
                inverse = inverse * bottom(fingerprint) % PRIME;
            }
        }
        return codes;
    }

    /** By Fermat's little theorem. */
    private static long inverse(long value) {
        long result = 1;
        for (long exponent = PRIME - 2, power = value; exponent > 0; exponent >>= 1, power = power * power % PRIME) {
            result = (exponent & 1) == 0 ? result : result * power % PRIME;
        }
        return result;
    }

    private static long top(long fingerprint) {
        return fingerprint >> Integer.SIZE;
    }

    private static long bottom(long fingerprint) {
        return (int) fingerprint;
    }
}
