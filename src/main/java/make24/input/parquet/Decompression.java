package make24.input.parquet;

import io.airlift.compress.MalformedInputException;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import make24.input.shared.InputException;
import org.apache.parquet.format.CompressionCodec;

/** Unpacks pages, without native code. */
final class Decompression {
    /** The offset of the flags in a zstd frame. They follow its magic number. */
    private static final int ZSTD_FLAGS = 4;
    /** A frame with this flag states no window. */
    private static final int ZSTD_SINGLE_SEGMENT = 0x20;

    /** One for each thread, not each column: a decompressor has large buffers, and a file may have thousands of columns. */
    private static final ThreadLocal<ZstdDecompressor> ZSTD = ThreadLocal.withInitial(ZstdDecompressor::new);

    private Decompression() {}

    static void require(CompressionCodec codec) throws InputException {
        if (highestRatio(codec) == 0) {
            throw new InputException("this Parquet file is compressed with " + codec
                    + ", which make24 does not read; save it with snappy, zstd, gzip, lz4 or no compression");
        }
    }

    /** The most bytes that one packed byte can stand for. It is 0 for a codec that is not read. */
    static long highestRatio(CompressionCodec codec) {
        return switch (codec) {
            case UNCOMPRESSED -> 1;
            case SNAPPY -> 22;
            case LZ4, LZ4_RAW -> 255;
            case GZIP -> 1032;
            case ZSTD -> 1 << 15;
            case BROTLI, LZO -> 0;
        };
    }

    /** Fills the target exactly, or throws. Both buffers are backed by arrays. */
    static void unpack(CompressionCodec codec, ByteBuffer source, ByteBuffer target) {
        if (!target.hasRemaining()) {
            return;
        }
        switch (codec) {
            case UNCOMPRESSED -> target.put(source);
            case SNAPPY -> new SnappyDecompressor().decompress(source, target);
            case LZ4_RAW -> new Lz4Decompressor().decompress(source, target);
            case LZ4 -> olderLz4(source, target);
            case GZIP -> gunzip(source, target);
            case ZSTD -> zstd(source, target);
            case BROTLI, LZO -> throw new IllegalArgumentException(codec + " was to be refused");
        }
        Damage.unless(!target.hasRemaining());
    }

    /**
     * From level 20 on, a frame asks its reader to remember more than the 8 MB that the library allows. A page is
     * unpacked whole, so all of it is remembered anyway, and the request is set to the least.
     */
    private static void zstd(ByteBuffer source, ByteBuffer target) {
        int flags = source.position() + ZSTD_FLAGS;
        if ((source.get(flags) & ZSTD_SINGLE_SEGMENT) == 0) {
            source.put(flags + 1, (byte) 0);
        }
        ZSTD.get().decompress(source, target);
    }

    /** Under this one name, Spark writes blocks with their lengths in front, and fastparquet a bare block. */
    private static void olderLz4(ByteBuffer source, ByteBuffer target) {
        try {
            target.position(target.position() + unpackHadoopBlocks(source.slice(), target.slice()));
        } catch (MalformedInputException | Damage bare) {
            new Lz4Decompressor().decompress(source, target);
        }
    }

    /** Each block is its unpacked length, and then one or more packed parts, each after its own length. */
    private static int unpackHadoopBlocks(ByteBuffer source, ByteBuffer target) {
        while (target.hasRemaining()) {
            int end = target.position() + length(source, target.remaining());
            while (target.position() < end) {
                new Lz4Decompressor()
                        .decompress(PageCheck.take(source, length(source, source.remaining() - Integer.BYTES)), target);
            }
        }
        return target.position();
    }

    private static int length(ByteBuffer source, int most) {
        int length = source.remaining() < Integer.BYTES ? 0 : source.getInt();
        Damage.unless(length > 0 && length <= most);
        return length;
    }

    private static void gunzip(ByteBuffer source, ByteBuffer target) {
        InputStream packed =
                new ByteArrayInputStream(source.array(), source.arrayOffset() + source.position(), source.remaining());
        try (InputStream bytes = new GZIPInputStream(packed, 1 << 16)) {
            int count = bytes.readNBytes(target.array(), target.arrayOffset() + target.position(), target.remaining());
            target.position(target.position() + count);
            // Only at its end does the stream compare the checksum.
            Damage.unless(bytes.read() < 0);
        } catch (IOException e) {
            throw new Damage();
        }
    }
}
