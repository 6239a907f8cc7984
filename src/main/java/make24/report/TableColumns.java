package make24.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import make24.layout.ColumnRoles;
import make24.table.Columns;
import make24.table.JsonValues;
import make24.table.Names;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** The columns of a flat report. They are the first record's; cells that do not fit them go into the note. */
public final class TableColumns {
    private final Schema schema;
    private final Columns own;

    public TableColumns(Schema schema) {
        this.schema = schema;
        own = schema.first().columns();
    }

    public List<String> ownNames() {
        return own.isHeaderless() ? own.keys() : own.names();
    }

    public boolean addsTarget() {
        return schema.hasTarget() && schema.first().targetColumn() == ColumnRoles.NONE;
    }

    /** The target if it is added, the label, the fields and the note. */
    public List<String> addedNames() {
        Names names = new Names(own.keys());
        List<String> added = new ArrayList<>();
        if (addsTarget()) {
            added.add(names.claim("target"));
        }
        for (String name : schema.form().names()) {
            added.add(names.claim(name));
        }
        return added;
    }

    /** A list of results in one cell. */
    public static String joined(List<?> members) {
        StringJoiner joined = new StringJoiner("; ");
        for (Object member : members) {
            joined.add(member.toString());
        }
        return joined.toString();
    }

    /** A note, followed by the cells that have no other place. */
    public static String noteWith(@Nullable String note, Map<String, ? extends @Nullable Object> cells) {
        String start = note == null ? "" : note;
        return cells.isEmpty() ? start : (start.isEmpty() ? "" : start + "; ") + JsonValues.compact(cells);
    }

    public Placement place(Columns row) {
        return new Placement(own, row);
    }

    /** Where a row's cells go among the report's own columns. */
    public static final class Placement {
        private final boolean same;
        private final int[] sources;
        private final List<Integer> surplus = new ArrayList<>();

        private Placement(Columns report, Columns row) {
            same = row.keys().equals(report.keys());
            Map<String, Integer> unplaced = new HashMap<>();
            for (String key : row.keys()) {
                unplaced.put(key, unplaced.size());
            }
            sources = new int[report.size()];
            for (int i = 0; i < sources.length; i++) {
                Integer source = unplaced.remove(report.keys().get(i));
                sources[i] = source == null ? ColumnRoles.NONE : source;
            }
            surplus.addAll(unplaced.values());
            surplus.sort(null);
        }

        /** The row's cell for one of the report's columns. */
        public @Nullable Object cell(Row row, int column) {
            return sources[column] == ColumnRoles.NONE ? null : row.cell(sources[column]);
        }

        /** Likewise, as the row {@link Row#held holds} it. */
        public @Nullable Object held(Row row, int column) {
            return sources[column] == ColumnRoles.NONE ? null : row.held(sources[column]);
        }

        /** Whether the row has just the report's columns, in their order. */
        public boolean isSame() {
            return same;
        }

        public boolean hasSurplus() {
            return !surplus.isEmpty();
        }

        public String withSurplus(@Nullable String note, Row row) {
            Map<String, @Nullable Object> cells = new LinkedHashMap<>();
            for (int column : surplus) {
                if (column < row.width()) {
                    cells.put(row.columns().keys().get(column), row.cell(column));
                }
            }
            return noteWith(note, cells);
        }
    }
}
