package make24.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import make24.score.GroupKey;
import make24.score.Scores;
import make24.task.Label;
import org.jspecify.annotations.Nullable;

/**
 * Each group's share of right answers, or of solved puzzles, as a bar in a table with its other figures.
 *
 * @param measure what the share is called
 * @param counted what it is a share of
 */
record GroupChart(String measure, String counted, Label success, String by, List<Integer> passAt, List<Line> lines) {
    private static final int LONGEST_LABEL = 60;

    record Line(BarChart.Bar share, String count, List<String> passes) {}

    /** Null if rows are not grouped. */
    static @Nullable GroupChart ofAnswers(Scores scores) {
        return of("Accuracy", "answers", Label.CORRECT, scores);
    }

    /** Null if rows are not grouped. */
    static @Nullable GroupChart ofPuzzles(Scores scores) {
        return of("Solved", "puzzles", Label.SOLVED, scores);
    }

    private static @Nullable GroupChart of(String measure, String counted, Label success, Scores scores) {
        List<Integer> passAt = scores.options().passAt();
        List<Line> lines = new ArrayList<>();
        scores.groups()
                .forEach((key, score) -> lines.add(new Line(
                        BarChart.Bar.ofShare(label(key), score.counts().share(success)),
                        BarChart.figure(score.counts().graded()),
                        passAt.stream()
                                .map(k -> BarChart.percent(score.passAt(k).value()))
                                .toList())));
        return lines.isEmpty()
                ? null
                : new GroupChart(
                        measure,
                        counted,
                        success,
                        String.join(", ", scores.options().by()),
                        passAt,
                        lines);
    }

    private static String label(GroupKey key) {
        return key.texts().stream()
                .map(text -> text.isEmpty() ? "(none)" : Shortened.to(LONGEST_LABEL, text))
                .collect(Collectors.joining(", "));
    }
}
