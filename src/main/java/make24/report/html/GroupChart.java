package make24.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import make24.score.GroupKey;
import make24.score.Scores;
import org.jspecify.annotations.Nullable;

/** The accuracy of each group as a bar, in a table with its other figures. */
record GroupChart(String by, List<Integer> passAt, List<Line> lines) {
    private static final int LONGEST_LABEL = 60;

    record Line(BarChart.Bar accuracy, String answers, List<String> passes) {}

    /** Null if rows are not grouped. */
    static @Nullable GroupChart of(Scores scores) {
        List<Integer> passAt = scores.options().passAt();
        List<Line> lines = new ArrayList<>();
        scores.groups()
                .forEach((key, score) -> lines.add(new Line(
                        BarChart.Bar.ofShare(label(key), score.counts().accuracy()),
                        BarChart.figure(score.counts().graded()),
                        passAt.stream()
                                .map(k -> BarChart.percent(score.passAt(k).value()))
                                .toList())));
        return lines.isEmpty()
                ? null
                : new GroupChart(String.join(", ", scores.options().by()), passAt, lines);
    }

    private static String label(GroupKey key) {
        return key.texts().stream()
                .map(text -> text.isEmpty() ? "(none)" : Shortened.to(LONGEST_LABEL, text))
                .collect(Collectors.joining(", "));
    }
}
