package make24.task;

import make24.puzzle.Puzzle;
import make24.table.Entry;
import make24.table.Result;
import make24.table.Row;
import make24.table.Shape;
import org.jspecify.annotations.Nullable;

/**
 * A row and what was found in it: a puzzle, or else a fault.
 *
 * @param fault the line, the column and the cause; empty when there is a puzzle
 */
@SuppressWarnings("ArrayRecordComponent") // Readings are never compared.
public record Reading(
        Shape shape,
        Row row,
        int @Nullable [] numbers,
        @Nullable Integer target,
        @Nullable Puzzle puzzle,
        String fault) {
    static Reading invalid(Shape shape, Row row, int @Nullable [] numbers, @Nullable Integer target, String cause) {
        String fault = row.line() == Row.NO_LINE ? cause : "line " + row.line() + ", " + cause;
        return new Reading(shape, row, numbers, target, null, fault);
    }

    public Entry with(Result result) {
        return new Entry(shape, row, numbers, target, result);
    }
}
