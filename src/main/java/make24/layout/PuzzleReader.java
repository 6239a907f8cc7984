package make24.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import make24.layout.path.LayoutException;
import make24.table.Columns;
import make24.table.Memo;
import make24.table.Row;

/** Reads the puzzle in each row of a file, also where a row's columns are not the first row's. For one thread. */
public final class PuzzleReader {
    private final Layout first;
    private final Memo<Columns, BiConsumer<Row, List<PuzzleRow>>> others = new Memo<>(this::readerFor);

    public PuzzleReader(Layout first) {
        this.first = first;
    }

    /** Adds the row's record, or one for each of its samples. */
    @SuppressWarnings("ReferenceEquality")
    public void read(Row row, List<PuzzleRow> records) {
        if (row.columns() == first.columns()) {
            first.read(row, records);
        } else {
            others.get(row.columns()).accept(row, records);
        }
    }

    /** The row's first record. */
    public PuzzleRow read(Row row) {
        List<PuzzleRow> records = new ArrayList<>(1);
        read(row, records);
        return records.get(0);
    }

    private BiConsumer<Row, List<PuzzleRow>> readerFor(Columns columns) {
        String cause = "all columns: the record is not of the same kind as the first one";
        if (columns.isHeaderless() == first.columns().isHeaderless()) {
            try {
                return first.forColumns(columns)::read;
            } catch (LayoutException e) {
                cause = "all columns: " + e.reason();
            }
        }
        ColumnRoles roles = ColumnRoles.none(columns);
        String fault = cause;
        return (row, records) -> records.add(PuzzleRow.invalid(roles, row, null, null, fault));
    }
}
