package make24.report.parquet;

import io.airlift.compress.snappy.SnappyCompressor;
import java.io.DataInputStream;
import java.io.IOException;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory.BytesInputCompressor;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/** Compresses pages without native code. */
final class Snappy implements BytesInputCompressor {
    private final SnappyCompressor compressor = new SnappyCompressor();
    /** The library copies each result before it asks for the next. */
    private byte[] packed = {};

    @Override
    public BytesInput compress(BytesInput page) throws IOException {
        byte[] plain = new byte[Math.toIntExact(page.size())];
        new DataInputStream(page.toInputStream()).readFully(plain);
        if (packed.length < compressor.maxCompressedLength(plain.length)) {
            packed = new byte[compressor.maxCompressedLength(plain.length)];
        }
        return BytesInput.from(packed, 0, compressor.compress(plain, 0, plain.length, packed, 0, packed.length));
    }

    @Override
    public CompressionCodecName getCodecName() {
        return CompressionCodecName.SNAPPY;
    }

    @Override
    public void release() {}
}
