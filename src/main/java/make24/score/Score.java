package make24.score;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The figures of all rows, or of one group. */
public final class Score {
    /**
     * pass@k by the unbiased estimator.
     *
     * @param value the mean over the problems, from 0 to 1; null if none has k samples
     * @param leftOut the problems with fewer
     */
    public record PassAt(int k, @Nullable Double value, long leftOut) {}

    private final LabelCounts counts = new LabelCounts();
    private final Map<Attempts, Long> problems = new LinkedHashMap<>();

    public LabelCounts counts() {
        return counts;
    }

    void addProblems(Attempts attempts, long count) {
        problems.put(attempts, problems.getOrDefault(attempts, 0L) + count);
    }

    Map<Attempts, Long> problemsByAttempts() {
        return problems;
    }

    void add(Score other) {
        counts.add(other.counts);
        for (Map.Entry<Attempts, Long> alike : other.problems.entrySet()) {
            addProblems(alike.getKey(), alike.getValue());
        }
    }

    /** Counted only if pass@k was asked for. */
    public long problems() {
        long total = 0;
        for (long count : problems.values()) {
            total += count;
        }
        return total;
    }

    public PassAt passAt(int k) {
        double sum = 0;
        long counted = 0;
        for (Map.Entry<Attempts, Long> alike : problems.entrySet()) {
            if (alike.getKey().samples() >= k) {
                sum += alike.getKey().passAt(k) * alike.getValue();
                counted += alike.getValue();
            }
        }
        return new PassAt(k, counted == 0 ? null : Double.valueOf(sum / counted), problems() - counted);
    }
}
