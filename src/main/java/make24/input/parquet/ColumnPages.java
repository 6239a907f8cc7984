package make24.input.parquet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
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
import org.jspecify.annotations.Nullable;

/**
 * One column's pages, unpacked when they are needed. The library's own reader loads a row group whole, and some writers
 * put a million rows into one.
 */
final class ColumnPages implements PageReader {
    /** A larger page must be borne out by the footer. A few writers get the footer's sizes wrong. */
    private static final int UNQUESTIONED_BYTES = 4 << 20;

    private final ColumnDescriptor column;
    private final PageCursor pages;
    private ColumnMetaData chunk = new ColumnMetaData();
    private final PageBuffer unpacked = new PageBuffer();

    ColumnPages(ColumnDescriptor column, FileBytes file) {
        this.column = column;
        pages = new PageCursor(file);
    }

    /** Turns to this column's part of a row group. */
    void start(ColumnMetaData next) {
        chunk = next;
        pages.start(chunk);
    }

    /** Follows the last page that is wanted. */
    void release() {
        unpacked.release();
    }

    @Override
    public long getTotalValueCount() {
        return chunk.getNum_values();
    }

    @Override
    public @Nullable DictionaryPage readDictionaryPage() {
        try {
            PageHeader header = pages.next();
            if (header.getType() != PageType.DICTIONARY_PAGE) {
                pages.start(chunk);
                return null;
            }
            DictionaryPageHeader dictionary = header.getDictionary_page_header();
            ByteBuffer body = pages.body();
            byte[] bytes = new byte[credible(chunk.getCodec(), body, header.getUncompressed_page_size())];
            Damage.unless(dictionary.getNum_values() <= bytes.length);
            Decompression.unpack(chunk.getCodec(), body, ByteBuffer.wrap(bytes));
            return new DictionaryPage(
                    BytesInput.from(bytes), dictionary.getNum_values(), encoding(dictionary.getEncoding()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public DataPage readPage() {
        try {
            PageHeader header;
            do {
                header = pages.next();
            } while (pages.values() == 0);
            return header.getType() == PageType.DATA_PAGE_V2 ? version2(header) : version1(header);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private DataPage version1(PageHeader header) throws IOException {
        DataPageHeader page = header.getData_page_header();
        ByteBuffer bytes = unpack(chunk.getCodec(), pages.body(), header.getUncompressed_page_size());
        // Where a column has no levels, R's nanoparquet names an encoding for them that the library refuses.
        int mostRepetition = column.getMaxRepetitionLevel();
        int mostDefinition = column.getMaxDefinitionLevel();
        Encoding repetitions = mostRepetition == 0 ? Encoding.RLE : encoding(page.getRepetition_level_encoding());
        Encoding definitions = mostDefinition == 0 ? Encoding.RLE : encoding(page.getDefinition_level_encoding());
        Encoding values = encoding(page.getEncoding());
        PageCheck check = new PageCheck(page.getNum_values());
        ByteBuffer rest = bytes.duplicate();
        check.passLevels(rest, repetitions, mostRepetition);
        check.passLevels(rest, definitions, mostDefinition);
        check.values(rest, values);
        return new DataPageV1(
                BytesInput.from(bytes),
                page.getNum_values(),
                bytes.remaining(),
                null,
                repetitions,
                definitions,
                values);
    }

    /** Here the levels come first, and are never compressed. */
    private DataPage version2(PageHeader header) throws IOException {
        DataPageHeaderV2 page = header.getData_page_header_v2();
        ByteBuffer body = pages.body();
        ByteBuffer repetitions = PageCheck.take(body, page.getRepetition_levels_byte_length());
        ByteBuffer definitions = PageCheck.take(body, page.getDefinition_levels_byte_length());
        CompressionCodec codec = page.isIs_compressed() ? chunk.getCodec() : CompressionCodec.UNCOMPRESSED;
        ByteBuffer values = unpack(codec, body, header.getUncompressed_page_size() - body.position());
        PageCheck check = new PageCheck(page.getNum_values());
        check.levels(repetitions.duplicate(), column.getMaxRepetitionLevel());
        check.levels(definitions.duplicate(), column.getMaxDefinitionLevel());
        check.values(values.duplicate(), encoding(page.getEncoding()));
        return DataPageV2.uncompressed(
                page.getNum_rows(),
                page.getNum_nulls(),
                page.getNum_values(),
                BytesInput.from(repetitions),
                BytesInput.from(definitions),
                encoding(page.getEncoding()),
                BytesInput.from(values),
                null);
    }

    private ByteBuffer unpack(CompressionCodec codec, ByteBuffer source, int size) {
        if (codec == CompressionCodec.UNCOMPRESSED) {
            return source.slice();
        }
        byte[] room = unpacked.atLeast(credible(codec, source, size));
        Decompression.unpack(codec, source.slice(), ByteBuffer.wrap(room, 0, size));
        return ByteBuffer.wrap(room, 0, size);
    }

    /** The size that a page claims to unpack to, once it is safe to allocate. */
    private int credible(CompressionCodec codec, ByteBuffer source, int size) {
        Damage.unless(size >= 0
                && size <= source.remaining() * Decompression.highestRatio(codec)
                && size <= Math.max(UNQUESTIONED_BYTES, chunk.getTotal_uncompressed_size()));
        return size;
    }

    static Encoding encoding(org.apache.parquet.format.Encoding stored) {
        return Encoding.valueOf(stored.name());
    }
}
