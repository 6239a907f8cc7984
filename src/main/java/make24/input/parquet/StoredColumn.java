package make24.input.parquet;

import java.io.IOException;
import java.util.EnumSet;
import java.util.Set;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.EncodingStats;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.converter.ParquetMetadataConverter;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.metadata.ColumnPath;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.DelegatingSeekableInputStream;
import org.apache.parquet.io.SeekableInputStream;
import org.jspecify.annotations.Nullable;

/** One column of one row group, in the form in which the library copies it to another file. */
public final class StoredColumn {
    private final FileBytes file;
    private final ColumnMetaData chunk;
    private final @Nullable String writer;
    private final long firstLine;

    StoredColumn(FileBytes file, ColumnMetaData chunk, @Nullable String writer, long firstLine) {
        this.file = file;
        this.chunk = chunk;
        this.writer = writer;
        this.firstLine = firstLine;
    }

    /**
     * Describes the pages, under the name that they are to get. Their headers and checksums are checked on the way, but
     * they are not unpacked.
     */
    public ColumnChunkMetaData describeAs(ColumnDescriptor column) throws IOException {
        try {
            return walkPages(column);
        } catch (RuntimeException e) {
            throw file.named(Damage.explain(e, firstLine));
        }
    }

    private ColumnChunkMetaData walkPages(ColumnDescriptor column) throws IOException {
        long start = PageCursor.firstPage(chunk);
        long firstData = start;
        Set<Encoding> encodings = EnumSet.of(Encoding.RLE);
        EncodingStats.Builder pagesByEncoding = new EncodingStats.Builder();
        PageCursor pages = new PageCursor(file);
        pages.start(chunk);
        while (pages.hasNext()) {
            PageHeader header = pages.next();
            if (header.isSetCrc()) {
                pages.body();
            }
            Encoding encoding = encodingOf(header);
            encodings.add(encoding);
            if (header.getType() == PageType.DICTIONARY_PAGE) {
                pagesByEncoding.addDictEncoding(encoding);
                firstData = pages.end();
            } else {
                pagesByEncoding.addDataEncoding(encoding);
            }
            if (header.getType() == PageType.DATA_PAGE_V2) {
                pagesByEncoding.withV2Pages();
            }
        }
        return ColumnChunkMetaData.get(
                ColumnPath.get(column.getPath()),
                column.getPrimitiveType(),
                CompressionCodecName.fromParquet(chunk.getCodec()),
                pagesByEncoding.build(),
                encodings,
                new ParquetMetadataConverter()
                        .fromParquetStatistics(writer, chunk.getStatistics(), column.getPrimitiveType()),
                firstData,
                firstData == start ? 0 : start,
                chunk.getNum_values(),
                pages.end() - start,
                chunk.getTotal_uncompressed_size());
    }

    private static Encoding encodingOf(PageHeader header) {
        return ColumnPages.encoding(
                switch (header.getType()) {
                    case DICTIONARY_PAGE -> header.getDictionary_page_header().getEncoding();
                    case DATA_PAGE -> header.getData_page_header().getEncoding();
                    case DATA_PAGE_V2 -> header.getData_page_header_v2().getEncoding();
                    case INDEX_PAGE -> throw new Damage();
                });
    }

    /** The whole file, buffered to suit a column of this size. */
    public SeekableInputStream bytes(long size) {
        FileBytes.Cursor cursor = file.from(0, size);
        return new DelegatingSeekableInputStream(cursor) {
            @Override
            public long getPos() {
                return cursor.position();
            }

            @Override
            public void seek(long position) {
                cursor.seek(position);
            }
        };
    }
}
