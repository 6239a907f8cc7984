package make24.score;

import java.util.ArrayList;
import java.util.List;
import make24.task.Label;
import org.jspecify.annotations.Nullable;

/** How many rows had each label. */
public final class LabelCounts {
    private static final int LABELS = Label.values().length;

    private final long[] counts = new long[LABELS];
    private final List<Label> inOrder = new ArrayList<>(2);
    private long total;

    @SuppressWarnings("EnumOrdinal") // An EnumMap would box a count for each row.
    void add(Label label, long count) {
        if (counts[label.ordinal()] == 0) {
            inOrder.add(label);
        }
        counts[label.ordinal()] += count;
        total += count;
    }

    void add(LabelCounts later) {
        for (Label label : later.inOrder) {
            add(label, later.of(label));
        }
    }

    @SuppressWarnings("EnumOrdinal")
    public long of(Label label) {
        return counts[label.ordinal()];
    }

    /** Those that occurred, in order of first appearance. */
    public List<Label> labels() {
        return List.copyOf(inOrder);
    }

    public long total() {
        return total;
    }

    /** The answers: all rows but those that held no puzzle. */
    public long graded() {
        return total - of(Label.INVALID);
    }

    /** The correct share of the answers, from 0 to 1; null if there are none. */
    public @Nullable Double accuracy() {
        return share(Label.CORRECT);
    }

    /** A label's share of the rows that held a puzzle; null if there are none. */
    public @Nullable Double share(Label label) {
        return graded() == 0 ? null : Double.valueOf((double) of(label) / graded());
    }
}
