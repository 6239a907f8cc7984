package make24.solver;

import make24.solver.reach.Targets;
import org.jspecify.annotations.Nullable;

/** Which targets of a range a hand makes. Immutable. */
public final class Reach {
    static final Reach GAVE_UP = new Reach(null, null);

    private final @Nullable Targets targets;
    private final @Nullable SearchBounds bounds;

    Reach(@Nullable Targets targets, @Nullable SearchBounds bounds) {
        this.bounds = bounds;
        this.targets = targets;
    }

    /** Whether every target was decided. If not, the effort was spent first, and the other methods throw. */
    public boolean isDone() {
        return targets != null;
    }

    /** How many targets the hand makes. */
    public int reached() {
        return decided().high() - decided().low() + 1 - missedCount();
    }

    /** Null if each missed target is proved to have no solution. Else what the search covered for all of them. */
    public @Nullable SearchBounds bounds() {
        return bounds;
    }

    /** How many targets the hand misses. */
    public int missedCount() {
        return decided().missedCount();
    }

    /** The lowest of those targets, ascending: all of them, or the first {@code most}. */
    public int[] missed(int most) {
        int[] missed = new int[Math.min(most, missedCount())];
        for (int i = 0; i < missed.length; i++) {
            missed[i] = decided().missedAfter(i == 0 ? decided().low() - 1 : missed[i - 1]);
        }
        return missed;
    }

    private Targets decided() {
        if (targets == null) {
            throw new IllegalStateException("the search gave up");
        }
        return targets;
    }
}
