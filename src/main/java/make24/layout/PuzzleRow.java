package make24.layout;

import make24.layout.number.GivenNumbers;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/**
 * What one record of a report is made from: its own fields, and a puzzle or else a fault.
 *
 * @param row the own fields, in the columns of {@code roles}
 * @param numbers null if they could not be read
 * @param target null if it could not be read
 * @param answer the text to grade; empty unless answers are being checked
 * @param fault the line, the column and the cause; empty when there is a puzzle
 */
public record PuzzleRow(
        ColumnRoles roles,
        Row row,
        @Nullable GivenNumbers numbers,
        @Nullable Fraction target,
        @Nullable Puzzle puzzle,
        String answer,
        String fault) {
    static PuzzleRow invalid(
            ColumnRoles roles, Row row, @Nullable GivenNumbers numbers, @Nullable Fraction target, String cause) {
        String fault = row.line() == Row.NO_LINE ? cause : "line " + row.line() + ", " + cause;
        return new PuzzleRow(roles, row, numbers, target, null, "", fault);
    }

    /** Whether the record is one of a row's list of samples, or stands for an empty one. */
    public boolean isFromList() {
        return !roles.samplesPath().isEmpty();
    }

    /** Whether the record stands for a list without samples. */
    public boolean lacksSamples() {
        return isFromList() && row.cell(row.columns().size() - 1) == null;
    }

    public PuzzleRow as(ColumnRoles otherRoles, Row otherRow) {
        return new PuzzleRow(otherRoles, otherRow, numbers, target, puzzle, answer, fault);
    }

    PuzzleRow answering(String text) {
        return new PuzzleRow(roles, row, numbers, target, puzzle, text, fault);
    }

    /** The first fault stands. */
    PuzzleRow refused(String cause) {
        return puzzle == null ? this : invalid(roles, row, numbers, target, cause);
    }
}
