package make24.input.parquet;

import java.util.ArrayList;
import java.util.List;
import make24.parquet.Nesting;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** One top-level field of a file, which is one cell of each row. A nested field is stored as several columns. */
final class StoredField {
    private final FileBytes file;
    private final Footer footer;
    private final int index;
    /** The chunk that began to be decoded last. */
    private @Nullable FieldChunk latest;

    private volatile long lastCellCharacters;

    StoredField(FileBytes file, Footer footer, int index) {
        this.file = file;
        this.footer = footer;
        this.index = index;
    }

    StoredField withOwnReaders() {
        return new StoredField(file, footer, index);
    }

    FileBytes file() {
        return file;
    }

    @Nullable
    String writer() {
        return footer.writer();
    }

    Type type() {
        return footer.schema().getType(index);
    }

    private Nesting nesting() {
        return footer.shape().root().fields().get(index);
    }

    List<ColumnMetaData> columnsIn(RowGroup group) {
        List<ColumnMetaData> chunks = new ArrayList<>();
        for (int column = nesting().firstColumn(); column < nesting().endColumn(); column++) {
            chunks.add(group.getColumns().get(column).getMeta_data());
        }
        return chunks;
    }

    /**
     * A reader for a chunk that is about to be decoded. A reader's buffers may have 100 MB, so it is taken over from an
     * earlier row group where possible.
     */
    FieldReader readerFor(FieldChunk chunk) {
        FieldChunk earlier = follow(chunk);
        FieldReader reader = earlier == null ? null : earlier.giveUpReader();
        if (reader != null) {
            return reader;
        }
        List<ColumnDescriptor> columns = footer.shape()
                .columns()
                .subList(nesting().firstColumn(), nesting().endColumn());
        return new FieldReader(nesting(), columns, file);
    }

    private synchronized @Nullable FieldChunk follow(FieldChunk chunk) {
        FieldChunk earlier = latest;
        if (earlier != null && earlier.firstLine() >= chunk.firstLine()) {
            return null;
        }
        latest = chunk;
        return earlier;
    }

    /** The mean size of the cells that were decoded last; 0 before any were. */
    long lastCellCharacters() {
        return lastCellCharacters;
    }

    void noteCellCharacters(long mean) {
        lastCellCharacters = mean;
    }
}
