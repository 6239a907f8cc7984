package make24.solver;

import java.util.Arrays;

/**
 * The values of one subset: a run of entries, sums before products, with a hash index over their keys.
 *
 * <p>Most look-ups miss, so each bucket starts with a 64-bit filter that answers them without touching an entry.
 */
final class Table {
    static final int NONE = -1;

    int from;
    /** The entries before this are not products. A lone number is neither a sum nor a product. */
    int sumsTo;
    /** The entries from here on are not sums. */
    int productsFrom;

    int to;
    /** Which puzzle the entries belong to. Tables are reused from one to the next. */
    long puzzleSerial;

    private long[] filters = new long[0];
    private int[] heads = new int[0];
    private int[] links = new int[0];
    private int bucketMask;
    private boolean hasKeyless;

    void index(Values made) {
        int buckets = Integer.highestOneBit(to - from) * 2;
        if (filters.length < buckets) {
            filters = new long[buckets];
            heads = new int[buckets];
            links = new int[buckets];
        }
        Arrays.fill(filters, 0, buckets, 0);
        bucketMask = buckets - 1;
        hasKeyless = false;
        for (int entry = to - 1; entry >= from; entry--) {
            double key = made.key(entry);
            hasKeyless |= Double.isNaN(key);
            int hash = hash(key);
            int bucket = bucket(hash);
            // A head is stale while its filter is empty; this way only the filters need clearing.
            links[entry - from] = heads[bucket] | (Long.signum(filters[bucket]) & 1) - 1;
            heads[bucket] = entry;
            filters[bucket] |= 1L << hash;
        }
    }

    /** Whether an entry's residues are both zero, so that the index cannot find it. */
    boolean hasKeyless() {
        return hasKeyless;
    }

    boolean mayHold(double key) {
        int hash = hash(key);
        return (filters[bucket(hash)] >>> hash & 1) != 0;
    }

    /** The first entry in the bucket of a key that the table {@link #mayHold}. */
    int first(double key) {
        return heads[bucket(hash(key))];
    }

    int next(int entry) {
        return links[entry - from];
    }

    private int bucket(int hash) {
        return hash >>> 6 & bucketMask;
    }

    /** Whole numbers differ only in a double's high bits, so those are folded down first. */
    private static int hash(double key) {
        long bits = Double.doubleToRawLongBits(key);
        return (int) (((bits ^ bits >>> 32) * 0x9E3779B97F4A7C15L) >>> 40);
    }
}
