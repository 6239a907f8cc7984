package make24.solver.tiles;

import java.util.Arrays;
import java.util.function.IntFunction;
import make24.solver.shared.Splits;

/**
 * The positive whole values that a few tiles make, all of them used. Immutable.
 *
 * <p>It notes which values are sums and which products. Adding or subtracting a value {@code a + b} makes nothing that
 * {@code a} and {@code b} do not make one after the other, and that is a cut with a smaller part. So a search that
 * tries every cut only adds the values that are no sum, and only multiplies or divides by those that are no product.
 */
final class ShowTable {
    /** While sorting, a value's last bits say how it was made. Differences count as sums, quotients as products. */
    private static final int FORM_BITS = 2;

    private static final int SUM = 1;
    private static final int PRODUCT = 2;

    /** Values below this have a bit of the filter to themselves. */
    private static final int EXACT_BELOW = 2048;

    private final long[] ascending;
    private final byte[] forms;
    /** One bit for each value, which high values share. It answers most look-ups, which miss. */
    private final long[] filter;

    private ShowTable(long[] ascending, byte[] forms) {
        this.ascending = ascending;
        this.forms = forms;
        this.filter = new long[EXACT_BELOW / Long.SIZE + Math.max(4, Integer.highestOneBit(ascending.length) / 4)];
        for (long value : ascending) {
            filter[word(value)] |= 1L << value;
        }
    }

    static ShowTable of(int tile) {
        return new ShowTable(new long[] {tile}, new byte[1]);
    }

    /** The values of one step on the two parts of any of these {@link Splits splits}. */
    static ShowTable combining(int[] splits, AllowedSteps allowed, IntFunction<ShowTable> tables) {
        int pairs = 0;
        for (int split : splits) {
            pairs += tables.apply(Splits.smaller(split)).ascending.length
                    * tables.apply(Splits.larger(split)).ascending.length;
        }
        long[] made = new long[4 * pairs];
        int count = 0;
        for (int split : splits) {
            long[] many = tables.apply(Splits.larger(split)).ascending;
            for (long a : tables.apply(Splits.smaller(split)).ascending) {
                count = addSteps(a, many, allowed, made, count);
            }
        }
        Arrays.sort(made, 0, count);
        return merging(made, count);
    }

    private static int addSteps(long a, long[] many, AllowedSteps allowed, long[] made, int from) {
        int count = from;
        for (long b : many) {
            long high = Math.max(a, b);
            long low = Math.min(a, b);
            if (allowed.adds()) {
                made[count++] = (high + low) << FORM_BITS | SUM;
            }
            if (allowed.multiplies()) {
                made[count++] = (high * low) << FORM_BITS | PRODUCT;
            }
            if (allowed.subtracts() && high != low) {
                made[count++] = (high - low) << FORM_BITS | SUM;
            }
            if (allowed.divides() && high % low == 0) {
                made[count++] = (high / low) << FORM_BITS | PRODUCT;
            }
        }
        return count;
    }

    private static ShowTable merging(long[] sorted, int count) {
        long[] values = new long[count];
        byte[] forms = new byte[count];
        int last = -1;
        for (int i = 0; i < count; i++) {
            if (last < 0 || sorted[i] >> FORM_BITS != values[last]) {
                values[++last] = sorted[i] >> FORM_BITS;
            }
            forms[last] |= (byte) (sorted[i] & (SUM | PRODUCT));
        }
        return new ShowTable(Arrays.copyOf(values, last + 1), Arrays.copyOf(forms, last + 1));
    }

    /** The table's own array: do not change it. */
    long[] values() {
        return ascending;
    }

    boolean isSum(int entry) {
        return (forms[entry] & SUM) != 0;
    }

    boolean isProduct(int entry) {
        return (forms[entry] & PRODUCT) != 0;
    }

    /** The value is not negative. */
    boolean holds(long value) {
        return (filter[word(value)] >>> value & 1) != 0
                && (value < EXACT_BELOW || Arrays.binarySearch(ascending, value) >= 0);
    }

    /** About how much memory it takes. */
    int bytes() {
        return (ascending.length + filter.length + 16) * Long.BYTES + forms.length;
    }

    private int word(long value) {
        int exactWords = EXACT_BELOW / Long.SIZE;
        int word = (int) (value >>> 6);
        return value < EXACT_BELOW ? word : exactWords + (word & (filter.length - exactWords - 1));
    }
}
