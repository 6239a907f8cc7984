package make24.report.parquet;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import make24.parquet.RecordShape;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Util;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Writes rows to a stream as a Parquet file. Where pages and row groups end depends only on the rows. */
final class ParquetFile {
    /** A row group is held in memory, compressed, until it is complete. */
    private static final long ROW_GROUP_BYTES = 32 << 20;

    private final OutputStream out;
    private final StreamFile stream;
    private final MessageType schema;
    private final RecordShape shape;
    private final ParquetProperties properties;
    private final ParquetFileWriter file;
    private final Snappy snappy = new Snappy();
    private @Nullable Group group;

    ParquetFile(OutputStream out, List<Type> columns) throws IOException {
        this.out = out;
        stream = new StreamFile(out);
        schema = new MessageType("schema", columns);
        shape = new RecordShape(schema);
        properties = ParquetProperties.builder()
                .withMinRowCountForPageSizeCheck(1)
                .withStatisticsTruncateLength(ParquetProperties.DEFAULT_COLUMN_INDEX_TRUNCATE_LENGTH)
                .withSizeStatisticsEnabled(false)
                .build();
        file = new ParquetFileWriter(
                stream, schema, ParquetFileWriter.Mode.CREATE, ROW_GROUP_BYTES, 0, null, properties);
        file.start();
    }

    /** One cell for each column. */
    void write(@Nullable Object[] cells) throws IOException {
        if (group == null) {
            group = new Group();
        }
        group.add(cells);
        if (group.shredder.bytes() >= ROW_GROUP_BYTES) {
            endGroup();
        }
    }

    void finish() throws IOException {
        endGroup();
        ByteArrayOutputStream ending = new ByteArrayOutputStream();
        stream.divert(ending);
        file.end(Map.of());
        writeMended(ending.toByteArray());
    }

    /** The library marks an INTERVAL column as one of nulls too, and DuckDB then reads nothing else from it. */
    private void writeMended(byte[] ending) throws IOException {
        int footerEnd = ending.length - Integer.BYTES - ParquetFileWriter.MAGIC.length;
        int footerStart = footerEnd - BytesUtils.readIntLittleEndian(ending, footerEnd);
        FileMetaData footer = Util.readFileMetaData(
                new ByteArrayInputStream(ending, footerStart, footerEnd - footerStart), Integer.MAX_VALUE);
        for (SchemaElement column : footer.getSchema()) {
            if (column.getConverted_type() == ConvertedType.INTERVAL) {
                column.unsetLogicalType();
            }
        }
        ByteArrayOutputStream mended = new ByteArrayOutputStream();
        Util.writeFileMetaData(footer, mended);
        out.write(ending, 0, footerStart);
        mended.writeTo(out);
        BytesUtils.writeIntLittleEndian(out, mended.size());
        out.write(ParquetFileWriter.MAGIC);
    }

    private void endGroup() throws IOException {
        if (group != null) {
            group.write();
            group = null;
        }
    }

    private final class Group {
        final ColumnChunkPageWriteStore pages = ColumnChunkPageWriteStore.builder()
                .withCompressorProvider(column -> snappy)
                .withSchema(schema)
                .withAllocator(properties.getAllocator())
                .build();
        final ColumnWriteStore columns = properties.newColumnWriteStore(schema, pages);
        final RowShredder shredder = new RowShredder(shape, columns);
        long rows;

        void add(@Nullable Object[] cells) throws IOException {
            shredder.write(cells);
            columns.endRecord();
            rows++;
        }

        void write() throws IOException {
            file.startBlock(rows);
            columns.flush();
            pages.flushToFileWriter(file);
            file.endBlock();
        }
    }
}
