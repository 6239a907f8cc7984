package make24.dataset;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import make24.table.Columns;
import make24.table.Json;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** Puts further cells after those of a row. Any thread may use it. */
public final class AddedCells {
    /** JSON records may each have other keys, and only so many sets of them are remembered. */
    private static final int MOST_KEY_SETS = 64;

    /** A column to add. Its cells are whole numbers, or else text. */
    public record Column(String name, boolean isWhole) {}

    private final List<Column> added;
    private final Columns usual;
    private final Columns usualWidened;
    private final Map<Columns, Columns> others = new ConcurrentHashMap<>();

    public AddedCells(Columns usual, List<Column> added) {
        this.added = added;
        this.usual = usual;
        this.usualWidened = widened(usual);
    }

    /** The rewrite that gives every row the same cells. */
    static RowRewrite constant(Columns columns, Map<String, @Nullable Object> cells) {
        AddedCells adder = new AddedCells(columns, columnsOf(cells));
        @Nullable Object[] values = cells.values().toArray();
        return new RowRewrite() {
            @Override
            public Columns columns() {
                return adder.columns();
            }

            @Override
            public Function<Row, List<Row>> newRewriter() {
                return row -> List.of(adder.to(row, values));
            }
        };
    }

    static List<Column> columnsOf(Map<String, @Nullable Object> cells) {
        List<Column> columns = new ArrayList<>();
        cells.forEach((name, cell) -> columns.add(new Column(name, cell instanceof Json)));
        return columns;
    }

    /** The usual columns and the added ones. */
    public Columns columns() {
        return usualWidened;
    }

    /** The name that an added column has beside the usual ones. */
    public String key(int addedColumn) {
        return usualWidened.keys().get(usual.size() + addedColumn);
    }

    @SuppressWarnings("ReferenceEquality")
    public Row to(Row row, @Nullable Object... values) {
        Columns columns = row.columns() == usual ? usualWidened : remembered(row.columns());
        @Nullable Object[] cells = row.heldCells(columns.size());
        System.arraycopy(values, 0, cells, row.columns().size(), values.length);
        return row.with(columns, cells);
    }

    private Columns remembered(Columns columns) {
        if (others.size() > MOST_KEY_SETS) {
            others.clear();
        }
        return others.computeIfAbsent(columns, this::widened);
    }

    private Columns widened(Columns columns) {
        Columns wider = columns;
        for (Column column : added) {
            wider = wider.plus(column.name(), column.isWhole());
        }
        return wider;
    }
}
