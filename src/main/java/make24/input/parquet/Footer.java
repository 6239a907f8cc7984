package make24.input.parquet;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.List;
import make24.input.shared.InputException;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Util;
import org.apache.parquet.format.converter.ParquetMetadataConverter;
import org.apache.parquet.schema.MessageType;

/** What the end of a Parquet file says about the rest. */
record Footer(MessageType schema, List<RowGroup> rowGroups, long rows) {
    private static final int MAGIC_BYTES = 4;
    /** The footer's length, and the magic word. */
    private static final int TAIL_BYTES = 8;

    static Footer read(FileChannel file) throws IOException {
        long tailStart = file.size() - TAIL_BYTES;
        if (tailStart < MAGIC_BYTES) {
            throw cutShort();
        }
        byte[] tail = from(file, tailStart).readNBytes(TAIL_BYTES);
        String magic = new String(tail, MAGIC_BYTES, MAGIC_BYTES, StandardCharsets.ISO_8859_1);
        int length = ByteBuffer.wrap(tail).order(ByteOrder.LITTLE_ENDIAN).getInt();
        if (!magic.equals("PAR1") || length <= 0 || length > tailStart - MAGIC_BYTES) {
            throw cutShort();
        }
        byte[] encoded = from(file, tailStart - length).readNBytes(length);
        FileMetaData metadata;
        Footer footer;
        try {
            metadata = Util.readFileMetaData(new ByteArrayInputStream(encoded), length);
            footer = of(metadata);
        } catch (IOException | RuntimeException e) {
            throw damaged();
        }
        if (metadata.isSetEncryption_algorithm()) {
            throw new InputException("this Parquet file is encrypted; save it without encryption");
        }
        return footer;
    }

    /** A stream that shares the file's position, and must not be closed. */
    static InputStream from(FileChannel file, long position) throws IOException {
        return Channels.newInputStream(file.position(position));
    }

    private static Footer of(FileMetaData metadata) throws IOException {
        List<RowGroup> rowGroups = metadata.getRow_groups();
        long rows = 0;
        for (RowGroup group : rowGroups) {
            rows += group.getNum_rows();
        }
        if (rows != metadata.getNum_rows()) {
            throw damaged();
        }
        // Only the schema is converted: the statistics of every row group would take time and memory.
        metadata.setRow_groups(List.of());
        MessageType schema = new ParquetMetadataConverter()
                .fromParquetMetadata(metadata)
                .getFileMetaData()
                .getSchema();
        return new Footer(schema, rowGroups, rows);
    }

    private static InputException cutShort() {
        return new InputException("this Parquet file is cut short or damaged: it does not end with a footer");
    }

    private static InputException damaged() {
        return new InputException("this Parquet file is damaged: its footer cannot be read");
    }
}
