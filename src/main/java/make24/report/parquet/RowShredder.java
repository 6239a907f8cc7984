package make24.report.parquet;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import make24.parquet.Nesting;
import make24.parquet.RecordShape;
import make24.parquet.StoredValue;
import make24.table.Cells;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/** Takes rows of nested cells apart into a row group's columns, as {@link Nesting} describes. */
final class RowShredder {
    private final RecordShape shape;
    private final ColumnWriter[] writers;
    private final PrimitiveTypeName[] types;
    private long bytes;

    RowShredder(RecordShape shape, ColumnWriteStore store) {
        this.shape = shape;
        writers = new ColumnWriter[shape.columns().size()];
        types = new PrimitiveTypeName[writers.length];
        for (int i = 0; i < writers.length; i++) {
            writers[i] = store.getColumnWriter(shape.columns().get(i));
            types[i] = shape.columns().get(i).getPrimitiveType().getPrimitiveTypeName();
        }
    }

    /** About how large the values so far are, before encoding and compression. */
    long bytes() {
        return bytes;
    }

    /** The cells must be of their columns' types, except that a column of text takes anything. */
    void write(@Nullable Object[] cells) throws IOException {
        List<Nesting> fields = shape.root().fields();
        for (int i = 0; i < cells.length; i++) {
            write(fields.get(i), cells[i], 0, 0);
        }
    }

    /** The definition level is that of the field's parent. */
    private void write(Nesting field, @Nullable Object cell, int repetition, int definition) throws IOException {
        if (cell == null) {
            writeAbsent(field, repetition, definition);
        } else if (field instanceof Nesting.Struct struct) {
            if (!(cell instanceof Map<?, ?> values)) {
                // Empty chats in the first rows look like empty lists of samples.
                throw new IOException(
                        "a later row does not have the shape of the first ones, and a Parquet report cannot"
                                + " change its columns; write JSON");
            }
            for (int i = 0; i < struct.fields().size(); i++) {
                Object value = values.get(struct.names().get(i));
                write(struct.fields().get(i), value, repetition, struct.definition());
            }
        } else if (field instanceof Nesting.Repeated list) {
            List<?> members = cell instanceof Map<?, ?> map ? pairs(map, list) : (List<?>) cell;
            if (members.isEmpty()) {
                writeAbsent(list, repetition, list.definition());
            }
            for (int i = 0; i < members.size(); i++) {
                write(list.member(), members.get(i), i == 0 ? repetition : list.repetition(), list.definition() + 1);
            }
        } else {
            writeValue(field.firstColumn(), cell, repetition, field.definition());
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
            writers[column].writeNull(repetition, definition);
        }
    }

    private void writeValue(int column, Object cell, int repetition, int definition) {
        ColumnWriter writer = writers[column];
        Object value = cell instanceof StoredValue kept && kept.type().getPrimitiveTypeName() == types[column]
                ? kept.stored()
                : cell;
        bytes += Long.BYTES;
        switch (types[column]) {
            case BOOLEAN -> writer.write(Boolean.parseBoolean(value.toString()), repetition, definition);
            case INT32 -> writer.write((int) whole(value), repetition, definition);
            case INT64 -> writer.write(whole(value), repetition, definition);
            case FLOAT -> writer.write(((Float) value).floatValue(), repetition, definition);
            case DOUBLE -> writer.write(decimal(value), repetition, definition);
            case BINARY, FIXED_LEN_BYTE_ARRAY, INT96 -> {
                Binary binary = value instanceof Binary stored
                        ? stored
                        : Binary.fromConstantByteArray(Cells.text(value).getBytes(StandardCharsets.UTF_8));
                bytes += binary.length();
                writer.write(binary, repetition, definition);
            }
        }
    }

    private static long whole(Object value) {
        return value instanceof Number number ? number.longValue() : Long.parseLong(value.toString());
    }

    private static double decimal(Object value) {
        return value instanceof Number number ? number.doubleValue() : Double.parseDouble(value.toString());
    }
}
