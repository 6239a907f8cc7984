package make24.score;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import make24.table.Names;
import make24.task.Label;
import org.jspecify.annotations.Nullable;

/** The table of {@code --scores}: a row for each group, with its names and then its figures. */
public final class ScoreTable {
    private record Figure(String name, Function<GroupKey, @Nullable Object> of) {}

    private final Scores scores;
    private final List<Figure> figures = new ArrayList<>();

    /** With {@code grades} the groups are of answers, and else of puzzles that were solved. */
    public ScoreTable(Scores scores, boolean grades) {
        this.scores = scores;
        add("rows", group -> counts(group).total());
        for (Label label : scores.labelsShown(grades)) {
            add(label.toString(), group -> counts(group).of(label));
        }
        if (grades) {
            add("accuracy", group -> counts(group).accuracy());
        }
        for (int k : scores.options().passAt()) {
            add("pass@" + k, group -> scores.group(group).passAt(k).value());
        }
        Comparison comparison = scores.comparison();
        if (comparison != null) {
            add("puzzles", comparison::score, Estimate::puzzles);
            add("mean_score", comparison::score, Estimate::mean);
            add("interval_low", comparison::score, Estimate::low);
            add("interval_high", comparison::score, Estimate::high);
            add("difference_problems", comparison::difference, Estimate::puzzles);
            add("difference", comparison::difference, Estimate::mean);
            add("difference_low", comparison::difference, Estimate::low);
            add("difference_high", comparison::difference, Estimate::high);
        }
    }

    private void add(String name, Function<GroupKey, @Nullable Object> of) {
        figures.add(new Figure(name, of));
    }

    private void add(
            String name, Function<GroupKey, @Nullable Estimate> of, Function<Estimate, @Nullable Object> part) {
        add(name, group -> {
            Estimate estimate = of.apply(group);
            return estimate == null ? null : part.apply(estimate);
        });
    }

    private LabelCounts counts(GroupKey group) {
        return scores.group(group).counts();
    }

    /** A figure whose name is taken by one of {@code --by} gets a suffix, as in a report. */
    public List<String> names() {
        List<String> names = new ArrayList<>(scores.options().by());
        Names free = new Names(names);
        figures.forEach(figure -> names.add(free.claim(figure.name())));
        return names;
    }

    public List<List<@Nullable Object>> rows() {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (GroupKey group : scores.groups().keySet()) {
            List<@Nullable Object> row = new ArrayList<>(group.values());
            figures.forEach(figure -> row.add(figure.of().apply(group)));
            rows.add(row);
        }
        return rows;
    }
}
