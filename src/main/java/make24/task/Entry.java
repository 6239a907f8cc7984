package make24.task;

import make24.layout.ColumnRoles;
import make24.layout.PuzzleRow;
import make24.layout.number.GivenNumbers;
import make24.puzzle.Fraction;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** One record of a report. */
public record Entry(PuzzleRow input, Result result) {
    public ColumnRoles roles() {
        return input.roles();
    }

    /** The own fields. */
    public Row row() {
        return input.row();
    }

    /** The puzzle's numbers; null if they could not be read. */
    public @Nullable GivenNumbers numbers() {
        return input.numbers();
    }

    /** The puzzle's target; null if it could not be read. */
    public @Nullable Fraction target() {
        return input.target();
    }
}
