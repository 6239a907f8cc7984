package make24.solver.residue;

import java.util.Arrays;

/**
 * The values of one subset: a run of entries, sums before products, with a hash index over their keys.
 *
 * <p>Most look-ups miss, so a filter of bits answers them without touching an entry.
 */
final class ResidueTable {
    static final int NONE = -1;

    /** One bit for each key. More would tell the signs apart. */
    private static final int MOST_WORDS = (Residues.KEY_MASK + 1) / Long.SIZE;

    private static final int WORDS_PER_ENTRY = 8;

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
    private boolean chained;
    private boolean hasKeyless;

    void index(int[] residues) {
        int words = Math.min(MOST_WORDS, Integer.highestOneBit(to - from) * WORDS_PER_ENTRY);
        if (filters.length != words) {
            filters = new long[words];
        }
        long[] bits = filters;
        Arrays.fill(bits, 0);
        int greatest = 0;
        for (int entry = from; entry < to; entry++) {
            int residue = residues[entry];
            greatest = Math.max(greatest, residue);
            bits[word(bits, residue)] |= 1L << residue;
        }
        hasKeyless = greatest == Residues.ANY;
        if (hasKeyless) {
            Arrays.fill(bits, -1);
        }
        chained = false;
    }

    /** Many tables are never asked for an entry, so this waits until one is. */
    private void chain(int[] residues) {
        int buckets = Integer.highestOneBit(to - from);
        if (heads.length != buckets) {
            heads = new int[buckets];
            links = new int[2 * buckets];
        }
        Arrays.fill(heads, NONE);
        for (int entry = to - 1; entry >= from; entry--) {
            int bucket = residues[entry] & Residues.KEY_MASK & (buckets - 1);
            links[entry - from] = heads[bucket];
            heads[bucket] = entry;
        }
        chained = true;
    }

    /** Whether an entry could equal anything, so that the index cannot find it. */
    boolean hasKeyless() {
        return hasKeyless;
    }

    /** The filter's words, for {@link #bit}. Loops keep them in a local. */
    long[] filters() {
        return filters;
    }

    /** The lowest bit is 0 if no entry has this residue's key. Bits above the key are ignored. */
    static long bit(long[] filters, int residue) {
        return filters[word(filters, residue)] >>> residue;
    }

    /** The first entry that may have this residue's key, or {@link #NONE}. */
    int first(int residue, int[] residues) {
        if (!chained) {
            chain(residues);
        }
        return heads[residue & Residues.KEY_MASK & (heads.length - 1)];
    }

    int next(int entry) {
        return links[entry - from];
    }

    /** Logarithms are as good as hashed already. */
    private static int word(long[] filters, int residue) {
        return (residue >>> 6) & (filters.length - 1);
    }
}
