package make24.score;

import java.util.List;

/**
 * The figures that were asked for beyond the counts.
 *
 * @param by the names that rows are grouped by
 * @param passAt each k of pass@k
 */
public record ScoreOptions(List<String> by, List<Integer> passAt) {
    public boolean isEmpty() {
        return by.isEmpty() && passAt.isEmpty();
    }
}
