package make24.input.parquet;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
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
    /** Readers have large buffers, so one that has finished its row group goes on to a later one. */
    private final Queue<FieldReader> idle = new ConcurrentLinkedQueue<>();

    private volatile long lastCellCharacters;

    StoredField(FileBytes file, Footer footer, int index) {
        this.file = file;
        this.footer = footer;
        this.index = index;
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

    /** A reader at the first row of these columns. */
    FieldReader startReading(List<ColumnMetaData> chunks) {
        FieldReader reader = idle.poll();
        if (reader == null) {
            List<ColumnDescriptor> columns = footer.shape()
                    .columns()
                    .subList(nesting().firstColumn(), nesting().endColumn());
            reader = new FieldReader(nesting(), columns, file);
        }
        reader.start(chunks);
        return reader;
    }

    void takeBack(FieldReader finished) {
        idle.add(finished);
    }

    /** The mean size of the cells that were decoded last; 0 before any were. */
    long lastCellCharacters() {
        return lastCellCharacters;
    }

    void noteCellCharacters(long mean) {
        lastCellCharacters = mean;
    }
}
