package make24.solver.tiles;

import java.util.BitSet;

/** Positive whole values up to a limit, one bit each. */
final class ValueBits {
    private final int lowest;
    private final int highest;
    private final long[] words;

    /** Values below the lowest may be left out. */
    ValueBits(int lowest, int highest) {
        this.lowest = lowest;
        this.highest = highest;
        this.words = new long[highest / Long.SIZE + 1];
    }

    /** The value is from the lowest to the highest. */
    boolean holds(long value) {
        return (words[(int) (value >> 6)] >>> value & 1) != 0;
    }

    /** The first value from this one on that is not held, which may be past the highest. */
    int firstMissingFrom(int value) {
        int word = value >> 6;
        long missing = word < words.length ? ~words[word] & -1L << value : 1;
        while (missing == 0) {
            missing = ++word < words.length ? ~words[word] : 1;
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(missing);
    }

    void add(int value) {
        words[value >> 6] |= 1L << value;
    }

    /** The other's limit is no lower. */
    void addAll(ValueBits other) {
        for (int word = 0; word < words.length; word++) {
            words[word] |= other.words[word];
        }
    }

    void addAll(long[] ascending) {
        addSums(ascending, 0);
    }

    /**
     * Adds what one step makes of a value from each table, but for what {@link ShowTable smaller cuts make too}. The
     * tables are of at most four tiles.
     */
    void addSteps(ShowTable few, ShowTable others, AllowedSteps allowed) {
        long[] many = others.values();
        for (int entry = 0; entry < few.values().length; entry++) {
            int a = (int) few.values()[entry];
            if (allowed.adds() && !few.isSum(entry)) {
                addSums(many, a);
            }
            if (allowed.subtracts() && !few.isSum(entry)) {
                addDifferences(many, a);
            }
            if (allowed.multiplies() && !few.isProduct(entry)) {
                addProducts(many, a);
            }
            if (allowed.divides() && !few.isProduct(entry)) {
                addQuotientsBy(many, a);
            }
            if (allowed.divides()) {
                addQuotientsOf(a, many);
            }
        }
    }

    private void addSums(long[] many, long a) {
        for (int i = 0; i < many.length && many[i] + a <= highest; i++) {
            add((int) (many[i] + a));
        }
    }

    private void addDifferences(long[] many, long a) {
        for (int i = 0; i < many.length && many[i] - a <= highest; i++) {
            int difference = Math.abs((int) (many[i] - a));
            if (difference <= highest && difference > 0) {
                add(difference);
            }
        }
    }

    private void addProducts(long[] many, long a) {
        for (int i = 0; i < many.length && many[i] * a <= highest; i++) {
            add((int) (many[i] * a));
        }
    }

    private void addQuotientsOf(int a, long[] many) {
        for (int i = 0; i < many.length && many[i] * lowest <= a; i++) {
            addQuotient(a, (int) many[i]);
        }
    }

    private void addQuotientsBy(long[] many, int a) {
        for (int i = many.length - 1; i >= 0 && many[i] >= (long) a * lowest; i--) {
            addQuotient((int) many[i], a);
        }
    }

    private void addQuotient(int dividend, int divisor) {
        int quotient = dividend / divisor;
        if (quotient <= highest) {
            words[quotient >> 6] |= (quotient * divisor == dividend ? 1L : 0) << quotient;
        }
    }

    BitSet toBitSet() {
        return BitSet.valueOf(words);
    }
}
