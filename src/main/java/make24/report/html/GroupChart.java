package make24.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import make24.score.Comparison;
import make24.score.Estimate;
import make24.score.GroupKey;
import make24.score.Scores;
import make24.spelling.Shortened;
import make24.task.Label;
import org.jspecify.annotations.Nullable;

/**
 * Each group's share of right answers, or of solved puzzles, as a bar in a table with its other figures. Groups that
 * are compared get error bars in its place.
 *
 * @param measure what the share is called
 * @param counted what it is a share of
 * @param baseline the group that the others are compared with; empty if they are not compared
 */
record GroupChart(
        String measure,
        String counted,
        Label success,
        String by,
        List<Integer> passAt,
        String baseline,
        @Nullable Curve curve,
        List<Line> lines) {
    private static final int LONGEST_LABEL = 60;

    record Line(
            BarChart.Bar share,
            String count,
            List<String> passes,
            @Nullable ErrorBar score,
            @Nullable ErrorBar difference) {}

    /** An estimate as text, and its places in percent of the track. Those that it lacks are null. */
    record ErrorBar(
            String figure,
            String puzzles,
            @Nullable String mean,
            @Nullable String low,
            @Nullable String high,
            boolean isCentred) {
        static ErrorBar ofScore(Estimate score) {
            return of(score.asShare(), score, share -> share, false);
        }

        /** No difference is in the middle of the track, and {@code reach} is at its right end. */
        static ErrorBar ofDifference(Estimate difference, double reach) {
            return of(difference.asDifference().replace('-', '−'), difference, gap -> (1 + gap / reach) / 2, true);
        }

        private static ErrorBar of(String figure, Estimate estimate, DoubleUnaryOperator scale, boolean isCentred) {
            return new ErrorBar(
                    figure.isEmpty() ? "–" : figure,
                    BarChart.figure(estimate.puzzles()),
                    place(estimate.mean(), scale),
                    place(estimate.low(), scale),
                    place(estimate.high(), scale),
                    isCentred);
        }

        private static @Nullable String place(@Nullable Double value, DoubleUnaryOperator scale) {
            return value == null ? null : Curve.place(scale.applyAsDouble(value));
        }
    }

    /** Null if rows are not grouped. */
    static @Nullable GroupChart ofAnswers(Scores scores) {
        return of("Accuracy", "answers", Label.CORRECT, scores, Curve.of(scores));
    }

    /** Null if rows are not grouped. */
    static @Nullable GroupChart ofPuzzles(Scores scores) {
        return of("Solved", "puzzles", Label.SOLVED, scores, null);
    }

    private static @Nullable GroupChart of(
            String measure, String counted, Label success, Scores scores, @Nullable Curve curve) {
        List<Integer> passAt = scores.options().passAt();
        Comparison comparison = scores.comparison();
        double reach = comparison == null ? 0 : reach(comparison, scores);
        List<Line> lines = new ArrayList<>();
        scores.groups().forEach((key, score) -> {
            Estimate difference = comparison == null ? null : comparison.difference(key);
            lines.add(new Line(
                    BarChart.Bar.ofShare(label(key.texts()), score.counts().share(success)),
                    BarChart.figure(score.counts().graded()),
                    passAt.stream()
                            .map(k -> BarChart.percent(score.passAt(k).value()))
                            .toList(),
                    comparison == null ? null : ErrorBar.ofScore(comparison.score(key)),
                    difference == null ? null : ErrorBar.ofDifference(difference, reach)));
        });
        String by = String.join(", ", scores.options().by());
        String baseline = comparison == null ? "" : label(comparison.baseline().texts());
        return lines.isEmpty() ? null : new GroupChart(measure, counted, success, by, passAt, baseline, curve, lines);
    }

    /** How far from zero the error bars of the differences go. It is at least one point. */
    private static double reach(Comparison comparison, Scores scores) {
        double reach = 0.01;
        for (GroupKey key : scores.groups().keySet()) {
            Estimate difference = comparison.difference(key);
            if (difference != null && difference.mean() != null) {
                reach = Math.max(
                        reach, Math.abs(difference.mean()) + Objects.requireNonNullElse(difference.margin(), 0.0));
            }
        }
        return reach;
    }

    static String label(List<String> values) {
        return values.stream()
                .map(text -> text.isEmpty() ? "(none)" : Shortened.to(LONGEST_LABEL, text))
                .collect(Collectors.joining(", "));
    }
}
