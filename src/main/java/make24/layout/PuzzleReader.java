package make24.layout;

import java.util.function.Function;
import make24.table.Columns;
import make24.table.Memo;
import make24.table.Row;

/** Reads the puzzle in each row of a file, also where a row's columns are not the first row's. For one thread. */
public final class PuzzleReader {
    private final Layout first;
    private final Memo<Columns, Function<Row, PuzzleRow>> others = new Memo<>(this::readerFor);

    public PuzzleReader(Layout first) {
        this.first = first;
    }

    @SuppressWarnings("ReferenceEquality")
    public PuzzleRow read(Row row) {
        return row.columns() == first.columns()
                ? first.read(row)
                : others.get(row.columns()).apply(row);
    }

    private Function<Row, PuzzleRow> readerFor(Columns columns) {
        String cause = "all columns: the record is not of the same kind as the first one";
        if (columns.isHeaderless() == first.columns().isHeaderless()) {
            try {
                return new Layout(columns, first.pinned())::read;
            } catch (LayoutException e) {
                cause = "all columns: " + e.reason();
            }
        }
        ColumnRoles shape = ColumnRoles.none(columns);
        String fault = cause;
        return row -> PuzzleRow.invalid(shape, row, null, null, fault);
    }
}
