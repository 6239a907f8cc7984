package make24.publish;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The next content of a file, written beside it.
 *
 * <p>The draft's name is fixed and the draft is itself the lock. So nothing stays behind after a run, the operating
 * system frees the lock of a killed one, and the next run finds what that left. Where there are no locks, a later run
 * takes the name over, and the earlier one notices before it publishes.
 */
final class Draft {
    private static final int ATTEMPTS = 5;

    private final Path destination;
    private final Path path;
    private final @Nullable Object identity;
    private final FileChannel channel;
    private final SyncingStream stream;
    private final Backup backup;
    private final Background inheriting = new Background();
    private @Nullable Object accessVersion;
    private boolean readOnly;
    private boolean published;

    private Draft(Path destination, Path path, @Nullable Object identity, FileChannel channel) {
        this.destination = destination;
        this.path = path;
        this.identity = identity;
        this.channel = channel;
        this.stream = new SyncingStream(channel);
        this.backup = new Backup(destination);
    }

    /** Starts a draft, or returns null if another run has one. */
    static @Nullable Draft start(Path destination) throws IOException {
        if (Files.isDirectory(destination)) {
            throw new FileSystemException(destination.toString(), null, "it is a folder");
        }
        Path path = Locations.beside(destination, "part");
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            boolean created = create(path, destination);
            FileChannel channel = null;
            try {
                Object before = identity(path);
                channel = FileChannel.open(path, StandardOpenOption.WRITE, NOFOLLOW_LINKS);
                if (isLockedElsewhere(channel)) {
                    return null;
                }
                // The file that was opened may have been published, or cleared, by the run that just let go of it.
                if (Objects.equals(before, identity(path))) {
                    if (created && channel.size() == 0) {
                        Draft draft = new Draft(destination, path, before, channel);
                        channel = null;
                        return draft;
                    }
                    clearKilledRun(path, destination);
                }
            } catch (NoSuchFileException justPublishedOrCleared) {
                // Try again.
            } finally {
                if (channel != null) {
                    channel.close();
                }
            }
        }
        return null;
    }

    private static boolean create(Path path, Path destination) throws IOException {
        try {
            if (Files.exists(destination)) {
                Access.createPrivate(path);
            } else {
                Files.createFile(path);
            }
            return true;
        } catch (FileAlreadyExistsException e) {
            return false;
        }
    }

    private static boolean isLockedElsewhere(FileChannel channel) {
        try {
            return channel.tryLock() == null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return true;
        } catch (IOException noLocksHere) {
            return false;
        }
    }

    private static void clearKilledRun(Path path, Path destination) throws IOException {
        if (!Files.exists(destination)) {
            new Backup(destination).restore();
        }
        Files.delete(path);
    }

    private static @Nullable Object identity(Path path) throws IOException {
        return Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS)
                .fileKey();
    }

    Path destination() {
        return destination;
    }

    /** The draft is private until it has the old file's access, which takes some milliseconds. */
    OutputStream stream() throws IOException {
        inheriting.start(() -> {
            inheritAccess();
            return null;
        });
        return stream;
    }

    /** Does all that can fail short of the rename. */
    void prepare() throws IOException {
        stream.sync();
        if (isOwn()) {
            inheriting.await();
            inheritAccess();
        }
    }

    /** Whether the draft's name still leads to what this run wrote. */
    boolean isOwn() {
        try {
            return !published && Objects.equals(identity, identity(path));
        } catch (IOException gone) {
            return false;
        }
    }

    /** Moves the old file out of harm's way, so that {@link #undo} can follow {@link #publish}. */
    void backUp() throws IOException {
        backup.take();
    }

    void publish() throws IOException {
        if (readOnly) {
            Access.setWritable(path, false);
        }
        Files.move(path, destination, StandardCopyOption.ATOMIC_MOVE);
        published = true;
    }

    /** Leaves the destination as {@link #backUp} found it. */
    void undo() throws IOException {
        if (!backup.restore() && published) {
            Files.delete(destination);
        }
    }

    /** Lets go of the old file, and makes the rename survive a power cut. */
    void settle() {
        backup.drop();
        try (FileChannel folder = FileChannel.open(destination.resolveSibling("."))) {
            folder.force(true);
        } catch (IOException notSupportedHere) {
            // The report is in place, and either version of it is whole.
        }
    }

    /** Removes the draft unless it was published. */
    void discard() {
        try {
            inheriting.await();
        } catch (IOException noLongerMatters) {
            // It only must not touch the draft's name later.
        }
        try {
            if (isOwn()) {
                Files.delete(path);
            }
        } catch (IOException e) {
            // The next run clears it.
        }
    }

    void unlock() throws IOException {
        channel.close();
    }

    /** The draft stays writable until it is published, or the run after a kill could not lock and clear it. */
    private void inheritAccess() throws IOException {
        Object version = Access.version(destination);
        if (version != null && !version.equals(accessVersion)) {
            accessVersion = version;
            Access.copy(destination, path);
            readOnly = !Access.setWritable(path, true);
        }
    }
}
