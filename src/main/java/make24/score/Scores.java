package make24.score;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The figures of a run: overall, and for each group. */
public final class Scores {
    private final ScoreOptions options;
    private final Score overall = new Score();
    private final Map<GroupKey, Score> groups = new HashMap<>();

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

    int groupCount() {
        return groups.size();
    }

    Score group(GroupKey key) {
        return groups.computeIfAbsent(key, unused -> new Score());
    }

    /** Adds another input's. */
    public void add(Scores other) {
        overall.add(other.overall);
        for (Map.Entry<GroupKey, Score> group : other.groups.entrySet()) {
            group(group.getKey()).add(group.getValue());
        }
    }
}
