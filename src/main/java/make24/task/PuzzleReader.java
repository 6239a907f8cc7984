package make24.task;

import java.util.List;
import java.util.function.Function;
import make24.table.Columns;
import make24.table.Memo;
import make24.table.Row;
import make24.table.Shape;

/** Reads the puzzle in each row of a file, also where a row's columns are not the first row's. For one thread. */
public final class PuzzleReader {
    private final Layout first;
    private final Memo<Columns, Function<Row, Reading>> others = new Memo<>(this::readerFor);

    public PuzzleReader(Layout first) {
        this.first = first;
    }

    @SuppressWarnings("ReferenceEquality")
    public Reading read(Row row) {
        return row.columns() == first.columns()
                ? first.read(row)
                : others.get(row.columns()).apply(row);
    }

    private Function<Row, Reading> readerFor(Columns columns) {
        String cause = "all columns: the record is not of the same kind as the first one";
        if (columns.isHeaderless() == first.columns().isHeaderless()) {
            try {
                return new Layout(columns, first.pinned())::read;
            } catch (LayoutException e) {
                cause = "all columns: " + e.reason();
            }
        }
        Shape shape = new Shape(columns, List.of(), Shape.NONE, Shape.NONE);
        String fault = cause;
        return row -> Reading.invalid(shape, row, null, null, fault);
    }
}
