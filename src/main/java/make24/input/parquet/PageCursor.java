package make24.input.parquet;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;

/** Steps through the pages of one column in one row group, as they are stored. */
final class PageCursor {
    private static final int HEADER_BUFFER = 1 << 10;

    private final FileBytes file;
    private PageHeader header = new PageHeader();
    private long end;
    private long valuesLeft;
    private final PageBuffer packed = new PageBuffer();

    PageCursor(FileBytes file) {
        this.file = file;
    }

    static long firstPage(ColumnMetaData chunk) {
        long dictionary = chunk.getDictionary_page_offset();
        return dictionary > 0 ? Math.min(dictionary, chunk.getData_page_offset()) : chunk.getData_page_offset();
    }

    /** Goes to before the first page. */
    void start(ColumnMetaData chunk) {
        end = firstPage(chunk);
        valuesLeft = chunk.getNum_values();
    }

    boolean hasNext() {
        return valuesLeft > 0;
    }

    PageHeader next() throws IOException {
        FileBytes.Cursor bytes = file.from(end, HEADER_BUFFER);
        header = Thrift.read(new PageHeader(), bytes, file.size() - end);
        int size = header.getCompressed_page_size();
        end = bytes.position() + size;
        valuesLeft -= values();
        Damage.unless(size >= 0 && end <= file.size() && values() >= 0 && valuesLeft >= 0);
        return header;
    }

    /** How many values and nulls the page has. A dictionary has none. */
    int values() {
        if (header.getType() == PageType.DATA_PAGE_V2) {
            return header.getData_page_header_v2().getNum_values();
        }
        return header.getType() == PageType.DATA_PAGE
                ? header.getData_page_header().getNum_values()
                : 0;
    }

    /** The position after the page. */
    long end() {
        return end;
    }

    /** The bytes after the header, which are valid until the next call. A checksum is compared. */
    ByteBuffer body() throws IOException {
        int size = header.getCompressed_page_size();
        byte[] body = packed.atLeast(size);
        file.read(end - size, body, size);
        if (header.isSetCrc()) {
            CRC32 checksum = new CRC32();
            checksum.update(body, 0, size);
            Damage.unless((int) checksum.getValue() == header.getCrc());
        }
        return ByteBuffer.wrap(body, 0, size);
    }
}
