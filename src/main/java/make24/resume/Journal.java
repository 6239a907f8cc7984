package make24.resume;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32C;
import make24.publish.Locations;
import make24.publish.WriteException;
import org.jspecify.annotations.Nullable;

/**
 * Records that outlive a killed run, in a hidden file beside a report whose lock the caller holds.
 *
 * <p>A record is its length, a checksum and its bytes. The first is a fingerprint of the work. Each checksum also
 * covers all records before it, and reading ends for good at the first that does not match.
 */
public final class Journal implements AutoCloseable {
    private static final int FRAME_BYTES = 2 * Integer.BYTES;
    private static final int LONGEST_RECORD = 8 << 20;
    private static final long SYNC_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final Path path;
    private final Fingerprint fingerprint;
    private @Nullable FileChannel channel;
    private boolean reading;
    private int lastChecksum;
    private long syncedAt = System.nanoTime();

    /** Opens what an earlier run left for the same work, and clears anything else. The work is hashed only if needed. */
    public Journal(Path report, Fingerprint fingerprint) throws IOException {
        this.path = Locations.beside(Locations.resolve(report), "journal");
        this.fingerprint = fingerprint;
        if (Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS) && Files.isWritable(path)) {
            channel = FileChannel.open(path, READ, WRITE, LinkOption.NOFOLLOW_LINKS);
            reading = true;
            if (Arrays.equals(next(), fingerprint.hash().getBytes(StandardCharsets.UTF_8))) {
                return;
            }
        }
        delete();
    }

    /** The earlier run's next record, or null when there are no more. */
    public byte @Nullable [] next() throws IOException {
        if (channel == null || !reading) {
            return null;
        }
        long start = channel.position();
        InputStream in = Channels.newInputStream(channel);
        ByteBuffer frame = ByteBuffer.wrap(in.readNBytes(FRAME_BYTES));
        int length = frame.remaining() == FRAME_BYTES ? frame.getInt() : 0;
        if (length > 0 && length <= LONGEST_RECORD) {
            byte[] record = in.readNBytes(length);
            int checksum = frame.getInt();
            if (record.length == length && checksum(record) == checksum) {
                lastChecksum = checksum;
                return record;
            }
        }
        reading = false;
        channel.truncate(start);
        return null;
    }

    /** Adds a record. It is dropped while earlier ones are still unread, as records stay in order. */
    public void append(byte[] record) throws IOException {
        if (reading) {
            return;
        }
        fingerprint.requireUnchanged();
        byte[] first = channel == null ? fingerprint.hash().getBytes(StandardCharsets.UTF_8) : null;
        try {
            if (channel == null) {
                channel = FileChannel.open(path, Set.of(CREATE_NEW, WRITE), ownerOnly());
            }
            if (first != null) {
                write(channel, first);
            }
            write(channel, record);
            if (System.nanoTime() - syncedAt > SYNC_NANOS) {
                channel.force(false);
                syncedAt = System.nanoTime();
            }
        } catch (IOException e) {
            throw new WriteException(path, e);
        }
    }

    /** Removes the file, once the reports are in place. */
    public void delete() throws IOException {
        close();
        channel = null;
        reading = false;
        lastChecksum = 0;
        Files.deleteIfExists(path);
    }

    @Override
    public void close() throws IOException {
        if (channel != null) {
            channel.close();
        }
    }

    private FileAttribute<?>[] ownerOnly() {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
                }
                : new FileAttribute<?>[0];
    }

    private void write(FileChannel file, byte[] record) throws IOException {
        lastChecksum = checksum(record);
        ByteBuffer framed = ByteBuffer.allocate(FRAME_BYTES + record.length);
        framed.putInt(record.length).putInt(lastChecksum).put(record).flip();
        while (framed.hasRemaining()) {
            file.write(framed);
        }
    }

    private int checksum(byte[] record) {
        CRC32C crc = new CRC32C();
        crc.update(ByteBuffer.allocate(Integer.BYTES).putInt(lastChecksum).array());
        crc.update(record);
        return (int) crc.getValue();
    }
}
