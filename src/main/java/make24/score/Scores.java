package make24.score;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import make24.task.Label;
import org.jspecify.annotations.Nullable;

/** The figures of a run: overall, and for each group. */
public final class Scores {
    private final ScoreOptions options;
    private final Score overall = new Score();
    private final Map<GroupKey, Score> groups = new HashMap<>();
    private final Grid grid = new Grid();
    private @Nullable Comparison comparison;

    public Scores(ScoreOptions options) {
        this.options = options;
    }

    public ScoreOptions options() {
        return options;
    }

    public Score overall() {
        return overall;
    }

    /** In the order of their keys; none unless rows are grouped. */
    public NavigableMap<GroupKey, Score> groups() {
        return new TreeMap<>(groups);
    }

    /** The labels whose counts a table of the groups has: of answers only the correct ones, of puzzles all. */
    public List<Label> labelsShown(boolean grades) {
        return grades ? List.of(Label.CORRECT) : overall.counts().labels();
    }

    /** Null unless it was asked for, and some group has a puzzle. */
    public @Nullable Comparison comparison() {
        return comparison;
    }

    /** Empty unless the options ask for one. */
    public Grid grid() {
        return grid;
    }

    void compared(Comparison result) {
        comparison = result;
    }

    int groupCount() {
        return groups.size();
    }

    Score group(GroupKey key) {
        return groups.computeIfAbsent(key, unused -> new Score());
    }

    /** Adds another input's. Comparisons cannot be added up, so the figures of several inputs have none. */
    public void add(Scores other) {
        if (!other.groups.isEmpty()) {
            comparison = groups.isEmpty() ? other.comparison : null;
        }
        overall.add(other.overall);
        for (Map.Entry<GroupKey, Score> group : other.groups.entrySet()) {
            group(group.getKey()).add(group.getValue());
        }
    }
}
