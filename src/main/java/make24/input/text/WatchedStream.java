package make24.input.text;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The bytes of a file or a pipe. It counts them, and tells when a read is about to wait. */
public final class WatchedStream extends FilterInputStream {
    private volatile long count;
    private @Nullable Runnable beforeWaiting;

    public WatchedStream(InputStream bytes) {
        super(bytes);
    }

    public void beforeWaiting(Runnable action) {
        beforeWaiting = action;
    }

    public long count() {
        return count;
    }

    @Override
    @SuppressWarnings("NonAtomicVolatileUpdate") // One thread reads at a time.
    public int read(byte[] buffer, int offset, int length) throws IOException {
        if (beforeWaiting != null && in.available() == 0) {
            beforeWaiting.run();
        }
        int read = in.read(buffer, offset, length);
        count += Math.max(0, read);
        return read;
    }
}
