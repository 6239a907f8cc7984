package make24.layout;

import make24.puzzle.Puzzle;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/**
 * A row and what was found in it: a puzzle, or else a fault.
 *
 * @param fault the line, the column and the cause; empty when there is a puzzle
 */
@SuppressWarnings("ArrayRecordComponent") // Readings are never compared.
public record PuzzleRow(
        ColumnRoles shape,
        Row row,
        int @Nullable [] numbers,
        @Nullable Integer target,
        @Nullable Puzzle puzzle,
        String fault) {
    static PuzzleRow invalid(
            ColumnRoles shape, Row row, int @Nullable [] numbers, @Nullable Integer target, String cause) {
        String fault = row.line() == Row.NO_LINE ? cause : "line " + row.line() + ", " + cause;
        return new PuzzleRow(shape, row, numbers, target, null, fault);
    }
}
