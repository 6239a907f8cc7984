package make24.solver;

import java.math.BigInteger;
import make24.puzzle.Puzzle;

/** Arithmetic modulo a prime near a million, on doubles. The prime is small enough to look inverses up. */
final class Modulus {
    private static final class Usual {
        static final Modulus INSTANCE = new Modulus(1_048_573);
    }

    private final int prime;
    private final double reciprocal;
    private final int[] inverses;

    private Modulus(int prime) {
        this.prime = prime;
        this.reciprocal = 1.0 / prime;
        this.inverses = new int[prime];
        inverses[1] = 1;
        for (int i = 2; i < prime; i++) {
            inverses[i] = (int) ((long) (prime - prime / i) * inverses[prime % i] % prime);
        }
    }

    /** A modulus under which none of the puzzle's numbers passes for zero, which would make the search slow. */
    static Modulus suiting(Puzzle puzzle) {
        int prime = Usual.INSTANCE.prime;
        while (dividesAny(prime, puzzle)) {
            prime = BigInteger.valueOf(prime).nextProbablePrime().intValueExact();
        }
        return prime == Usual.INSTANCE.prime ? Usual.INSTANCE : new Modulus(prime);
    }

    private static boolean dividesAny(int prime, Puzzle puzzle) {
        for (int i = 0; i <= puzzle.size(); i++) {
            int value = i < puzzle.size() ? puzzle.number(i) : puzzle.target();
            if (value != 0 && value % prime == 0) {
                return true;
            }
        }
        return false;
    }

    /** Stands for a value that is not zero but whose residue is. */
    double falseZero() {
        return prime;
    }

    /** The residue nearest zero of a whole number below 2^44. */
    double reduce(double value) {
        return value - prime * Math.rint(value * reciprocal);
    }

    /** The size of the quotient's residue; NaN for 0/0. The parts are residues or {@link #falseZero}. */
    double key(double numerator, double denominator) {
        int inverse = inverses[(int) Math.abs(denominator)];
        return inverse == 0 && reduce(numerator) == 0 ? Double.NaN : Math.abs(reduce(numerator * inverse));
    }
}
