package make24.input.parquet;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import make24.input.shared.InputException;
import make24.parquet.Nesting;
import make24.parquet.StoredValue;
import make24.table.Json;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/** Puts the values of one field's columns together into nested cells, as {@link Nesting} describes. */
final class FieldReader {
    /** What a value weighs in memory besides its text, in characters. */
    static final int VALUE_CHARACTERS = 16;
    /** A few bytes of a file can stand for billions. */
    private static final int MOST_VALUES_A_CELL = 1_000_000;

    private final Nesting root;
    private final int firstColumn;
    private final ColumnCells[] columns;
    private long values;
    private long valuesBeforeCell;
    private long characters;

    FieldReader(Nesting field, List<ColumnDescriptor> stored, FileBytes file) {
        root = field;
        firstColumn = field.firstColumn();
        columns = new ColumnCells[stored.size()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = new ColumnCells(stored.get(i), new ColumnPages(stored.get(i), file));
        }
    }

    /** Turns to the field's part of a row group. */
    void start(List<ColumnMetaData> chunks) {
        for (int i = 0; i < columns.length; i++) {
            columns[i].start(chunks.get(i));
        }
    }

    /** Lets others have its large buffers. Nothing more may be read before the next {@link #start}. */
    void release() {
        for (ColumnCells column : columns) {
            column.release();
        }
    }

    /** Whether every value of the row group has gone into a cell. */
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
    Object next(long line) throws InputException {
        valuesBeforeCell = values;
        return read(root, 0, line);
    }

    /** The depth is the number of lists around the field. */
    private @Nullable Object read(Nesting field, int depth, long line) throws InputException {
        if (++values - valuesBeforeCell > MOST_VALUES_A_CELL) {
            throw new InputException(line, "a cell has more than the limit of 1,000,000 values");
        }
        ColumnCells first = columns[field.firstColumn() - firstColumn];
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
        for (int column = field.firstColumn() - firstColumn; column < field.endColumn() - firstColumn; column++) {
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
