package make24.dataset;

import java.util.ArrayList;
import java.util.Map;
import make24.layout.ColumnRoles;
import make24.layout.PuzzleRow;
import make24.table.Columns;
import make24.table.Memo;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/**
 * Fields that every record of a file gets once its puzzle has been read, such as {@code file}. They stand after the own
 * fields, and before the number of a sample. For one thread.
 */
final class Stamp {
    private final Map<String, @Nullable Object> cells;
    private final @Nullable Object[] values;
    private final @Nullable String targetName;
    private final Memo<ColumnRoles, ColumnRoles> stamped = new Memo<>(this::on);

    /** The target's name is that of the cell that gave the records their target, if one did. */
    Stamp(Map<String, @Nullable Object> cells, @Nullable String targetName) {
        this.cells = cells;
        this.values = cells.values().toArray();
        this.targetName = targetName;
    }

    ColumnRoles on(ColumnRoles roles) {
        if (cells.isEmpty()) {
            return roles;
        }
        int place = place(roles);
        Columns columns = new AddedCells(roles.columns().first(place), AddedCells.columnsOf(cells)).columns();
        if (place < roles.columns().size()) {
            columns = columns.plus(roles.columns().keys().get(place));
        }
        int target =
                targetName == null ? roles.targetColumn() : place + new ArrayList<>(cells.keySet()).indexOf(targetName);
        return new ColumnRoles(columns, roles.numberColumns(), target, roles.answerColumn(), roles.samplesPath());
    }

    PuzzleRow on(PuzzleRow record) {
        ColumnRoles roles = stamped.get(record.roles());
        Row row = record.row();
        int place = place(record.roles());
        @Nullable Object[] all = row.heldCells(roles.columns().size());
        System.arraycopy(values, 0, all, place, values.length);
        if (record.isFromList()) {
            all[all.length - 1] = row.cell(place);
        }
        return record.as(roles, row.with(roles.columns(), all));
    }

    /** How many columns come before the number of a sample, or the end. */
    static int place(ColumnRoles roles) {
        return roles.columns().size() - (roles.samplesPath().isEmpty() ? 0 : 1);
    }
}
