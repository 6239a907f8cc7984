package make24.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import make24.table.Cells;
import make24.table.Columns;
import make24.table.Json;
import make24.table.Row;
import make24.table.TypedValue;
import org.jspecify.annotations.Nullable;

/** An input row in a form that can be sent between machines. */
sealed interface InputRow extends Serializable {
    /** The names of a row's columns. */
    record Header(List<String> names, boolean headerless) implements Serializable {
        Columns columns() {
            return headerless ? Columns.headerless(names.size()) : Columns.named(names);
        }
    }

    /** A cell as its text, and whether that is JSON. */
    record Cell(@Nullable String text, boolean json) implements Serializable {
        static Cell of(@Nullable Object cell) {
            return new Cell(
                    cell == null ? null : Cells.text(cell), !(cell instanceof String || cell instanceof TypedValue));
        }

        @Nullable
        Object value() {
            return json && text != null ? new Json(text) : text;
        }
    }

    Header header();

    /** The row for the local job's code. The columns are those of the {@link #header}. */
    Row toRow(Columns columns);

    /** A row of Parquet. */
    record Typed(org.apache.spark.sql.Row values) implements InputRow {
        @Override
        public Header header() {
            return new Header(List.of(values.schema().fieldNames()), false);
        }

        @Override
        public Row toRow(Columns columns) {
            return new Row(Row.NO_LINE, columns, SparkCells.of(values, values.size()), null);
        }
    }

    /**
     * A row of CSV or JSON.
     *
     * @param fromFolders the values in folder names such as {@code year=2027}; under a header they are cells too
     */
    record Text(
            Header header,
            long line,
            List<Cell> cells,
            @Nullable String fault,
            Map<String, Cell> fromFolders) implements InputRow {
        /** Without types, as in CSV, an empty cell is null, as Spark's users expect. */
        static Text of(Row row, boolean typed, Map<String, Cell> fromFolders) {
            boolean headerless = row.columns().isHeaderless();
            List<String> names = new ArrayList<>(row.columns().names());
            List<Cell> cells = new ArrayList<>();
            for (int column = 0; column < names.size(); column++) {
                cells.add(Cell.of(!typed && row.text(column).isEmpty() ? null : row.cell(column)));
            }
            fromFolders.forEach((name, cell) -> {
                if (!headerless && !names.contains(name)) {
                    names.add(name);
                    cells.add(cell);
                }
            });
            return new Text(new Header(names, headerless), row.line(), cells, row.fault(), fromFolders);
        }

        @Override
        public Row toRow(Columns columns) {
            return new Row(line, columns, cells.stream().map(Cell::value).toArray(), fault);
        }
    }
}
