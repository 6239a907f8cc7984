package make24.layout.path;

import make24.table.NestedCells;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** A row whose nested cells are parsed when a path first enters them, and not again. */
public final class OpenedRow {
    private final Row row;
    private @Nullable Object @Nullable [] opened;

    public OpenedRow(Row row) {
        this.row = row;
    }

    public Row row() {
        return row;
    }

    @Nullable
    public Object opened(int column) {
        if (opened == null) {
            opened = new Object[row.columns().size()];
        }
        if (opened[column] == null) {
            opened[column] = NestedCells.open(row.cell(column));
        }
        return opened[column];
    }
}
