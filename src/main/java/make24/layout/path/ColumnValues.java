package make24.layout.path;

import java.util.List;
import java.util.Optional;
import make24.table.Columns;
import make24.table.Memo;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** Looks up a column or a path in records, whatever their columns. For one thread. */
public final class ColumnValues {
    private final Memo<Columns, Optional<FieldPath>> fields;

    /** Takes a name that {@link #keyIn} gave. */
    public ColumnValues(String key) {
        this.fields = new Memo<>(columns -> find(columns, List.of(), key));
    }

    /** The lasting name of the field that an option names in this record; null if there is none. */
    public static @Nullable String keyIn(Row record, String name) {
        return find(record.columns(), List.of(record), name).map(FieldPath::key).orElse(null);
    }

    /** The same for the first of these records that has it. */
    public static @Nullable String keyIn(List<Row> records, String name) {
        for (Row record : records) {
            String key = keyIn(record, name);
            if (key != null) {
                return key;
            }
        }
        return null;
    }

    /** The error for a name that fits no column. It lists the record's columns. */
    public static LayoutException problem(Row record, String cause) {
        return new ColumnFinder(record.columns(), List.of(record)).problem(cause);
    }

    private static Optional<FieldPath> find(Columns columns, List<Row> rows, String name) {
        try {
            return Optional.of(new ColumnFinder(columns, rows).given(name, ""));
        } catch (LayoutException missing) {
            return Optional.empty();
        }
    }

    /** The field's value in this record; null if the record lacks the field. */
    public @Nullable Object in(Row record) {
        Optional<FieldPath> field = fields.get(record.columns());
        try {
            return field.isEmpty() ? null : field.get().valueIn(new OpenedRow(record));
        } catch (BadCell missing) {
            return null;
        }
    }
}
