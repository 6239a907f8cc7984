package make24.solver.residue;

import make24.solver.shared.Sizes;
import make24.solver.shared.Splits;

/**
 * Tells whether a match only regroups another one, as more than half of them do.
 *
 * <p>A cut runs through a sum or a product, whose members could be dealt to the two sides in other ways. Of all those
 * cuts {@link ResidueSearch} needs only the one whose smaller side ranks highest.
 */
final class Regroupings {
    /** Bits to count the copies of one leaf. */
    private static final int COPY_BITS = 4;

    private static final long ONE_LEAF = 1L << (COPY_BITS * (Sizes.MAX_EXHAUSTIVE + 1));

    private final ValueList values;
    /** The weights of the members. */
    private final long[] members = new long[Sizes.MAX_EXHAUSTIVE + 1];

    private int count;

    Regroupings(ValueList values) {
        this.values = values;
    }

    /** Takes an entry of the larger side, and one of the smaller. */
    boolean hasHigherCut(int larger, int smaller) {
        boolean additive = isSum(larger);
        count = 0;
        long side = collect(smaller, additive);
        long all = side + collect(larger, additive);
        return hasSubsetBetween(count - 1, side, all - side);
    }

    /** Whether some of the first members weigh more than {@code low} and less than {@code high}. */
    private boolean hasSubsetBetween(int first, long low, long high) {
        if (low < 0 || first == 0) {
            return low < 0 && high > 0;
        }
        long last = members[first - 1];
        return hasSubsetBetween(first - 1, low - last, high - last) || hasSubsetBetween(first - 1, low, high);
    }

    private long collect(int entry, boolean additive) {
        if (!values.isLeaf(entry) && isSum(entry) == additive) {
            return collect(values.left(entry), additive) + collect(values.right(entry), additive);
        }
        members[count] = weight(entry);
        return members[count++];
    }

    private boolean isSum(int entry) {
        return values.step(entry).operator.isAdditive();
    }

    /** Orders sets of leaves as {@link Splits#rank} does, but adds up even where a number repeats. */
    private long weight(int entry) {
        return values.isLeaf(entry)
                ? ONE_LEAF + (1L << (COPY_BITS * entry))
                : weight(values.left(entry)) + weight(values.right(entry));
    }
}
