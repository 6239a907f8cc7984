package make24.input.parquet;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesReader;

/**
 * Checks the counts inside an unpacked page. The library's decoders allocate whatever a count says, so one damaged byte
 * could ask for gigabytes.
 *
 * @param count how many values and nulls the page has
 */
record PageCheck(int count) {
    /** Writers pad a page's last run, and some leave out the bytes of that padding. */
    private static final int MOST_PADDING = 2048;
    /** Values of no bits take no bytes, so nothing else bounds their run. */
    private static final int LONGEST_EMPTY_RUN = 1 << 22;
    /** Writers use from 128 to 2,048. */
    private static final int LARGEST_DELTA_BLOCK = 1 << 16;

    /** Moves past so many bytes, and gives them. */
    static ByteBuffer take(ByteBuffer bytes, int length) {
        ByteBuffer taken = bytes.slice(bytes.position(), length);
        bytes.position(bytes.position() + length);
        return taken;
    }

    /** Moves past the levels of a version 1 page. */
    void passLevels(ByteBuffer page, Encoding encoding, int highest) {
        if (highest > 0 && encoding == Encoding.RLE) {
            levels(take(page, Integer.reverseBytes(page.getInt())), highest);
        } else {
            take(page, Math.toIntExact(((long) count * BytesUtils.getWidthFromMaxInt(highest) + 7) / Byte.SIZE));
        }
    }

    void levels(ByteBuffer levels, int highest) {
        if (highest > 0) {
            runs(levels, BytesUtils.getWidthFromMaxInt(highest));
        }
    }

    void values(ByteBuffer values, Encoding encoding) {
        if (!values.hasRemaining()) {
            return;
        }
        if (encoding.usesDictionary()) {
            runs(values, Byte.toUnsignedInt(values.get()));
        } else if (encoding == Encoding.RLE) {
            passLevels(values, encoding, 1);
        } else if (encoding == Encoding.DELTA_BINARY_PACKED || encoding == Encoding.DELTA_LENGTH_BYTE_ARRAY) {
            deltas(values);
        } else if (encoding == Encoding.DELTA_BYTE_ARRAY) {
            prefixes(values);
        }
    }

    /** A run is one repeated value, or else groups of eight packed values. Its header's lowest bit says which. */
    private void runs(ByteBuffer bytes, int width) {
        for (long seen = 0; seen < count && bytes.hasRemaining(); ) {
            long header = varint(bytes);
            boolean isPacked = (header & 1) == 1;
            long values = isPacked ? (header >> 1) * 8 : header >> 1;
            long length = ((isPacked ? values : 1) * width + 7) / Byte.SIZE;
            if (isPacked) {
                long most = width == 0 ? LONGEST_EMPTY_RUN : (long) Byte.SIZE * bytes.remaining() / width;
                Damage.unless(values <= Math.min(count, most) + MOST_PADDING);
            }
            bytes.position(bytes.position() + (int) Math.min(length, bytes.remaining()));
            seen += values;
        }
    }

    /** Checks the header of packed differences, and gives their number. Each block of them takes some bytes. */
    private long deltas(ByteBuffer from) {
        ByteBuffer bytes = from.duplicate();
        long blockSize = varint(bytes);
        long parts = varint(bytes);
        long values = varint(bytes);
        Damage.unless(blockSize <= LARGEST_DELTA_BLOCK
                && parts <= blockSize
                && values <= Math.min(count, 1 + blockSize * bytes.remaining()));
        return values;
    }

    /** Each text starts with so many bytes of the one before, which cannot be longer than the page. */
    private void prefixes(ByteBuffer bytes) {
        long values = deltas(bytes);
        ByteBufferInputStream stream = ByteBufferInputStream.wrap(bytes.slice());
        ValuesReader lengths = new DeltaBinaryPackingValuesReader();
        try {
            lengths.initFromPage(count, stream);
        } catch (IOException endsEarly) {
            throw new Damage();
        }
        for (long i = 0; i < values; i++) {
            Damage.unless(lengths.readInteger() <= bytes.remaining());
        }
        deltas(bytes.position(bytes.position() + (int) stream.position()));
    }

    /** Seven bits a byte, lowest first, up to 32 bits in all. */
    private static long varint(ByteBuffer bytes) {
        long value = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 7) {
            byte next = bytes.get();
            value |= (next & 0x7fL) << shift;
            if (next >= 0) {
                Damage.unless(value >> Integer.SIZE == 0);
                return value;
            }
        }
        throw new Damage();
    }
}
