package make24.solver.large;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.solver.shared.Effort;
import org.jspecify.annotations.Nullable;

/**
 * Makes a sketch's need by multiplying and dividing its whole pool, or proves that this cannot be done.
 *
 * <p>Each number in turn goes above or below the line. A choice is dropped as soon as the need has a prime more often
 * than all numbers to come. Those with the largest primes go first, as few others can cancel them.
 */
final class SignedProduct {
    private static final int EFFORT_PER_CHOICE = 2000;
    private static final int EFFORT_PER_BIT_OF_ROOT = 30;

    private record State(int turn, Fraction need, boolean nothingAbove) {}

    private final Sketch sketch;
    private final Effort effort;
    /** The pool's places, in the order of their turns. */
    private final List<Integer> places = new ArrayList<>();
    /** For each turn, the product of the numerators and denominators from that turn on. */
    private final BigInteger[] toCome;

    private final Set<State> tried = new HashSet<>();
    private final BitSet above = new BitSet();

    /** No value is zero. */
    SignedProduct(Sketch sketch, Effort effort) {
        this.sketch = sketch;
        this.effort = effort;
        this.toCome = new BigInteger[sketch.size() + 1];
    }

    /** The finished sketch, or null if there is none. */
    @Nullable
    Expression find() {
        if (!differsByASquare()) {
            return null;
        }
        orderTurns();
        return choose(0, sketch.need()) ? sketch.finish(sketch.chain(Operator.TIMES, Operator.DIVIDE, above)) : null;
    }

    /** The product of the pool must be the need times the square of what is below the line. */
    private boolean differsByASquare() {
        BigInteger square = bothParts(sketch.need());
        for (Fraction value : sketch.values()) {
            square = square.multiply(bothParts(value));
        }
        effort.spend((long) EFFORT_PER_BIT_OF_ROOT * square.bitLength());
        return square.signum() > 0 && square.sqrtAndRemainder()[1].signum() == 0;
    }

    private void orderTurns() {
        int[] primes = new int[sketch.size()];
        for (int place = 0; place < sketch.size(); place++) {
            Fraction value = sketch.value(place);
            primes[place] = Math.max(largestPrime(value.numerator()), largestPrime(value.denominator()));
            places.add(place);
        }
        places.sort(Comparator.comparingInt(place -> -primes[place]));
        toCome[sketch.size()] = BigInteger.ONE;
        for (int turn = sketch.size() - 1; turn >= 0; turn--) {
            toCome[turn] = toCome[turn + 1].multiply(bothParts(sketch.value(places.get(turn))));
        }
    }

    private boolean choose(int turn, Fraction need) {
        effort.spend(EFFORT_PER_CHOICE);
        if (toCome[turn].remainder(bothParts(need)).signum() != 0) {
            return false;
        }
        if (turn == sketch.size()) {
            return !above.isEmpty();
        }
        if (!tried.add(new State(turn, need, above.isEmpty()))) {
            return false;
        }
        int place = places.get(turn);
        Fraction ifAbove = need.dividedBy(sketch.value(place));
        Fraction ifBelow = need.times(sketch.value(place));
        boolean aboveIsSimpler =
                bothParts(ifAbove).abs().compareTo(bothParts(ifBelow).abs()) <= 0;
        for (boolean goesAbove : new boolean[] {aboveIsSimpler, !aboveIsSimpler}) {
            above.set(place, goesAbove);
            if (choose(turn + 1, goesAbove ? ifAbove : ifBelow)) {
                return true;
            }
        }
        above.clear(place);
        return false;
    }

    private static BigInteger bothParts(Fraction value) {
        return value.numerator().multiply(value.denominator());
    }

    private int largestPrime(BigInteger number) {
        int rest = number.abs().intValueExact();
        for (int factor = 2; factor * factor <= rest; ) {
            effort.spend(1);
            if (rest % factor == 0) {
                rest /= factor;
            } else {
                factor++;
            }
        }
        return rest;
    }
}
