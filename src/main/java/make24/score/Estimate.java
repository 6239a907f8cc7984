package make24.score;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The mean of one value for each puzzle, with its 95% interval.
 *
 * @param mean null without puzzles
 * @param margin 1.96 sample standard deviations over the root of the count; null with fewer than two puzzles
 */
public record Estimate(
        int puzzles, @Nullable Double mean, @Nullable Double margin) {
    private static final double STANDARD_ERRORS = 1.96;

    static Estimate of(double[] values) {
        int count = values.length;
        if (count < 2) {
            return new Estimate(count, count == 0 ? null : Double.valueOf(values[0]), null);
        }
        double mean = Arrays.stream(values).sum() / count;
        double squares = Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        return new Estimate(count, mean, STANDARD_ERRORS * Math.sqrt(squares / (count - 1) / count));
    }

    public @Nullable Double low() {
        return mean == null || margin == null ? null : Double.valueOf(mean - margin);
    }

    public @Nullable Double high() {
        return mean == null || margin == null ? null : Double.valueOf(mean + margin);
    }

    /** The low end and the high end; null with fewer than two puzzles. */
    public @Nullable List<Double> interval() {
        return mean == null || margin == null ? null : List.of(mean - margin, mean + margin);
    }

    /** As in {@code 41.5% ± 6.2}. Empty without puzzles. */
    public String asShare() {
        return mean == null ? "" : Percent.of(mean) + marginText();
    }

    /** In percentage points, as in {@code +5.1 ± 6.6}. Empty without puzzles. */
    public String asDifference() {
        return mean == null ? "" : (Percent.points(mean) > 0 ? "+" : "") + Percent.points(mean) + marginText();
    }

    private String marginText() {
        return margin == null ? "" : " ± " + Percent.points(margin);
    }
}
