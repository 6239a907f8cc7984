package make24.input.parquet;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import make24.input.shared.LateFault;
import org.jspecify.annotations.Nullable;

/**
 * A Parquet file's bytes, for any thread. Cells are decoded and columns copied after their rows were handed out, which
 * may be after the next file was opened. So there is nothing here to close: a small file is held in memory, and a
 * larger one is opened for each read.
 */
final class FileBytes {
    private static final int MOST_HELD_BYTES = 1 << 18;
    /** A channel reads through a native buffer as large as the request, and each thread keeps its own. */
    private static final int MOST_READ_BYTES = 1 << 18;

    private interface Source {
        void read(long position, byte[] target, int length) throws IOException;
    }

    private final @Nullable Path path;
    private final long size;
    private final Source source;

    /**
     * Takes over the channel. The path is null for standard input. A large temporary copy is left to the garbage
     * collector, which closes it.
     */
    FileBytes(FileChannel file, @Nullable Path path, boolean isCopy) throws IOException {
        this.path = path;
        size = file.size();
        if (size <= MOST_HELD_BYTES) {
            byte[] held = new byte[(int) size];
            try (file) {
                read(file, 0, held, held.length);
            }
            source = (position, target, length) -> System.arraycopy(held, (int) position, target, 0, length);
        } else if (path != null && !isCopy) {
            file.close();
            source = (position, target, length) -> {
                try (FileChannel again = FileChannel.open(path)) {
                    read(again, position, target, length);
                }
            };
        } else {
            source = (position, target, length) -> read(file, position, target, length);
        }
    }

    long size() {
        return size;
    }

    /** The fault, with this file's name. */
    IOException named(IOException fault) {
        return path == null ? fault : new LateFault(path, fault);
    }

    /** Fills the start of the target. */
    void read(long position, byte[] target, int length) throws IOException {
        Damage.unless(position >= 0 && length <= size - position);
        source.read(position, target, length);
    }

    private static void read(FileChannel file, long position, byte[] target, int length) throws IOException {
        for (int done = 0; done < length; ) {
            ByteBuffer room = ByteBuffer.wrap(target, done, Math.min(length - done, MOST_READ_BYTES));
            int count = file.read(room, position + done);
            if (count < 0) {
                throw new EOFException("the file became shorter while it was read");
            }
            done += count;
        }
    }

    /** The bytes from here on, read so many at a time. */
    Cursor from(long position, long bufferBytes) {
        return new Cursor(position, (int) Math.min(bufferBytes, MOST_READ_BYTES));
    }

    /** A stream that knows its position in the file. */
    final class Cursor extends InputStream {
        private final byte[] buffer;
        private long bufferStart;
        private int filled;
        private int taken;

        private Cursor(long position, int bufferBytes) {
            bufferStart = position;
            buffer = new byte[bufferBytes];
        }

        long position() {
            return bufferStart + taken;
        }

        void seek(long position) {
            bufferStart = position;
            filled = 0;
            taken = 0;
        }

        private boolean hasMore() throws IOException {
            if (taken == filled && position() < size) {
                seek(position());
                filled = (int) Math.min(buffer.length, size - bufferStart);
                FileBytes.this.read(bufferStart, buffer, filled);
            }
            return taken < filled;
        }

        @Override
        public int read() throws IOException {
            return hasMore() ? Byte.toUnsignedInt(buffer[taken++]) : -1;
        }

        @Override
        public int read(byte[] target, int offset, int length) throws IOException {
            if (length > 0 && !hasMore()) {
                return -1;
            }
            int count = Math.min(length, filled - taken);
            System.arraycopy(buffer, taken, target, offset, count);
            taken += count;
            return count;
        }
    }
}
