package make24.dataset;

import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import make24.input.shared.Input;
import make24.table.Columns;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** Rows that come from the program, not from a file. */
public final class ListedRows<T> implements Input {
    private final String description;
    private final Columns columns;
    private final Iterator<T> items;
    private final Function<T, Object[]> cells;
    private final long count;
    private long line;

    public ListedRows(
            String description, List<String> columns, Iterator<T> items, long count, Function<T, Object[]> cells) {
        this.description = description;
        this.columns = Columns.named(columns);
        this.items = items;
        this.cells = cells;
        this.count = count;
    }

    @Override
    public Columns columns() {
        return columns;
    }

    @Override
    public @Nullable Row next() {
        return items.hasNext() ? new Row(++line, columns, cells.apply(items.next()), null) : null;
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public double expectedLines() {
        return (double) count;
    }
}
