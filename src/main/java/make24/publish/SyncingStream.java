package make24.publish;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import org.apache.commons.io.output.ProxyOutputStream;

/** Writes a file while the disk catches up in the background, so that the last sync has little to wait for. */
final class SyncingStream extends ProxyOutputStream {
    private static final long BYTES_BETWEEN_SYNCS = 8 << 20;

    private final FileChannel channel;
    private final Background background = new Background();
    private long unsynced;

    SyncingStream(FileChannel channel) {
        super(Channels.newOutputStream(channel));
        this.channel = channel;
    }

    /** Returns once all that was written is on the disk. */
    void sync() throws IOException {
        // The system reports a lost write to one sync only.
        background.await();
        channel.force(true);
    }

    @Override
    protected void afterWrite(int count) throws IOException {
        unsynced += count;
        if (unsynced >= BYTES_BETWEEN_SYNCS && background.isIdle()) {
            unsynced = 0;
            background.start(() -> {
                channel.force(false);
                return null;
            });
        }
    }
}
