package make24.report.parquet;

import java.io.IOException;
import make24.parquet.RecordShape;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** One field's cells in one row group, held in memory as compressed pages until the group is complete. */
final class EncodedField {
    private final ColumnChunkPageWriteStore pages;
    private final ColumnWriteStore columns;
    private final CellShredder shredder;

    EncodedField(Type type, ParquetProperties properties, Snappy snappy) {
        MessageType schema = new MessageType("schema", type);
        pages = ColumnChunkPageWriteStore.builder()
                .withCompressorProvider(column -> snappy)
                .withSchema(schema)
                .withAllocator(properties.getAllocator())
                .build();
        columns = properties.newColumnWriteStore(schema, pages);
        shredder = new CellShredder(new RecordShape(schema), columns);
    }

    /** Adds the next row's cell, and says about how many bytes it has before encoding and compression. */
    long add(@Nullable Object cell) throws IOException {
        long bytes = shredder.write(cell);
        columns.endRecord();
        return bytes;
    }

    void writeTo(ParquetFileWriter file) throws IOException {
        columns.flush();
        pages.flushToFileWriter(file);
    }
}
