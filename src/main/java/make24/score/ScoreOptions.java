package make24.score;

import java.util.List;

/**
 * The figures that were asked for beyond the counts.
 *
 * @param by the names that rows are grouped by
 * @param passAt each k of pass@k
 * @param compare whether groups get intervals and differences
 * @param grid whether the rows are homework and the groups are pupils
 */
public record ScoreOptions(List<String> by, List<Integer> passAt, boolean compare, boolean grid) {
    public static final ScoreOptions NONE = new ScoreOptions(List.of(), List.of(), false, false);

    public boolean isEmpty() {
        return by.isEmpty() && passAt.isEmpty();
    }
}
