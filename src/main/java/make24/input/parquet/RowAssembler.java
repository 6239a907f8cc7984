package make24.input.parquet;

import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import make24.input.shared.InputException;
import make24.parquet.Nesting;
import make24.parquet.RecordShape;
import make24.parquet.StoredValue;
import make24.table.Json;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/** Puts the values of a row group's columns together into rows of nested cells, as {@link Nesting} describes. */
final class RowAssembler {
    /** What a value weighs in memory besides its text, in characters. */
    private static final int VALUE_CHARACTERS = 16;
    /** A few bytes of a file can stand for billions. */
    private static final int MOST_VALUES_A_ROW = 1_000_000;

    private final Nesting.Struct root;
    private final ColumnCells[] columns;
    private long values;
    private long valuesBeforeRow;
    private long characters;

    RowAssembler(RecordShape shape, FileChannel file) {
        root = shape.root();
        columns = new ColumnCells[shape.columns().size()];
        Decompression decompression = new Decompression();
        for (int i = 0; i < columns.length; i++) {
            columns[i] = new ColumnCells(shape.columns().get(i), new ColumnPages(file, decompression));
        }
    }

    void start(RowGroup group) {
        if (group.getColumnsSize() != columns.length) {
            throw new IllegalStateException("the row group does not have the schema's columns");
        }
        for (int i = 0; i < columns.length; i++) {
            columns[i].start(group.getColumns().get(i).getMeta_data());
        }
    }

    /** Whether every value of the row group has gone into a row. */
    boolean isUsedUp() {
        for (ColumnCells column : columns) {
            if (!column.isUsedUp()) {
                return false;
            }
        }
        return true;
    }

    long charactersRead() {
        return characters + VALUE_CHARACTERS * values;
    }

    /** A damaged page shows as a runtime exception, which is what the library throws. */
    @Nullable
    Object[] next(long line) throws InputException {
        valuesBeforeRow = values;
        @Nullable Object[] cells = new Object[root.fields().size()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = read(root.fields().get(i), 0, line);
        }
        return cells;
    }

    /** The depth is the number of lists around the field. */
    private @Nullable Object read(Nesting field, int depth, long line) throws InputException {
        if (++values - valuesBeforeRow > MOST_VALUES_A_ROW) {
            throw new InputException(line, "the record has more than the limit of 1,000,000 values");
        }
        ColumnCells first = columns[field.firstColumn()];
        if (first.definition() < field.definition()) {
            skipAbsent(field, depth);
            return null;
        }
        if (field instanceof Nesting.Struct struct) {
            Map<String, @Nullable Object> cells =
                    new LinkedHashMap<>(2 * struct.fields().size());
            for (int i = 0; i < struct.fields().size(); i++) {
                cells.put(struct.names().get(i), read(struct.fields().get(i), depth, line));
            }
            return cells;
        }
        if (field instanceof Nesting.Repeated list) {
            List<@Nullable Object> members = new ArrayList<>();
            if (first.definition() == list.definition()) {
                skipAbsent(list, depth);
            } else {
                do {
                    members.add(read(list.member(), list.repetition(), line));
                } while (first.repetition() == list.repetition());
            }
            return list.isMap() ? asMap(members) : members;
        }
        Object cell = first.take();
        characters += weigh(cell);
        return cell;
    }

    private static int weigh(Object cell) {
        if (cell instanceof StoredValue value && value.stored() instanceof Binary bytes) {
            return bytes.length();
        }
        return cell instanceof String text ? text.length() : 0;
    }

    /** Each column should have one entry, but for a null array of fixed length DuckDB writes one for each member. */
    private void skipAbsent(Nesting field, int depth) {
        for (int column = field.firstColumn(); column < field.endColumn(); column++) {
            do {
                columns[column].skipAbsent();
            } while (columns[column].repetition() > depth);
        }
    }

    /** The pairs stay a list if their keys repeat, or could not be told from their text. */
    private static Object asMap(List<@Nullable Object> pairs) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        for (Object pair : pairs) {
            Iterator<?> parts =
                    ((Map<?, ?>) Objects.requireNonNull(pair)).values().iterator();
            Object key = parts.next();
            if (!(key instanceof String || key instanceof Json) || map.containsKey(key.toString())) {
                return pairs;
            }
            map.put(key.toString(), parts.next());
        }
        return map;
    }
}
