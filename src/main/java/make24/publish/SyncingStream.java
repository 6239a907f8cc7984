package make24.publish;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.apache.commons.io.output.ProxyOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes a file while the disk catches up in the background, so that the last sync has little to wait for. */
final class SyncingStream extends ProxyOutputStream {
    private static final long BYTES_BETWEEN_SYNCS = 8 << 20;

    private final FileChannel channel;
    private long unsynced;
    private @Nullable FutureTask<Boolean> background;

    SyncingStream(FileChannel channel) {
        super(Channels.newOutputStream(channel));
        this.channel = channel;
    }

    /** Returns once all that was written is on the disk. */
    void sync() throws IOException {
        awaitBackground();
        channel.force(true);
    }

    @Override
    protected void afterWrite(int count) throws IOException {
        unsynced += count;
        if (unsynced >= BYTES_BETWEEN_SYNCS && (background == null || background.isDone())) {
            awaitBackground();
            unsynced = 0;
            background = new FutureTask<>(() -> {
                channel.force(false);
                return true;
            });
            Thread thread = new Thread(background, "sync");
            thread.setDaemon(true);
            thread.start();
        }
    }

    /** The system reports a lost write to one sync only, so no sync's failure may go unseen. */
    private void awaitBackground() throws IOException {
        try {
            if (background != null) {
                background.get();
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }
}
