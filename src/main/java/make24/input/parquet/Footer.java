package make24.input.parquet;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import make24.input.shared.InputException;
import make24.parquet.RecordShape;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.converter.ParquetMetadataConverter;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/**
 * What the end of a Parquet file says about the rest.
 *
 * @param rowGroups those that have rows
 * @param writer the program that wrote the file
 */
record Footer(
        MessageType schema,
        RecordShape shape,
        List<RowGroup> rowGroups,
        long rows,
        @Nullable String writer) {
    private static final int MAGIC_BYTES = 4;
    /** The footer's length, and the magic word. */
    private static final int TAIL_BYTES = 8;
    /** {@code PAR1PAR1}: the end of one file and the start of the next. */
    private static final long SEAM = 0x50415231_50415231L;

    static Footer read(FileBytes file) throws IOException {
        long tailStart = file.size() - TAIL_BYTES;
        if (tailStart < MAGIC_BYTES) {
            throw cutShort();
        }
        byte[] tail = new byte[TAIL_BYTES];
        file.read(tailStart, tail, TAIL_BYTES);
        String magic = new String(tail, MAGIC_BYTES, MAGIC_BYTES, StandardCharsets.ISO_8859_1);
        int length = BytesUtils.readIntLittleEndian(tail, 0);
        if (!magic.equals("PAR1") || length <= 0 || length > tailStart - MAGIC_BYTES) {
            throw cutShort();
        }
        long start = tailStart - length;
        try {
            Footer footer = of(Thrift.read(new FileMetaData(), file.from(start, length), length));
            requireOneFile(file, start - footer.endOfPages());
            return footer;
        } catch (RuntimeException e) {
            throw new InputException("this Parquet file is damaged: its footer cannot be read");
        }
    }

    private static Footer of(FileMetaData metadata) throws IOException {
        if (metadata.isSetEncryption_algorithm()) {
            throw new InputException("this Parquet file is encrypted; save it without encryption");
        }
        List<RowGroup> rowGroups = metadata.getRow_groups();
        rowGroups.removeIf(group -> group.getNum_rows() == 0);
        // Only the schema is converted: the statistics of every row group would take time and memory.
        metadata.setRow_groups(List.of());
        MessageType schema = new ParquetMetadataConverter()
                .fromParquetMetadata(metadata)
                .getFileMetaData()
                .getSchema();
        RecordShape shape = new RecordShape(schema);
        long rows = 0;
        for (RowGroup group : rowGroups) {
            requireReadable(group, shape.columns());
            rows = Math.addExact(rows, group.getNum_rows());
        }
        Damage.unless(rows == metadata.getNum_rows());
        return new Footer(schema, shape, rowGroups, rows, metadata.getCreated_by());
    }

    private static void requireReadable(RowGroup group, List<ColumnDescriptor> columns) throws InputException {
        Damage.unless(group.getNum_rows() > 0 && group.getColumnsSize() == columns.size());
        for (int column = 0; column < columns.size(); column++) {
            ColumnChunk chunk = group.getColumns().get(column);
            ColumnMetaData stored = chunk.getMeta_data();
            Decompression.require(stored.getCodec());
            Damage.unless(stored.getPath_in_schema()
                            .equals(List.of(columns.get(column).getPath()))
                    && stored.getNum_values() >= group.getNum_rows());
        }
    }

    /** Where the last page ends, counted from the start of the file that this footer was written for. */
    private long endOfPages() {
        long end = MAGIC_BYTES;
        for (RowGroup group : rowGroups) {
            for (ColumnChunk chunk : group.getColumns()) {
                ColumnMetaData stored = chunk.getMeta_data();
                end = Math.max(end, PageCursor.firstPage(stored) + stored.getTotal_compressed_size());
            }
        }
        return end;
    }

    /**
     * Only indexes lie between a file's last page and its footer. If other files were put in front, as by {@code cat},
     * that gap seems longer by their size, and so the first seam lies no further into the file than the gap is long.
     */
    private static void requireOneFile(FileBytes file, long gap) throws IOException {
        long searched = gap + MAGIC_BYTES;
        InputStream bytes = file.from(0, Math.max(1, searched));
        long last = 0;
        for (long at = 0; at < searched; at++) {
            last = last << Byte.SIZE | bytes.read();
            if (last == SEAM && hasFooterBefore(file, at + 1 - MAGIC_BYTES)) {
                throw new InputException("this is several Parquet files joined into one; give them as separate inputs");
            }
        }
    }

    /** Tells a seam from a cell that holds the same letters. */
    private static boolean hasFooterBefore(FileBytes file, long end) throws IOException {
        byte[] tail = new byte[Integer.BYTES];
        file.read(end - TAIL_BYTES, tail, tail.length);
        int length = BytesUtils.readIntLittleEndian(tail, 0);
        try {
            Damage.unless(length > 0 && length < end - TAIL_BYTES);
            Thrift.read(new FileMetaData(), file.from(end - TAIL_BYTES - length, length), length);
            return true;
        } catch (Damage notAFooter) {
            return false;
        }
    }

    private static InputException cutShort() {
        return new InputException("this Parquet file is cut short or damaged: it does not end with a footer");
    }
}
