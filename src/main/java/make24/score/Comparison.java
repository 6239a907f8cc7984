package make24.score;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** What {@code --compare} gives. A puzzle's score in a group is the share of its samples there that are correct. */
public final class Comparison {
    private final Map<GroupKey, Estimate> scores = new HashMap<>();
    private final Map<GroupKey, Estimate> differences = new HashMap<>();
    private final GroupKey baseline;

    /** Restores a comparison that an earlier run worked out. */
    Comparison(GroupKey baseline, Map<GroupKey, Estimate> scores, Map<GroupKey, Estimate> differences) {
        this.baseline = baseline;
        this.scores.putAll(scores);
        this.differences.putAll(differences);
    }

    /** The groups are in input order, and some group has a puzzle. */
    Comparison(Map<GroupKey, AttemptsByPuzzle> groups) {
        // A group of nothing but invalid rows would leave the others without a difference.
        Map.Entry<GroupKey, AttemptsByPuzzle> first = groups.entrySet().stream()
                .filter(group -> group.getValue().size() > 0)
                .findFirst()
                .orElseThrow();
        baseline = first.getKey();
        groups.forEach((key, puzzles) -> {
            scores.put(key, meanScore(puzzles));
            if (!key.equals(baseline)) {
                differences.put(key, pairedDifference(puzzles, first.getValue()));
            }
        });
    }

    private static Estimate meanScore(AttemptsByPuzzle group) {
        DoubleStream.Builder values = DoubleStream.builder();
        group.forEach((puzzle, attempts) -> values.add(attempts.score()));
        return Estimate.of(values.build().toArray());
    }

    private static Estimate pairedDifference(AttemptsByPuzzle group, AttemptsByPuzzle baseline) {
        DoubleStream.Builder values = DoubleStream.builder();
        group.forEach((puzzle, attempts) -> {
            Attempts theirs = baseline.of(puzzle);
            if (theirs != null) {
                values.add(attempts.score() - theirs.score());
            }
        });
        return Estimate.of(values.build().toArray());
    }

    /** The group that the others are compared with: the first in the input. */
    public GroupKey baseline() {
        return baseline;
    }

    /** The mean score of the group's puzzles. */
    public Estimate score(GroupKey group) {
        return Objects.requireNonNull(scores.get(group));
    }

    /** The group's score minus the baseline's, over the puzzles that both have. Null for the baseline. */
    public @Nullable Estimate difference(GroupKey group) {
        return differences.get(group);
    }
}
