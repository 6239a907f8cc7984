package make24.report.parquet;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import make24.input.parquet.FieldChunk;
import make24.input.parquet.StoredColumn;
import make24.table.LazyCells;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/**
 * A report's row group, until it is written. Where its rows are those of one row group of an input, one for one, their
 * own fields are copied from there as bytes, and only the other fields are encoded.
 */
final class RowGroupDraft {
    /** A row group ends when its cells have this many bytes before compression. */
    private static final long MOST_BYTES = 32 << 20;
    /** A copy has to take the input's row group whole, so it may grow further. */
    private static final long MOST_BYTES_BESIDE_COPY = 128 << 20;

    private final List<Type> types;
    private final Function<Type, EncodedField> newField;
    /** For each field, exactly one of these two has something. */
    private final @Nullable FieldChunk[] copied;

    private final @Nullable EncodedField[] encoded;
    /** Any one of the copied fields, as all have the same rows. */
    private @Nullable FieldChunk source;

    private long rows;
    private long bytes;

    RowGroupDraft(List<Type> types, @Nullable FieldChunk[] copied, Function<Type, EncodedField> newField) {
        this.types = types;
        this.newField = newField;
        this.copied = copied;
        encoded = new EncodedField[copied.length];
        for (int field = 0; field < copied.length; field++) {
            if (copied[field] == null) {
                encoded[field] = newField.apply(types.get(field));
            } else {
                source = copied[field];
            }
        }
    }

    /** Whether this row may come next. In a copy, only the input's next row may. */
    boolean takes(@Nullable Object[] cells, long line) {
        if (source == null) {
            return true;
        }
        for (int field = 0; field < cells.length; field++) {
            if (isCopied(field, cells[field])) {
                return line == source.firstLine() + rows && bytes < MOST_BYTES_BESIDE_COPY;
            }
        }
        return false;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isCopied(int field, @Nullable Object cell) {
        return cell instanceof FieldChunk.Slice slice && slice.chunk() == copied[field];
    }

    void add(@Nullable Object[] cells, long line) throws IOException {
        for (int field = 0; field < cells.length; field++) {
            if (!isCopied(field, cells[field])) {
                bytes += encoded(field).add(cells[field] instanceof LazyCells lazy ? lazy.at(line) : cells[field]);
            }
        }
        rows++;
    }

    private EncodedField encoded(int field) throws IOException {
        EncodedField cells = encoded[field];
        return cells != null ? cells : stopCopying(field);
    }

    /** A field that was to be copied has kept no cells, so those of the rows so far are read again. */
    private EncodedField stopCopying(int field) throws IOException {
        EncodedField cells = newField.apply(types.get(field));
        Objects.requireNonNull(copied[field]).readAgain(rows, cells::add);
        copied[field] = null;
        encoded[field] = cells;
        return cells;
    }

    boolean isFull() {
        return source == null ? bytes >= MOST_BYTES : rows == source.rows();
    }

    void writeTo(ParquetFileWriter file) throws IOException {
        file.startBlock(rows);
        for (int field = 0; field < copied.length; field++) {
            FieldChunk chunk = copied[field];
            if (chunk != null && rows == chunk.rows()) {
                copy(chunk, types.get(field), file);
            } else {
                encoded(field).writeTo(file);
                // Only one field that is read again is in memory at a time.
                encoded[field] = null;
            }
        }
        file.endBlock();
    }

    private static void copy(FieldChunk chunk, Type type, ParquetFileWriter file) throws IOException {
        Iterator<ColumnDescriptor> targets =
                new MessageType("schema", type).getColumns().iterator();
        for (StoredColumn column : chunk.columns()) {
            ColumnDescriptor target = targets.next();
            ColumnChunkMetaData pages = column.describeAs(target);
            file.appendColumnChunk(target, column.bytes(pages.getTotalSize()), pages, null, null, null);
        }
    }
}
