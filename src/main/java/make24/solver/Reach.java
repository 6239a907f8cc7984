package make24.solver;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Which targets of a range a hand makes. Immutable. */
public final class Reach {
    static final Reach GAVE_UP = new Reach(0, 0, null);

    private final int low;
    private final int count;
    /** Bit i stands for the target {@code low + i}. */
    private final @Nullable BitSet missed;

    Reach(int low, int count, @Nullable BitSet missed) {
        this.low = low;
        this.count = count;
        this.missed = missed;
    }

    /** Whether every target was decided. If not, the effort was spent first, and the other methods throw. */
    public boolean isDone() {
        return missed != null;
    }

    /** How many targets the hand makes. */
    public int reached() {
        return count - missedCount();
    }

    /** How many targets are proved to have no solution. */
    public int missedCount() {
        return decided().cardinality();
    }

    /** The lowest of those targets, ascending: all of them, or the first {@code most}. */
    public int[] missed(int most) {
        BitSet places = decided();
        int[] targets = new int[Math.min(most, missedCount())];
        int place = -1;
        for (int i = 0; i < targets.length; i++) {
            place = places.nextSetBit(place + 1);
            targets[i] = low + place;
        }
        return targets;
    }

    private BitSet decided() {
        if (missed == null) {
            throw new IllegalStateException("the search gave up");
        }
        return missed;
    }
}
