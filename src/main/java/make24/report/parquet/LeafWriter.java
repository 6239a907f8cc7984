package make24.report.parquet;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import make24.parquet.StoredValue;
import make24.table.Cells;
import make24.table.Json;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.PrimitiveType;

/** Writes plain cells to one column, as values of its type. */
final class LeafWriter {
    private final ColumnWriter writer;
    private final PrimitiveType type;
    private final int present;
    /** Most rows have the status, the note and the file of the row before. */
    private Object lastCell = "";

    private Binary lastBytes = Binary.EMPTY;

    LeafWriter(ColumnDescriptor column, ColumnWriter writer) {
        this.writer = writer;
        type = column.getPrimitiveType();
        present = column.getMaxDefinitionLevel();
    }

    void writeNull(int repetition, int definition) {
        writer.writeNull(repetition, definition);
    }

    /** Gives about how many bytes the value has. */
    int write(Object cell, int repetition) throws IOException {
        Object value = cell instanceof StoredValue kept && hasThisType(kept) ? kept.stored() : cell;
        switch (type.getPrimitiveTypeName()) {
            case BOOLEAN -> writer.write(Boolean.parseBoolean(value.toString()), repetition, present);
            case INT32 -> writer.write((int) whole(value), repetition, present);
            case INT64 -> writer.write(whole(value), repetition, present);
            case FLOAT -> writer.write(((Float) value).floatValue(), repetition, present);
            case DOUBLE -> writer.write(decimal(value), repetition, present);
            case BINARY, FIXED_LEN_BYTE_ARRAY, INT96 -> {
                Binary bytes = bytes(value);
                writer.write(bytes, repetition, present);
                return Long.BYTES + bytes.length();
            }
        }
        return Long.BYTES;
    }

    /** A value from a file that declares the column differently is written by way of its text. */
    private boolean hasThisType(StoredValue value) {
        return value.type().getPrimitiveTypeName() == type.getPrimitiveTypeName()
                && Objects.equals(value.type().getLogicalTypeAnnotation(), type.getLogicalTypeAnnotation());
    }

    @SuppressWarnings("ReferenceEquality")
    private Binary bytes(Object value) {
        if (value != lastCell) {
            lastCell = value;
            lastBytes = value instanceof Binary stored
                    ? stored
                    : Binary.fromConstantByteArray(Cells.text(value).getBytes(StandardCharsets.UTF_8));
        }
        return lastBytes;
    }

    private static long whole(Object value) {
        return value instanceof Number number ? number.longValue() : Long.parseLong(value.toString());
    }

    private static double decimal(Object value) throws IOException {
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        double nearest = Double.parseDouble(value.toString());
        if (value instanceof Json && Math.abs(nearest) >= 0x1p53 && isRounded(value.toString(), nearest)) {
            throw new IOException("the integer " + value + " shares a column with another file's decimals, and a"
                    + " Parquet report would round it; write JSON");
        }
        return nearest;
    }

    private static boolean isRounded(String text, double nearest) {
        return text.matches("-?\\d+") && new BigDecimal(text).compareTo(new BigDecimal(nearest)) != 0;
    }
}
