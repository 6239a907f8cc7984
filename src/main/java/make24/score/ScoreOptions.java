package make24.score;

import java.util.List;

/**
 * The figures that were asked for beyond the counts.
 *
 * @param by the names that rows are grouped by
 * @param passAt each k of pass@k
 * @param compare whether groups get intervals and differences
 */
public record ScoreOptions(List<String> by, List<Integer> passAt, boolean compare) {
    public static final ScoreOptions NONE = new ScoreOptions(List.of(), List.of(), false);

    public boolean isEmpty() {
        return by.isEmpty() && passAt.isEmpty();
    }
}
