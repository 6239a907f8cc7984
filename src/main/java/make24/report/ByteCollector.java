package make24.report;

import java.io.OutputStream;
import java.util.Arrays;

/**
 * The bytes of a report's next records, for one thread. Unlike {@link java.io.ByteArrayOutputStream} it takes no lock,
 * which would cost more than writing a short cell.
 */
public abstract class ByteCollector extends OutputStream {
    protected static final int ASCII = 128;

    private static final int USUAL_CAPACITY = 1 << 16;

    protected byte[] bytes = new byte[USUAL_CAPACITY];
    protected int size;

    @Override
    public final void write(int b) {
        reserve(1);
        bytes[size++] = (byte) b;
    }

    @Override
    public final void write(byte[] more) {
        write(more, 0, more.length);
    }

    @Override
    public final void write(byte[] more, int offset, int length) {
        reserve(length);
        System.arraycopy(more, offset, bytes, size, length);
        size += length;
    }

    /** Adds the text if the table allows each of its characters, and says whether it did. */
    protected final boolean copies(String text, boolean[] allowedAscii) {
        int length = text.length();
        reserve(length);
        byte[] out = bytes;
        int start = size;
        for (int i = 0; i < length; i++) {
            char c = text.charAt(i);
            if (c >= ASCII || !allowedAscii[c]) {
                return false;
            }
            out[start + i] = (byte) c;
        }
        size += length;
        return true;
    }

    /** Where the next byte will go. */
    public final int mark() {
        return size;
    }

    /** A copy of what was written since the {@link #mark}. */
    public final byte[] since(int mark) {
        return Arrays.copyOfRange(bytes, mark, size);
    }

    /** Hands over what was collected, and starts again. The room that one huge record took is given back. */
    public final byte[] take() {
        byte[] taken = since(0);
        size = 0;
        if (bytes.length > 16 * USUAL_CAPACITY) {
            bytes = new byte[USUAL_CAPACITY];
        }
        return taken;
    }

    /** Makes room for so many more bytes. */
    protected final void reserve(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, size + more + Math.max(size / 2, USUAL_CAPACITY));
        }
    }
}
