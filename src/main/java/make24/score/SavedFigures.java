package make24.score;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import make24.table.Cells;
import make24.table.Json;
import make24.table.JsonValues;
import make24.task.Label;
import org.jspecify.annotations.Nullable;

/** The figures that a summary tells of one input, as bytes, so that a later run that skips the input can tell them too. */
public final class SavedFigures {
    private SavedFigures() {}

    public static void write(Tally tally, Scores scores, DataOutput out) throws IOException {
        write(tally.written(), out);
        for (Tally.Filter filter : Tally.Filter.values()) {
            out.writeLong(tally.dropped().getOrDefault(filter, 0L));
        }
        out.writeLong(tally.invalid());
        out.writeLong(tally.gaveUp());
        write(scores.overall(), out);
        Comparison comparison = scores.comparison();
        out.writeBoolean(comparison != null);
        out.writeInt(scores.groupCount());
        for (Map.Entry<GroupKey, Score> group : scores.groups().entrySet()) {
            for (Object value : group.getKey().values()) {
                writeCell(value, out);
            }
            write(group.getValue(), out);
            if (comparison != null) {
                write(comparison.score(group.getKey()), out);
                Estimate difference = comparison.difference(group.getKey());
                out.writeBoolean(difference != null);
                if (difference != null) {
                    write(difference, out);
                }
            }
        }
    }

    /** Reads the first part of what was written. */
    public static Tally readTally(DataInput in) throws IOException {
        Tally tally = new Tally();
        read(tally.written(), in);
        for (Tally.Filter filter : Tally.Filter.values()) {
            long dropped = in.readLong();
            if (dropped > 0) {
                tally.countDropped(filter, dropped);
            }
        }
        tally.countUndone(in.readLong(), in.readLong());
        return tally;
    }

    /** Reads the rest, which was written under the same options. */
    public static Scores readScores(ScoreOptions options, DataInput in) throws IOException {
        Scores scores = new Scores(options);
        read(scores.overall(), in);
        boolean compared = in.readBoolean();
        Map<GroupKey, Estimate> means = new HashMap<>();
        Map<GroupKey, Estimate> differences = new HashMap<>();
        GroupKey baseline = null;
        for (int groups = in.readInt(); groups > 0; groups--) {
            List<@Nullable Object> values = new ArrayList<>();
            while (values.size() < options.by().size()) {
                values.add(readCell(in));
            }
            GroupKey key = new GroupKey(values);
            read(scores.group(key), in);
            if (compared) {
                means.put(key, readEstimate(in));
                if (in.readBoolean()) {
                    differences.put(key, readEstimate(in));
                } else {
                    baseline = key;
                }
            }
        }
        if (baseline != null) {
            scores.compared(new Comparison(baseline, means, differences));
        }
        return scores;
    }

    private static void write(LabelCounts counts, DataOutput out) throws IOException {
        out.writeInt(counts.labels().size());
        for (Label label : counts.labels()) {
            out.writeUTF(label.name());
            out.writeLong(counts.of(label));
        }
    }

    private static void read(LabelCounts counts, DataInput in) throws IOException {
        for (int labels = in.readInt(); labels > 0; labels--) {
            counts.add(Label.valueOf(in.readUTF()), in.readLong());
        }
    }

    private static void write(Score score, DataOutput out) throws IOException {
        write(score.counts(), out);
        out.writeInt(score.problemsByAttempts().size());
        for (Map.Entry<Attempts, Long> alike : score.problemsByAttempts().entrySet()) {
            out.writeLong(alike.getKey().samples());
            out.writeLong(alike.getKey().correct());
            out.writeLong(alike.getValue());
        }
    }

    private static void read(Score score, DataInput in) throws IOException {
        read(score.counts(), in);
        for (int kinds = in.readInt(); kinds > 0; kinds--) {
            score.addProblems(new Attempts(in.readLong(), in.readLong()), in.readLong());
        }
    }

    private static void write(Estimate estimate, DataOutput out) throws IOException {
        out.writeInt(estimate.puzzles());
        out.writeDouble(Objects.requireNonNullElse(estimate.mean(), Double.NaN));
        out.writeDouble(Objects.requireNonNullElse(estimate.margin(), Double.NaN));
    }

    private static Estimate readEstimate(DataInput in) throws IOException {
        return new Estimate(in.readInt(), unlessNaN(in.readDouble()), unlessNaN(in.readDouble()));
    }

    private static @Nullable Double unlessNaN(double value) {
        return Double.isNaN(value) ? null : Double.valueOf(value);
    }

    /** A cell is kept as its text, and whether JSON puts that in quotes. */
    private static void writeCell(@Nullable Object cell, DataOutput out) throws IOException {
        out.writeBoolean(cell != null);
        if (cell != null) {
            String text = Cells.text(cell);
            out.writeBoolean(JsonValues.compact(cell).startsWith("\""));
            out.writeInt(text.length());
            out.writeChars(text);
        }
    }

    private static @Nullable Object readCell(DataInput in) throws IOException {
        if (!in.readBoolean()) {
            return null;
        }
        boolean quoted = in.readBoolean();
        StringBuilder text = new StringBuilder();
        for (int left = in.readInt(); left > 0; left--) {
            text.append(in.readChar());
        }
        return quoted ? text.toString() : new Json(text.toString());
    }
}
