package make24.solver.large;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.solver.shared.Effort;
import org.jspecify.annotations.Nullable;

/**
 * Makes a sketch's need by adding and subtracting its whole pool.
 *
 * <p>The added terms must sum to half of the need plus the total. Each half of the pool lists its subset sums in order,
 * and the two lists are run through from opposite ends. Equal sums are listed once, so a hundred small numbers fit as
 * well as 38 of any size.
 */
final class SignedSum {
    private static final int MOST_SUMS = 1 << 19;
    private static final int EFFORT_PER_TERM = 10;
    private static final int EFFORT_PER_SUM = 3;
    /** Below this a double holds a whole value exactly, and a long the sum of a hundred. */
    private static final double LARGEST_TERM = 0x1p53;

    /** Different sums, ascending, each with a mask of terms that make it: not the empty one, if there is a choice. */
    private static final class Sums {
        static final Sums OF_NOTHING = new Sums(new long[1], new long[1], 1);

        final long[] sums;
        final long[] masks;
        final int count;

        Sums(long[] sums, long[] masks, int count) {
            this.sums = sums;
            this.masks = masks;
            this.count = count;
        }

        Sums with(long term, long bit) {
            long[] newSums = new long[2 * count];
            long[] newMasks = new long[2 * count];
            int made = 0;
            for (int without = 0, with = 0; without < count || with < count; made++) {
                long plain = without < count ? sums[without] : Long.MAX_VALUE;
                long raised = with < count ? sums[with] + term : Long.MAX_VALUE;
                newSums[made] = Math.min(plain, raised);
                newMasks[made] = raised <= plain ? masks[with++] | bit : masks[without];
                without += plain <= raised ? 1 : 0;
            }
            return new Sums(newSums, newMasks, made);
        }
    }

    private final Sketch sketch;
    private final Effort effort;
    /** The pool and then the need, times their common denominator; null if that makes them too long. */
    private final long @Nullable [] scaled;

    /** The sum of the scaled terms' magnitudes. */
    private long total;
    /** Their greatest common divisor. */
    private long common;

    private boolean exhausted;

    SignedSum(Sketch sketch, Effort effort) {
        effort.spend((long) EFFORT_PER_TERM * sketch.size());
        this.sketch = sketch;
        this.effort = effort;
        List<Fraction> values = sketch.values();
        values.add(sketch.need());
        this.scaled = scaledToWholes(values);
        this.exhausted = scaled != null;
        for (int i = 0; scaled != null && i < sketch.size(); i++) {
            total += Math.abs(scaled[i]);
            common = Obstacles.commonFactor(common, scaled[i]);
        }
    }

    /** With about this many terms, there are as many choices of signs as sums within range. */
    int termsWanted() {
        return Long.SIZE - Long.numberOfLeadingZeros(total / Math.max(1, common));
    }

    /** Whether the need is too large for any choice of signs, or has the wrong parity. */
    boolean isRuledOut() {
        // Turning a sign changes the sum by twice the term.
        long shortfall = scaled == null ? 0 : total - Math.abs(scaled[sketch.size()]);
        return shortfall < 0 || (shortfall > 0 && shortfall % (2 * common) != 0);
    }

    /** The finished sketch, or null. */
    @Nullable
    Expression find() {
        BitSet added = scaled == null || isRuledOut() ? null : addedPlaces(scaled);
        return added == null ? null : sketch.finish(sketch.chain(Operator.PLUS, Operator.MINUS, added));
    }

    /** Whether a failure to {@link #find} is a proof. It is not when the terms or their sums did not fit. */
    boolean isExhausted() {
        return exhausted;
    }

    private static long @Nullable [] scaledToWholes(List<Fraction> values) {
        Fraction scale = Fraction.ONE;
        for (int i = 0; i < values.size() && scale.doubleValue() < LARGEST_TERM; i++) {
            if (!values.get(i).isWhole()) {
                scale = scale.times(Fraction.of(values.get(i).times(scale).denominator(), BigInteger.ONE));
            }
        }
        long[] scaled = new long[values.size()];
        for (int i = 0; i < scaled.length; i++) {
            Fraction term = scale.is(1) ? values.get(i) : values.get(i).times(scale);
            if (!term.isWhole() || Sketch.magnitude(term) >= LARGEST_TERM) {
                return null;
            }
            scaled[i] = (long) term.doubleValue();
        }
        return scaled;
    }

    /** At least one term is added, as there is no minus in front. */
    private @Nullable BitSet addedPlaces(long[] terms) {
        long needPlusTotal = 0;
        for (long term : terms) {
            needPlusTotal += term;
        }
        long wanted = needPlusTotal / 2;
        Sums even = sumsOfHalf(terms, 0);
        Sums odd = sumsOfHalf(terms, 1);
        for (int up = 0, down = odd.count - 1; up < even.count && down >= 0; ) {
            long sum = even.sums[up] + odd.sums[down];
            if (sum == wanted && (even.masks[up] | odd.masks[down]) != 0) {
                BitSet places = new BitSet();
                for (int place = 0; place < sketch.size(); place++) {
                    long mask = place % 2 == 0 ? even.masks[up] : odd.masks[down];
                    places.set(place, (mask >>> (place / 2) & 1) != 0);
                }
                return places;
            }
            up += sum <= wanted ? 1 : 0;
            down -= sum > wanted ? 1 : 0;
        }
        return null;
    }

    private Sums sumsOfHalf(long[] terms, int first) {
        Sums sums = Sums.OF_NOTHING;
        for (int place = first; place < sketch.size(); place += 2) {
            if (2 * sums.count > MOST_SUMS) {
                exhausted = false;
                break;
            }
            effort.spend(2L * EFFORT_PER_SUM * sums.count);
            sums = sums.with(terms[place], 1L << (place / 2));
        }
        return sums;
    }
}
