package make24.solver.residue;

import java.util.Arrays;

/**
 * Finds, among the entries of one part, those whose code has a given key.
 *
 * <p>Nearly every look-up misses, and a byte for each key answers it. The entries are chained only when one hits.
 */
final class KeyIndex {
    static final int NONE = -1;

    /** A key is present if its byte is the current stamp, so nothing is cleared until the stamps run out. */
    private final byte[] marks = new byte[Residues.KEY_MASK + 1];

    private byte stamp;
    private int[] codes = new int[0];
    private int from;
    private int count;
    private boolean hasKeyless;

    private boolean chained;
    /** Chains of places: one for each bucket of keys, and a last one for the entries without a key. */
    private int[] heads = new int[0];

    private int[] links = new int[0];
    private int buckets;

    /** Replaces the entries by those whose codes are in this range. A place counts from {@code from}. */
    void fill(int[] codes, int from, int to) {
        if (++stamp == 0) {
            Arrays.fill(marks, stamp++);
        }
        int greatest = 0;
        for (int i = from; i < to; i++) {
            marks[codes[i] & Residues.KEY_MASK] = stamp;
            greatest |= codes[i];
        }
        this.codes = codes;
        this.from = from;
        this.count = to - from;
        this.hasKeyless = !Residues.hasKey(greatest);
        this.chained = false;
    }

    /** Whether an entry has this code's key. Bits above the key are ignored. */
    boolean has(int code) {
        return marks[code & Residues.KEY_MASK] == stamp;
    }

    /** Whether an entry could equal anything, so that its key does not find it. */
    boolean hasKeyless() {
        return hasKeyless;
    }

    /** The first place that may have this code's key, or {@link #NONE}. */
    int first(int code) {
        return has(code) ? chains()[code & (buckets - 1)] : NONE;
    }

    /** The first place without a key, or {@link #NONE}. */
    int firstKeyless() {
        return hasKeyless ? chains()[buckets] : NONE;
    }

    int next(int place) {
        return links[place];
    }

    int code(int place) {
        return codes[from + place];
    }

    private int[] chains() {
        if (!chained) {
            chain();
        }
        return heads;
    }

    private void chain() {
        buckets = 2 * Integer.highestOneBit(count);
        if (links.length < buckets) {
            links = new int[buckets];
            heads = new int[buckets + 1];
        }
        Arrays.fill(heads, 0, buckets + 1, NONE);
        for (int place = count - 1; place >= 0; place--) {
            int bucket = Residues.hasKey(code(place)) ? code(place) & (buckets - 1) : buckets;
            links[place] = heads[bucket];
            heads[bucket] = place;
        }
        chained = true;
    }
}
