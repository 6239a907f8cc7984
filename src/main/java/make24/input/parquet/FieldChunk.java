package make24.input.parquet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import make24.table.LazyCells;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/**
 * One field's cells in one row group. Rows are handed out with {@link Slice}s of it in place of their cells, so a field
 * that nobody asks for is never decoded, and a Parquet report can copy it as it is stored.
 *
 * <p>Pages can only be decoded in order. The thread that asks for a slice therefore also decodes the slices before it,
 * and leaves them for the threads that have their rows. Other fields are decoded meanwhile.
 */
public final class FieldChunk {
    private final StoredField field;
    private final List<ColumnMetaData> columns;
    private final long firstLine;
    private final long rows;
    private final long declaredCellCharacters;
    private final Queue<Slice> undecoded = new ConcurrentLinkedQueue<>();
    private @Nullable FieldReader reader;
    private @Nullable IOException failure;

    FieldChunk(StoredField field, RowGroup group, long firstLine) {
        this(field, field.columnsIn(group), firstLine, group.getNum_rows());
    }

    private FieldChunk(StoredField field, List<ColumnMetaData> columns, long firstLine, long rows) {
        this.field = field;
        this.columns = columns;
        this.firstLine = firstLine;
        this.rows = rows;
        double characters = 0;
        for (ColumnMetaData column : columns) {
            characters += (double) column.getNum_values() * FieldReader.VALUE_CHARACTERS
                    + Math.max(0, column.getTotal_uncompressed_size());
        }
        declaredCellCharacters = (int) (characters / rows);
    }

    public Type type() {
        return field.type();
    }

    public long firstLine() {
        return firstLine;
    }

    public long rows() {
        return rows;
    }

    /** The columns that store the field, in the order of its type. */
    public List<StoredColumn> columns() {
        return columns.stream()
                .map(column -> new StoredColumn(field.file(), column, field.writer(), firstLine))
                .toList();
    }

    /** Takes cells in their order. */
    public interface CellSink {
        void accept(@Nullable Object cell) throws IOException;
    }

    /** Decodes the first cells once more, apart from the slices that rows hold. */
    public void readAgain(long count, CellSink sink) throws IOException {
        FieldChunk again = new FieldChunk(field.withOwnReaders(), columns, firstLine, rows);
        for (long line = firstLine; line < firstLine + count; line++) {
            sink.accept(again.slice(line, 1).at(line));
        }
        if (again.reader != null) {
            again.reader.release();
        }
    }

    /** About how much text a cell holds. The footer understates it where a dictionary holds long texts. */
    long cellCharacters() {
        return Math.max(declaredCellCharacters, field.lastCellCharacters());
    }

    /** Each slice must start where the one before ended. */
    Slice slice(long line, int count) {
        Slice slice = new Slice(line, count);
        undecoded.add(slice);
        return slice;
    }

    /** The cells of some consecutive rows. */
    public final class Slice extends LazyCells {
        private final long start;
        private final int count;
        private volatile @Nullable Object @Nullable [] cells;

        private Slice(long start, int count) {
            this.start = start;
            this.count = count;
        }

        public FieldChunk chunk() {
            return FieldChunk.this;
        }

        @Override
        public @Nullable Object at(long line) {
            @Nullable Object[] known = cells;
            return (known != null ? known : decodeThrough(this))[(int) (line - start)];
        }
    }

    private synchronized @Nullable Object[] decodeThrough(Slice wanted) {
        while (wanted.cells == null) {
            if (failure != null) {
                throw new UncheckedIOException(field.file().named(failure));
            }
            decode(undecoded.remove());
        }
        return wanted.cells;
    }

    /** A later row group has begun, so all slices have been cut. They are decoded first, as rows may yet ask. */
    synchronized @Nullable FieldReader giveUpReader() {
        while (failure == null && !undecoded.isEmpty()) {
            decode(undecoded.remove());
        }
        FieldReader free = reader;
        reader = null;
        return free;
    }

    private void decode(Slice slice) {
        @Nullable Object[] cells = new Object[slice.count];
        int row = 0;
        try {
            if (reader == null) {
                reader = field.readerFor(this);
                reader.start(columns);
            }
            FieldReader decoder = reader;
            long before = decoder.charactersRead();
            for (; row < cells.length; row++) {
                cells[row] = decoder.next(slice.start + row);
            }
            field.noteCellCharacters((decoder.charactersRead() - before) / cells.length);
            if (slice.start + slice.count == firstLine + rows) {
                Damage.unless(decoder.isUsedUp());
                decoder.release();
            }
            slice.cells = cells;
        } catch (IOException e) {
            failure = e;
        } catch (RuntimeException e) {
            failure = Damage.explain(e, slice.start + Math.min(row, cells.length - 1));
        }
    }
}
