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
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The next content of a file, written beside it.
 *
 * <p>The draft's name is fixed and the draft is itself the lock. So nothing stays behind after a run, the operating
 * system frees the lock of a killed one, and the next run finds what that left.
 */
final class Draft {
    private static final int ATTEMPTS = 5;

    private final Path destination;
    private final Path path;
    private final FileChannel channel;
    private final SyncingStream stream;
    private boolean gone;

    private Draft(Path destination, Path path, FileChannel channel) {
        this.destination = destination;
        this.path = path;
        this.channel = channel;
        this.stream = new SyncingStream(channel);
    }

    /** Starts a draft, or returns null if another run has one. */
    static @Nullable Draft start(Path destination) throws IOException {
        if (Files.isDirectory(destination)) {
            throw new FileSystemException(destination.toString(), null, "it is a folder");
        }
        Path path = Locations.beside(destination, "part");
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            boolean created = create(path);
            FileChannel channel = null;
            try {
                Object before = identity(path);
                channel = FileChannel.open(path, StandardOpenOption.WRITE, NOFOLLOW_LINKS);
                if (channel.tryLock() == null) {
                    return null;
                }
                // The file that was opened may have been published, or cleared, by the run that just let go of it.
                if (Objects.equals(before, identity(path))) {
                    if (created && channel.size() == 0) {
                        Draft draft = new Draft(destination, path, channel);
                        channel = null;
                        return draft;
                    }
                    Files.delete(path);
                }
            } catch (OverlappingFileLockException heldInThisProcess) {
                return null;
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

    private static boolean create(Path path) throws IOException {
        try {
            Files.createFile(path);
            return true;
        } catch (FileAlreadyExistsException e) {
            return false;
        }
    }

    private static @Nullable Object identity(Path path) throws IOException {
        return Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS)
                .fileKey();
    }

    Path destination() {
        return destination;
    }

    /** A private report must be private while it is written too. It stays writable so that it can be cleared. */
    OutputStream stream() throws IOException {
        inheritAccess(EnumSet.of(PosixFilePermission.OWNER_WRITE));
        return stream;
    }

    void sync() throws IOException {
        stream.sync();
    }

    void publish() throws IOException {
        inheritAccess(EnumSet.noneOf(PosixFilePermission.class));
        Files.move(path, destination, StandardCopyOption.ATOMIC_MOVE);
        gone = true;
    }

    /** Makes the rename survive a power cut. */
    void syncFolder() {
        try (FileChannel folder = FileChannel.open(destination.resolveSibling("."))) {
            folder.force(true);
        } catch (IOException notSupportedHere) {
            // The report is in place, and either version of it is whole.
        }
    }

    /** Removes the draft unless it was published. The lock is still held, so the name is still this run's. */
    void discard() {
        try {
            if (!gone) {
                gone = true;
                Files.deleteIfExists(path);
            }
        } catch (IOException e) {
            // The next run clears it.
        }
    }

    void unlock() throws IOException {
        channel.close();
    }

    private void inheritAccess(Set<PosixFilePermission> permissions) throws IOException {
        PosixFileAttributeView draft = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        if (draft == null || !Files.exists(destination)) {
            return;
        }
        PosixFileAttributes replaced = Files.readAttributes(destination, PosixFileAttributes.class);
        permissions.addAll(replaced.permissions());
        if (!permissions.equals(draft.readAttributes().permissions())) {
            draft.setPermissions(permissions);
        }
        try {
            draft.setGroup(replaced.group());
            draft.setOwner(replaced.owner());
        } catch (FileSystemException notPermitted) {
            // Only root may give a file away.
        }
    }
}
