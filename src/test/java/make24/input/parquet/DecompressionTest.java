package make24.input.parquet;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.airlift.compress.lz4.Lz4Compressor;
import io.airlift.compress.lz4.Lz4HadoopStreams;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Random;
import org.apache.parquet.format.CompressionCodec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The forms of a page that Spark writes, which no small file of another writer has. */
class DecompressionTest {
    private static byte[] page(int size) {
        byte[] page = new byte[size];
        Random random = new Random(1);
        for (int i = 0; i < size; i++) {
            page[i] = (byte) random.nextInt(4);
        }
        return page;
    }

    private static void assertUnpacksTo(byte[] page, CompressionCodec codec, ByteBuffer packed) {
        byte[] unpacked = new byte[page.length];
        Decompression.unpack(codec, packed, ByteBuffer.wrap(unpacked));
        assertArrayEquals(page, unpacked);
    }

    /** Levels 20, 21 and 22 ask for windows of 2 to these powers. */
    @ParameterizedTest
    @ValueSource(ints = {25, 26, 27})
    void zstdMayAskForAnyWindow(int windowLog) throws IOException {
        byte[] page = page(5 << 20);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream zstd = new ZstdOutputStream(packed)) {
            zstd.write(page);
        }
        byte[] frame = packed.toByteArray();
        assertEquals(0, frame[4] & 0x20, "the frame states a window");
        frame[5] = (byte) ((windowLog - 10) << 3);
        assertUnpacksTo(page, CompressionCodec.ZSTD, ByteBuffer.wrap(frame));
    }

    @Test
    void olderLz4MayBeInHadoopsBlocksOrBare() throws IOException {
        byte[] page = page(600_000);
        ByteArrayOutputStream blocks = new ByteArrayOutputStream();
        try (OutputStream lz4 = new Lz4HadoopStreams().createOutputStream(blocks)) {
            lz4.write(page);
        }
        assertUnpacksTo(page, CompressionCodec.LZ4, ByteBuffer.wrap(blocks.toByteArray()));
        ByteBuffer bare = ByteBuffer.allocate(2 * page.length);
        new Lz4Compressor().compress(ByteBuffer.wrap(page), bare);
        assertUnpacksTo(page, CompressionCodec.LZ4, bare.flip());
    }
}
