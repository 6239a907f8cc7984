package make24.input.parquet;

import java.lang.ref.WeakReference;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Room for one page at a time. DuckDB writes pages of up to 100 MB, and the heap would grow by several of those before
 * the old ones were collected. So a large array that is no longer needed goes to the next file or column.
 */
final class PageBuffer {
    private static final int LARGE = 4 << 20;
    private static final Queue<WeakReference<byte[]>> SPARE = new ConcurrentLinkedQueue<>();

    private byte[] bytes = {};

    /** What the array held before is lost. */
    byte[] atLeast(int size) {
        while (bytes.length < size) {
            WeakReference<byte[]> spare = size >= LARGE ? SPARE.poll() : null;
            // The next page is often a little larger.
            byte[] next = spare != null ? spare.get() : new byte[Math.addExact(size, size / 16)];
            bytes = next != null ? next : bytes;
        }
        return bytes;
    }

    void release() {
        if (bytes.length >= LARGE) {
            SPARE.add(new WeakReference<>(bytes));
        }
        bytes = new byte[0];
    }
}
