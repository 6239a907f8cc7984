package make24.report.parquet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import make24.parquet.Nesting;
import make24.parquet.RecordShape;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnWriteStore;
import org.jspecify.annotations.Nullable;

/** Takes one field's nested cells apart into its columns, as {@link Nesting} describes. */
final class CellShredder {
    private final Nesting root;
    private final LeafWriter[] columns;
    private long bytes;

    CellShredder(RecordShape shape, ColumnWriteStore store) {
        root = shape.root().fields().get(0);
        columns = new LeafWriter[shape.columns().size()];
        for (int i = 0; i < columns.length; i++) {
            ColumnDescriptor column = shape.columns().get(i);
            columns[i] = new LeafWriter(column, store.getColumnWriter(column));
        }
    }

    /** The cell must be of the field's type, except that text takes anything. Gives about how many bytes it has. */
    long write(@Nullable Object cell) throws IOException {
        bytes = 0;
        write(root, cell, 0, 0);
        return bytes;
    }

    /** The definition level is that of the field's parent. */
    private void write(Nesting field, @Nullable Object cell, int repetition, int definition) throws IOException {
        if (cell == null) {
            writeAbsent(field, repetition, definition);
        } else if (field instanceof Nesting.Struct struct) {
            writeStruct(struct, cell, repetition);
        } else if (field instanceof Nesting.Repeated list) {
            writeList(
                    list,
                    list.isMap() && cell instanceof Map<?, ?> map ? pairs(map, list) : (List<?>) cell,
                    repetition);
        } else {
            bytes += columns[field.firstColumn()].write(cell, repetition);
        }
    }

    private void writeStruct(Nesting.Struct struct, Object cell, int repetition) throws IOException {
        if (!(cell instanceof Map<?, ?> values)) {
            // Empty chats in the first rows look like empty lists of samples.
            throw new IOException("a later row does not have the shape of the first ones, and a Parquet report cannot"
                    + " change its columns; write JSON");
        }
        for (int i = 0; i < struct.fields().size(); i++) {
            write(struct.fields().get(i), values.get(struct.names().get(i)), repetition, struct.definition());
        }
    }

    private void writeList(Nesting.Repeated list, List<?> members, int repetition) throws IOException {
        if (members.isEmpty()) {
            writeAbsent(list, repetition, list.definition());
        }
        for (int i = 0; i < members.size(); i++) {
            write(list.member(), members.get(i), i == 0 ? repetition : list.repetition(), list.definition() + 1);
        }
    }

    private static List<?> pairs(Map<?, ?> map, Nesting.Repeated type) {
        List<String> names = ((Nesting.Struct) type.member()).names();
        List<Object> pairs = new ArrayList<>();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            Map<String, @Nullable Object> pair = new HashMap<>();
            pair.put(names.get(0), entry.getKey());
            pair.put(names.get(1), entry.getValue());
            pairs.add(pair);
        }
        return pairs;
    }

    private void writeAbsent(Nesting field, int repetition, int definition) {
        for (int column = field.firstColumn(); column < field.endColumn(); column++) {
            columns[column].writeNull(repetition, definition);
        }
    }
}
