package make24.input.parquet;

import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import make24.input.shared.InputException;
import org.apache.parquet.format.CompressionCodec;
import org.jspecify.annotations.Nullable;

/** Unpacks the pages of one file, without native code. */
final class Decompression {
    private static final Set<CompressionCodec> CODECS = EnumSet.of(
            CompressionCodec.UNCOMPRESSED, CompressionCodec.SNAPPY, CompressionCodec.ZSTD, CompressionCodec.GZIP);

    private final SnappyDecompressor snappy = new SnappyDecompressor();
    private @Nullable ZstdDecompressor zstd;

    static void require(CompressionCodec codec) throws InputException {
        if (!CODECS.contains(codec)) {
            throw new InputException("this Parquet file is compressed with " + codec
                    + ", which make24 does not read; save it with snappy, zstd, gzip or no compression");
        }
    }

    /** Fills the target exactly, or throws. Both buffers are backed by arrays. */
    void unpack(CompressionCodec codec, ByteBuffer source, ByteBuffer target) throws IOException {
        if (!target.hasRemaining()) {
            return;
        }
        switch (codec) {
            case UNCOMPRESSED -> target.put(source);
            case SNAPPY -> snappy.decompress(source, target);
            case ZSTD -> zstd().decompress(source, target);
            case GZIP -> gunzip(source, target);
            default -> require(codec);
        }
        if (target.hasRemaining()) {
            throw new EOFException();
        }
    }

    private ZstdDecompressor zstd() {
        if (zstd == null) {
            zstd = new ZstdDecompressor();
        }
        return zstd;
    }

    private static void gunzip(ByteBuffer source, ByteBuffer target) throws IOException {
        InputStream packed =
                new ByteArrayInputStream(source.array(), source.arrayOffset() + source.position(), source.remaining());
        try (InputStream bytes = new GZIPInputStream(packed, 1 << 16)) {
            int count = bytes.readNBytes(target.array(), target.arrayOffset() + target.position(), target.remaining());
            target.position(target.position() + count);
            // Only at its end does the stream compare the checksum.
            if (bytes.read() >= 0) {
                throw new IOException("more bytes than the page has");
            }
        }
    }
}
