package make24.solver.tiles;

import java.util.Arrays;
import java.util.function.IntFunction;
import make24.solver.shared.Splits;

/** The positive whole values that a few tiles make, all of them used. Immutable. */
final class ShowTable {
    private static final int EXACT_WORDS = 32; private final long[] ascending;
    /** One bit for each value's low bits. It answers most look-ups, which miss. */
    private final long[] filter;

    private ShowTable(long[] ascending) {
        this.ascending = ascending;
        this.filter = new long[EXACT_WORDS + Math.max(4, Integer.highestOneBit(ascending.length) / 4)];
        for (long value : ascending) {
            filter[word(value)] |= 1L << value;
        }
    }

    static ShowTable of(int tile) {
        return new ShowTable(new long[] {tile});
    }

    /** The values of one step on the two parts of any of these {@link Splits splits}. */
    static ShowTable combining(int[] splits, AllowedSteps allowed, IntFunction<ShowTable> tables) {
        int pairs = 0;
        for (int split : splits) {
            pairs += tables.apply(Splits.smaller(split)).ascending.length
                    * tables.apply(Splits.larger(split)).ascending.length;
        }
        long[] values = new long[4 * pairs];
        int count = 0;
        for (int split : splits) {
            long[] many = tables.apply(Splits.larger(split)).ascending;
            for (long a : tables.apply(Splits.smaller(split)).ascending) {
                for (long b : many) {
                    long high = Math.max(a, b);
                    long low = Math.min(a, b);
                    if (allowed.adds()) {
                        values[count++] = high + low;
                    }
                    if (allowed.multiplies()) {
                        values[count++] = high * low;
                    }
                    if (allowed.subtracts() && high != low) {
                        values[count++] = high - low;
                    }
                    if (allowed.divides() && high % low == 0) {
                        values[count++] = high / low;
                    }
                }
            }
        }
        Arrays.sort(values, 0, count);
        int different = 1;
        for (int i = 1; i < count; i++) {
            if (values[i] != values[different - 1]) {
                values[different++] = values[i];
            }
        }
        return new ShowTable(Arrays.copyOf(values, different));
    }

    /** The table's own array: do not change it. */
    long[] values() {
        return ascending;
    }

    boolean holds(long value) {
        return value > 0 && (filter[word(value)] >>> value & 1) != 0 && (value < EXACT_WORDS * Long.SIZE || Arrays.binarySearch(ascending, value) >= 0);
    }

    private int word(long value) {
        int hashed = EXACT_WORDS + ((int) (value >>> 6) & filter.length - EXACT_WORDS - 1);
 return value < EXACT_WORDS * Long.SIZE ? (int) value >> 6 : hashed;
    }

/** About how much memory it takes. */ int bytes() { return (ascending.length + filter.length + 16) * Long.BYTES; }
}
