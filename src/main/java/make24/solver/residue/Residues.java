package make24.solver.residue;

import make24.puzzle.Operator;

/**
 * Fractions modulo the prime 65537, each as its discrete logarithm in an int.
 *
 * <p>Equal fractions have equal residues whatever their size, so comparing residues never misses a solution. In
 * logarithms a product is one addition, a quotient one subtraction, and a sum one look-up (Zech's logarithm). As there
 * are 2^16 of them a mask does all reducing, and the top bit of the sixteen is the sign.
 *
 * <p>Multiples of the prime have no logarithm. They get the special codes below, which follow the rules of limits.
 * {@link ResidueSearch} says why that is sound.
 */
final class Residues {
    private static final int PRIME = 65_537;
    private static final int GENERATOR = 3;
    private static final int LOG_MASK = 0xFFFF;
    private static final int MINUS_ONE = 0x8000;

    /** Masks a code to a key that ignores the sign. */
    static final int KEY_MASK = MINUS_ONE - 1;

    /** The key of the special codes. Any would do; this one is no small number's. */
    private static final int SPECIAL_KEY = 0x2424;

    /** Zero itself, which no other code stands for. */
    static final int ZERO = 1 << 16 | SPECIAL_KEY;
    /** The prime divides the numerator. */
    static final int VANISHING = 2 << 16 | SPECIAL_KEY;
    /** The prime divides the denominator. */
    static final int INFINITE = 3 << 16 | SPECIAL_KEY;
    /** No value: a division by zero, a need that nothing meets, or a step on either. */
    static final int NONE = 4 << 16 | SPECIAL_KEY;
    /** A value whose residue was lost, as in {@code VANISHING * INFINITE}. Its key means nothing. */
    static final int ANY = 8 << 16 | SPECIAL_KEY;
    /** A need that every value meets, because it will be multiplied by zero. Its key means nothing. */
    static final int FREE = 9 << 16 | SPECIAL_KEY;

    private static final char[] LOG = new char[PRIME];
    /** At the key of log x, log(1 + x) in the low half and log(1 - x) in the high half. */
    private static final int[] NEIGHBOURS = new int[KEY_MASK + 1];

    static {
        Logarithms.fill(LOG, NEIGHBOURS);
    }

    /** A class of its own, because the JIT leaves a class's code slow until its initialiser has ended. */
    private static final class Logarithms {
        static void fill(char[] log, int[] neighbours) {
            for (int exponent = 0, power = 1; exponent <= LOG_MASK; exponent++, power = power * GENERATOR % PRIME) {
                log[power] = (char) exponent;
            }
            for (int key = 0, x = 1; key <= KEY_MASK; key++, x = x * GENERATOR % PRIME) {
                neighbours[key] = log[(1 + x) % PRIME] | (log[(PRIME + 1 - x) % PRIME] << 16);
            }
        }
    }

    private Residues() {}

    static int of(int number) {
        int residue = Math.floorMod(number, PRIME);
        return residue != 0 ? LOG[residue] : number == 0 ? ZERO : VANISHING;
    }

    /** Whether both are logarithms, and so neither is zero. */
    static boolean arePlain(int a, int b) {
        return (a | b) <= LOG_MASK;
    }

    /** Whether both are logarithms, and their sum and difference are too. */
    static boolean addPlainly(int a, int b) {
        return arePlain(a, b) && !haveSameKey(a, b);
    }

    static boolean hasKey(int code) {
        return code < ANY;
    }

    /** False only if one is no value, or the values differ by more than their signs. */
    static boolean mayBeAlike(int a, int b) {
        return a != NONE && b != NONE && (haveSameKey(a, b) || !hasKey(a) || !hasKey(b));
    }

    /** Whether a sum with this code must be evaluated, to learn if it is {@link #ZERO} instead. */
    static boolean mayHideZero(int code) {
        return code == VANISHING || code == ANY;
    }

    static boolean haveSameKey(int a, int b) {
        return ((a ^ b) & KEY_MASK) == 0;
    }

    /**
     * What to add to {@code a} to get its sum with {@code b} and its difference, in either order: one in the low half
     * and one in the high half. Only the keys of the results mean anything.
     */
    static int plainOffsets(int a, int b) {
        return NEIGHBOURS[(b - a) & KEY_MASK];
    }

    static int plainSum(int a, int b) {
        return (a + signedOffsets(a, b)) & LOG_MASK;
    }

    static int plainDifference(int a, int b) {
        return (a + (signedOffsets(a, b) >>> 16)) & LOG_MASK;
    }

    /** The {@link #plainOffsets} with that of the sum in the low half. */
    private static int signedOffsets(int a, int b) {
        return Integer.rotateRight(plainOffsets(a, b), ((b - a) & MINUS_ONE) >>> 11);
    }

    static int plainProduct(int a, int b) {
        return (a + b) & LOG_MASK;
    }

    static int plainQuotient(int a, int b) {
        return (a - b) & LOG_MASK;
    }

    /** The result of a step, or {@link #NONE}. */
    static int of(int a, Step step, int b) {
        return switch (step) {
            case SUM -> sum(a, b);
            case DIFFERENCE -> sum(a, b <= LOG_MASK ? b ^ MINUS_ONE : b);
            case PRODUCT -> product(a, b);
            case QUOTIENT -> quotient(a, b);
            case REVERSE_QUOTIENT -> quotient(b, a);
        };
    }

    /** What a step leaves of a need, or {@link #NONE}. */
    static int need(int need, Step step, int operand) {
        if (operand == ZERO && !step.operator.isAdditive()) {
            // A factor of zero makes zero from anything, and nothing else. The product stands for 0 / x too.
            return step.undone == Operator.TIMES && (need == ZERO || need == FREE) ? FREE : NONE;
        }
        return need == FREE ? FREE : of(need, step, operand);
    }

    private static int sum(int a, int b) {
        if (arePlain(a, b)) {
            return (a ^ b) == MINUS_ONE ? VANISHING : plainSum(a, b);
        }
        if (a == ANY || b == ANY || (a == INFINITE && b == INFINITE)) {
            return ANY;
        }
        if (a == INFINITE || b == INFINITE) {
            return INFINITE;
        }
        return a == ZERO || (a == VANISHING && b != ZERO) ? b : a;
    }

    private static int product(int a, int b) {
        if (arePlain(a, b)) {
            return plainProduct(a, b);
        }
        if (a == ZERO || b == ZERO) {
            return ZERO;
        }
        return Math.min(a, b) <= LOG_MASK || a == b ? Math.max(a, b) : ANY;
    }

    static int quotient(int a, int b) {
        return switch (b) {
            case ZERO -> NONE;
            case VANISHING -> product(a, INFINITE);
            case INFINITE -> product(a, VANISHING);
            case ANY -> product(a, ANY);
            default -> product(a, plainQuotient(0, b));
        };
    }
}
