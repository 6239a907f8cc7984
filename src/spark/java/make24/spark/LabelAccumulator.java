package make24.spark;

import java.io.Serializable;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import make24.task.Label;
import org.apache.spark.SparkContext;
import org.apache.spark.util.LongAccumulator;

/** Counts rows in the tasks that write them. Spark adds up only one attempt of such a task, so no row counts twice. */
final class LabelAccumulator implements Serializable {
    private final Map<Label, LongAccumulator> counts = new EnumMap<>(Label.class);

    LabelAccumulator(SparkContext spark) {
        for (Label label : Label.values()) {
            counts.put(label, spark.longAccumulator());
        }
    }

    void add(Label label) {
        Objects.requireNonNull(counts.get(label)).add(1L);
    }

    /** As in {@code 3 rows: 1 invalid, 2 solved}. */
    @Override
    public String toString() {
        long total = counts.values().stream().mapToLong(LongAccumulator::sum).sum();
        StringJoiner each = new StringJoiner(", ", ": ", "").setEmptyValue("");
        counts.entrySet().stream()
                .filter(count -> count.getValue().sum() > 0)
                .sorted(Comparator.comparing(count -> count.getKey().toString()))
                .forEach(count -> each.add(count.getValue().sum() + " " + count.getKey()));
        return total + (total == 1 ? " row" : " rows") + each;
    }
}
