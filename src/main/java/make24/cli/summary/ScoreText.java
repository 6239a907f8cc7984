package make24.cli.summary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import make24.score.Comparison;
import make24.score.Estimate;
import make24.score.GroupKey;
import make24.score.LabelCounts;
import make24.score.Percent;
import make24.score.Score;
import make24.score.Scores;
import make24.spelling.Shortened;
import make24.spelling.Words;
import make24.table.Excerpt;
import make24.task.Label;
import org.jspecify.annotations.Nullable;

/** Accuracy, pass@k and the table of groups, for a terminal. */
final class ScoreText {
    private static final int MOST_GROUPS_SHOWN = 30;
    private static final int LONGEST_VALUE = 60;

    private ScoreText() {}

    static List<String> lines(Scores scores, boolean grades) {
        List<String> lines = new ArrayList<>();
        LabelCounts counts = scores.overall().counts();
        Double accuracy = counts.accuracy();
        if (grades && accuracy != null) {
            lines.add("accuracy " + Percent.of(accuracy) + " (" + counts.of(Label.CORRECT) + " of " + counts.graded()
                    + "); " + counts.of(Label.UNREADABLE) + " unreadable");
        }
        for (int k : scores.options().passAt()) {
            Score.PassAt pass = scores.overall().passAt(k);
            lines.add("pass@" + k + " " + percent(pass.value()) + " over "
                    + Words.count(scores.overall().problems() - pass.leftOut(), "problem")
                    + (pass.leftOut() == 0 ? "" : "; " + pass.leftOut() + " left out with fewer samples"));
        }
        if (!scores.options().by().isEmpty()) {
            lines.addAll(table(scores, grades));
        }
        return lines;
    }

    private static List<String> table(Scores scores, boolean grades) {
        List<Label> labels = scores.labelsShown(grades);
        Comparison comparison = scores.comparison();
        List<Object> header = new ArrayList<>(scores.options().by());
        header.add("rows");
        header.addAll(labels);
        if (grades) {
            header.add("accuracy");
        }
        scores.options().passAt().forEach(k -> header.add("pass@" + k));
        if (comparison != null) {
            header.addAll(List.of("puzzles", "score", "paired", "difference"));
        }
        List<List<Object>> rows = new ArrayList<>(List.of(header));
        Map<GroupKey, Score> groups = scores.groups();
        groups.entrySet().stream().limit(MOST_GROUPS_SHOWN).forEach(group -> {
            Score score = group.getValue();
            List<Object> row = new ArrayList<>(names(group.getKey()));
            row.add(score.counts().total());
            labels.forEach(label -> row.add(score.counts().of(label)));
            if (grades) {
                row.add(percent(score.counts().accuracy()));
            }
            scores.options()
                    .passAt()
                    .forEach(k -> row.add(percent(score.passAt(k).value())));
            if (comparison != null) {
                row.addAll(figures(comparison, group.getKey()));
            }
            rows.add(row);
        });
        List<String> lines = aligned(rows, scores.options().by().size());
        if (groups.size() > MOST_GROUPS_SHOWN) {
            lines.add("and " + Words.count(groups.size() - MOST_GROUPS_SHOWN, "more group")
                    + "; --scores and --summary have all");
        }
        if (comparison != null) {
            lines.add("score: the mean over the puzzles; difference: points from the first group ("
                    + cell(String.join(", ", names(comparison.baseline())))
                    + "), over the paired puzzles; ± is the 95% interval");
        }
        return lines;
    }

    private static List<String> names(GroupKey group) {
        return group.texts().stream()
                .map(text -> text.isEmpty() ? "(none)" : text)
                .toList();
    }

    private static List<Object> figures(Comparison comparison, GroupKey group) {
        Estimate score = comparison.score(group);
        Estimate difference = comparison.difference(group);
        return List.of(
                score.puzzles(),
                score.puzzles() == 0 ? "-" : score.asShare(),
                difference == null ? "-" : difference.puzzles(),
                difference == null || difference.puzzles() == 0 ? "-" : difference.asDifference());
    }

    /** The first columns hold names, and the others figures. */
    private static List<String> aligned(List<List<Object>> rows, int nameColumns) {
        int[] widths = new int[rows.get(0).size()];
        for (List<Object> row : rows) {
            Arrays.setAll(
                    widths,
                    column -> Math.max(widths[column], cell(row.get(column)).length()));
        }
        List<String> lines = new ArrayList<>();
        for (List<Object> row : rows) {
            StringJoiner line = new StringJoiner("  ");
            for (int column = 0; column < widths.length; column++) {
                String cell = cell(row.get(column));
                String padding = " ".repeat(widths[column] - cell.length());
                line.add(column < nameColumns ? cell + padding : padding + cell);
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private static String cell(Object value) {
        return Excerpt.printable(Shortened.to(LONGEST_VALUE, value.toString()));
    }

    private static String percent(@Nullable Double share) {
        return share == null ? "-" : Percent.of(share);
    }
}
