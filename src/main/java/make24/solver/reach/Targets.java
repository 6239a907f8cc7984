package make24.solver.reach;

import java.util.BitSet;

/** A range of whole targets, and which of them no expression has made yet. */
public final class Targets {
    private final int low;
    private final int high;
    /** Bit i stands for the target {@code low + i}. */
    private final BitSet missed = new BitSet();

    private int missedCount;

    public Targets(int low, int high) {
        this.low = low;
        this.high = high;
        this.missedCount = high - low + 1;
        missed.set(0, missedCount);
    }

    public int low() {
        return low;
    }

    public int high() {
        return high;
    }

    public int missedCount() {
        return missedCount;
    }

    /** The lowest missed target above this value, or one past the range. */
    public int missedAfter(int value) {
        int place = missed.nextSetBit(Math.max(0, value + 1 - low));
        return place < 0 ? high + 1 : low + place;
    }

    private boolean isMissed(long value) {
        return value >= low && value <= high && missed.get((int) (value - low));
    }

    /** False only if no missed target is within the error of this value. */
    boolean mayBeMissed(double value, double error) {
        if (value + error < low || value - error > high) {
            return false;
        }
        double nearest = Math.rint(value);
        return error >= 0.5 || (Math.abs(value - nearest) <= error && isMissed((long) nearest));
    }

    /** Notes that the hand makes this value, which need not be a target. */
    public void mark(long value) {
        if (isMissed(value)) {
            missed.clear((int) (value - low));
            missedCount--;
        }
    }

    /** Marks each value whose bit is set. The range has no negative target. */
    public void markAll(BitSet values) {
        missed.andNot(values.get(low, high + 1));
        missedCount = missed.cardinality();
    }
}
