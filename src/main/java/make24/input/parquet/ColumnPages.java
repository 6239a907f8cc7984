package make24.input.parquet;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.zip.CRC32;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DataPageV2;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/**
 * One column's pages, read when they are needed. The library's own reader loads a row group whole, and some writers
 * put a million rows into one.
 */
final class ColumnPages implements PageReader {
    /** More than any of the codecs reaches: zstd needs four bytes for each 128 KB. */
    private static final long HIGHEST_RATIO = 1 << 15;

    private static final int HEADER_BUFFER = 1 << 10;
    private static final int READ_BYTES = 1 << 18;

    private final FileChannel file;
    private final Decompression decompression;
    private ColumnMetaData chunk = new ColumnMetaData();
    private long position;
    private long valuesLeft;
    // A page can have 100 MB, so these are kept from one row group to the next.
    private byte[] packed = {};
    private byte[] unpacked = {};

    ColumnPages(FileChannel file, Decompression decompression) {
        this.file = file;
        this.decompression = decompression;
    }

    /** Turns to this column's part of a row group. */
    void start(ColumnMetaData next) {
        chunk = next;
        long dictionary = chunk.getDictionary_page_offset();
        position = dictionary > 0 ? Math.min(dictionary, chunk.getData_page_offset()) : chunk.getData_page_offset();
        valuesLeft = chunk.getNum_values();
    }

    @Override
    public long getTotalValueCount() {
        return chunk.getNum_values();
    }

    @Override
    public @Nullable DictionaryPage readDictionaryPage() {
        try {
            long start = position;
            PageHeader header = readHeader();
            if (header.getType() != PageType.DICTIONARY_PAGE) {
                position = start;
                return null;
            }
            DictionaryPageHeader dictionary = header.getDictionary_page_header();
            byte[] bytes = new byte[header.getUncompressed_page_size()];
            expect(dictionary.getNum_values() <= bytes.length);
            decompression.unpack(chunk.getCodec(), readBody(header), ByteBuffer.wrap(bytes));
            return new DictionaryPage(
                    BytesInput.from(bytes), dictionary.getNum_values(), encoding(dictionary.getEncoding()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public DataPage readPage() {
        try {
            PageHeader header = readHeader();
            DataPage page = header.getType() == PageType.DATA_PAGE_V2 ? version2(header) : version1(header);
            valuesLeft -= page.getValueCount();
            expect(page.getValueCount() >= 0 && valuesLeft >= 0);
            return page.getValueCount() == 0 ? readPage() : page;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private DataPage version1(PageHeader header) throws IOException {
        DataPageHeader page = header.getData_page_header();
        int size = header.getUncompressed_page_size();
        return new DataPageV1(
                unpack(chunk.getCodec(), readBody(header), size),
                page.getNum_values(),
                size,
                null,
                encoding(page.getRepetition_level_encoding()),
                encoding(page.getDefinition_level_encoding()),
                encoding(page.getEncoding()));
    }

    /** Here the levels come first, and are never compressed. */
    private DataPage version2(PageHeader header) throws IOException {
        DataPageHeaderV2 page = header.getData_page_header_v2();
        int repetitions = page.getRepetition_levels_byte_length();
        int definitions = page.getDefinition_levels_byte_length();
        ByteBuffer values = readBody(header).position(repetitions + definitions);
        CompressionCodec codec = page.isIs_compressed() ? chunk.getCodec() : CompressionCodec.UNCOMPRESSED;
        return DataPageV2.uncompressed(
                page.getNum_rows(),
                page.getNum_nulls(),
                page.getNum_values(),
                BytesInput.from(packed, 0, repetitions),
                BytesInput.from(packed, repetitions, definitions),
                encoding(page.getEncoding()),
                unpack(codec, values, header.getUncompressed_page_size() - repetitions - definitions),
                null);
    }

    private PageHeader readHeader() throws IOException {
        BoundedInputStream counted = BoundedInputStream.builder()
                .setInputStream(new BufferedInputStream(Footer.from(file, position), HEADER_BUFFER))
                .get();
        PageHeader header = Util.readPageHeader(counted);
        position += counted.getCount();
        int size = header.getCompressed_page_size();
        expect(size >= 0 && size <= file.size() - position);
        expect(header.getUncompressed_page_size() <= size * HIGHEST_RATIO);
        return header;
    }

    private ByteBuffer readBody(PageHeader header) throws IOException {
        int size = header.getCompressed_page_size();
        packed = atLeast(packed, size);
        // A channel reads through a native buffer as large as the request, and each thread keeps its own.
        for (int done = 0; done < size; ) {
            int count = file.read(ByteBuffer.wrap(packed, done, Math.min(size - done, READ_BYTES)), position + done);
            expect(count > 0);
            done += count;
        }
        position += size;
        if (header.isSetCrc()) {
            CRC32 checksum = new CRC32();
            checksum.update(packed, 0, size);
            expect((int) checksum.getValue() == header.getCrc());
        }
        return ByteBuffer.wrap(packed, 0, size);
    }

    private BytesInput unpack(CompressionCodec codec, ByteBuffer source, int size) throws IOException {
        if (codec == CompressionCodec.UNCOMPRESSED) {
            return BytesInput.from(source);
        }
        unpacked = atLeast(unpacked, size);
        decompression.unpack(codec, source, ByteBuffer.wrap(unpacked, 0, size));
        return BytesInput.from(ByteBuffer.wrap(unpacked, 0, size));
    }

    /** With room to spare, since the next page is often a little larger. */
    private static byte[] atLeast(byte[] buffer, int size) {
        return buffer.length >= size ? buffer : new byte[Math.addExact(size, size / 16)];
    }

    private static Encoding encoding(org.apache.parquet.format.Encoding stored) {
        return Encoding.valueOf(stored.name());
    }

    private static void expect(boolean sound) throws IOException {
        if (!sound) {
            throw new IOException("a page contradicts its header");
        }
    }
}
