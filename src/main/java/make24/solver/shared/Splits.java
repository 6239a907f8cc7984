package make24.solver.shared;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * The different ways to cut a subset of a hand in two.
 *
 * <p>A subset is a bit mask over the ascending numbers. Of equal numbers it always holds the first ones, so equal
 * subsets have one mask. That makes splits depend only on where a hand repeats a number, and hands share them.
 */
public final class Splits {
    private static final int MASK_BITS = Sizes.MAX_EXHAUSTIVE + 1;
    private static final int MASK = (1 << MASK_BITS) - 1;

    /** Hands out the splits of a hand. For one thread. */
    public static final class Cache {
        private static final int MOST_PATTERNS = 256;

        private final Map<Integer, Splits> byPattern = new HashMap<>();

        public Splits of(Puzzle puzzle) {
            int pattern = pattern(puzzle);
            Splits splits = byPattern.get(pattern);
            if (splits == null) {
                if (byPattern.size() == MOST_PATTERNS) {
                    byPattern.clear();
                }
                splits = new Splits(puzzle.size(), repeats(puzzle));
                byPattern.put(pattern, splits);
            }
            return splits;
        }
    }

    /** Bit i is set when number i equals the one before it. */
    private final int repeats;

    private final int[] @Nullable [] bySubset;
    private final int[] subsets;

    private Splits(int size, int repeats) {
        this.repeats = repeats;
        this.bySubset = new int[1 << size][];
        int[] ranked = new int[1 << size];
        int count = 0;
        for (int members = 1; members <= size; members++) {
            for (int subset = 1; subset < 1 << size; subset++) {
                if (Integer.bitCount(subset) == members && subset == firstCopies(subset)) {
                    ranked[count++] = subset;
                }
            }
        }
        this.subsets = Arrays.copyOf(ranked, count);
    }

    /** The splits of a hand with its target as one more member, the highest, which equals no other. */
    public static Splits withTarget(Puzzle puzzle) {
        return new Splits(puzzle.size() + 1, repeats(puzzle));
    }

    /** Equal for hands that have the same splits. */
    public static int pattern(Puzzle puzzle) {
        return repeats(puzzle) | 1 << puzzle.size();
    }

    private static int repeats(Puzzle puzzle) {
        int repeats = 0;
        for (int i = 1; i < puzzle.size(); i++) {
            repeats |= (puzzle.repeats(i) ? 1 : 0) << i;
        }
        return repeats;
    }

    /** Every different subset, smallest first. */
    public int[] subsets() {
        return subsets;
    }

    /** The splits of a subset, ordered by the rank of their smaller part. Read them with the two methods below. */
    public int[] of(int subset) {
        int[] splits = bySubset[subset];
        return splits != null ? splits : list(subset);
    }

    public static int smaller(int split) {
        return split >> MASK_BITS & MASK;
    }

    public static int larger(int split) {
        return split & MASK;
    }

    /** Orders subsets, by size first. */
    public static int rank(int subset) {
        return Integer.bitCount(subset) << MASK_BITS | subset;
    }

    private int[] list(int subset) {
        int[] found = new int[1 << (Integer.bitCount(subset) - 1)];
        int count = 0;
        for (int part : subsets) {
            if ((part & ~subset) == 0 && rank(part) <= rank(firstCopies(subset ^ part))) {
                found[count++] = part << MASK_BITS | firstCopies(subset ^ part);
            }
        }
        int[] splits = Arrays.copyOf(found, count);
        bySubset[subset] = splits;
        return splits;
    }

    /** The same numbers, each moved to its first free copy. */
    private int firstCopies(int subset) {
        int moved = subset;
        for (int movable; (movable = moved & repeats & ~(moved << 1)) != 0; ) {
            moved ^= movable | movable >> 1;
        }
        return moved;
    }
}
