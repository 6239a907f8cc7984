package make24.solver;

import java.util.Arrays;

/**
 * The values of one subset: a run of entries, sums before products, with a hash index over their keys.
 *
 * <p>Most look-ups miss, so each bucket starts with a 64-bit filter that answers them without touching an entry.
 */
final class Table {
    static final int NONE = -1;

    /** One bit for each key. More would tell the signs apart. */
    private static final int MOST_BUCKETS = (Residues.KEY_MASK + 1) / Long.SIZE;

    int from;
    /** The entries before this are not products. A lone number is neither a sum nor a product. */
    int sumsTo;
    /** The entries from here on are not sums. */
    int productsFrom;

    int to;
    /** Which puzzle the entries belong to. Tables are reused from one to the next. */
    long serial;

    private long[] filters = new long[0];
    private int[] heads = new int[0];
    private int[] links = new int[0];
    private boolean hasKeyless;

    void index(int[] residues) {
        int entries = to - from;
        int buckets = Math.min(MOST_BUCKETS, Integer.highestOneBit(entries) * 2);
        if (filters.length != buckets) {
            filters = new long[buckets];
            heads = new int[buckets];
        }
        if (links.length < entries) {
            links = new int[2 * entries];
        }
        Arrays.fill(filters, 0);
        hasKeyless = false;
        for (int entry = to - 1; entry >= from; entry--) {
            int residue = residues[entry];
            hasKeyless |= residue == Residues.ANY;
            int bucket = bucket(filters, residue);
            // A head is stale while its filter is empty; this way only the filters need clearing.
            links[entry - from] = heads[bucket] | ((Long.signum(filters[bucket]) & 1) - 1);
            heads[bucket] = entry;
            filters[bucket] |= 1L << residue;
        }
        if (hasKeyless) {
            Arrays.fill(filters, -1);
        }
    }

    /** Whether an entry could equal anything, so that the index cannot find it. */
    boolean hasKeyless() {
        return hasKeyless;
    }

    /** The filters, for {@link #mayHold}. Loops keep them in a local. */
    long[] filters() {
        return filters;
    }

    static boolean mayHold(long[] filters, int residue) {
        return (filters[bucket(filters, residue)] >>> residue & 1) != 0;
    }

    /** The first entry in the bucket of a residue that the table {@link #mayHold}. */
    int first(int residue) {
        return heads[bucket(filters, residue)];
    }

    int next(int entry) {
        return links[entry - from];
    }

    /** Logarithms are as good as hashed already. */
    private static int bucket(long[] filters, int residue) {
        return residue >>> 6 & (filters.length - 1);
    }
}
