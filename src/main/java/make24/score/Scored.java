package make24.score;

import make24.puzzle.Puzzle;
import make24.task.Label;
import org.jspecify.annotations.Nullable;

/**
 * What scores need to know of one record.
 *
 * @param puzzle null for an invalid record
 * @param list tells the lists of samples in one batch of marks apart; {@link #NO_LIST} for a row with one answer
 * @param isSample false for the record of an empty list
 * @param cell null unless a grid is made
 */
public record Scored(
        GroupKey group, Label label, @Nullable Puzzle puzzle, int list, boolean isSample, Grid.@Nullable Cell cell) {
    static final int NO_LIST = -1;
}
