package make24.report.parquet;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import make24.input.parquet.FieldChunk;
import make24.parquet.ParquetTypes;
import make24.table.Row;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Util;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Writes rows to a stream as a Parquet file. Where pages and row groups end depends only on the rows. */
final class ParquetFile {
    /** A smaller row group of an input is merged with its neighbours, as readers are slow on many small ones. */
    private static final long FEWEST_COPIED_ROWS = 1000;
    /** The footer describes each column of each row group, and is held in memory until the end. */
    private static final int MOST_COPIED_COLUMNS = 20_000;

    private final OutputStream out;
    private final StreamFile stream;
    private final List<Type> types;
    private final int storedColumns;
    private final ParquetProperties properties;
    private final ParquetFileWriter file;
    private final Snappy snappy = new Snappy();
    private @Nullable RowGroupDraft group;
    private long groupsWritten;
    private volatile boolean copying = true;

    ParquetFile(OutputStream out, List<Type> columns) throws IOException {
        this.out = out;
        stream = new StreamFile(out);
        types = columns;
        MessageType schema = new MessageType("schema", columns);
        storedColumns = schema.getPaths().size();
        properties = ParquetProperties.builder()
                .withMinRowCountForPageSizeCheck(1)
                .withStatisticsTruncateLength(ParquetProperties.DEFAULT_COLUMN_INDEX_TRUNCATE_LENGTH)
                .withSizeStatisticsEnabled(false)
                .build();
        file = new ParquetFileWriter(stream, schema, ParquetFileWriter.Mode.CREATE, 0, 0, null, properties);
        file.start();
    }

    /** Whether a cell of this field may never have to be decoded. Any thread may ask. */
    boolean mayCopy(FieldChunk chunk) {
        return copying && chunk.rows() >= FEWEST_COPIED_ROWS;
    }

    /** One cell for each column. */
    void write(@Nullable Object[] cells) throws IOException {
        write(cells, Row.NO_LINE);
    }

    /** Likewise, but a cell may be {@link Row#held held} for the row with this line. */
    void write(@Nullable Object[] cells, long line) throws IOException {
        if (group != null && !group.takes(cells, line)) {
            endGroup();
            // Rows are being dropped or repeated, and each further try would leave another stub of a row group.
            copying = false;
        }
        @Nullable FieldChunk[] copied = copiesStartedBy(cells, line);
        if (copied != null || group == null) {
            endGroup();
            group = new RowGroupDraft(
                    types,
                    copied != null ? copied : new FieldChunk[types.size()],
                    type -> new EncodedField(type, properties, snappy));
        }
        group.add(cells, line);
        if (group.isFull()) {
            endGroup();
        }
    }

    /** If the row is the first of an input's row group, the fields that can be copied from there. Else null. */
    private @Nullable FieldChunk @Nullable [] copiesStartedBy(@Nullable Object[] cells, long line) {
        @Nullable FieldChunk[] copied = null;
        for (int field = 0; field < cells.length; field++) {
            if (cells[field] instanceof FieldChunk.Slice slice
                    && slice.chunk().firstLine() == line
                    && mayCopy(slice.chunk())
                    && ParquetTypes.areStoredAlike(slice.chunk().type(), types.get(field))) {
                copied = copied != null ? copied : new FieldChunk[cells.length];
                copied[field] = slice.chunk();
            }
        }
        return copied;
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
            group.writeTo(file);
            group = null;
            if (++groupsWritten * storedColumns > MOST_COPIED_COLUMNS) {
                copying = false;
            }
        }
    }
}
