package make24.publish;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** What a destination held, kept under a hidden name until every file of a publication is in place. */
final class Backup {
    private static final int STICKY = 01000;

    private final Path destination;
    private final Path path;

    Backup(Path destination) {
        this.destination = destination;
        this.path = Locations.beside(destination, "old");
    }

    /** Keeps the destination's file, if it has one. As a second link, it is not missed for a moment. */
    void take() throws IOException {
        Files.deleteIfExists(path);
        if (Files.isRegularFile(destination) && !link()) {
            Files.move(destination, path, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    /** Puts the kept file back, if there is one, in place of whatever the destination holds. */
    boolean restore() throws IOException {
        if (!Files.isRegularFile(path, NOFOLLOW_LINKS)) {
            return false;
        }
        Files.move(path, destination, StandardCopyOption.ATOMIC_MOVE);
        // Renaming one link of a file to another does nothing.
        drop();
        return true;
    }

    void drop() {
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            // The next run clears it.
        }
    }

    private boolean link() throws IOException {
        try {
            if (isOthersInStickyFolder()) {
                return false;
            }
            Files.createLink(path, destination);
            return true;
        } catch (FileSystemException | UnsupportedOperationException noLinksHere) {
            return false;
        }
    }

    /** In a folder like /tmp, a link to somebody else's file can be made but not removed. */
    private boolean isOthersInStickyFolder() throws IOException {
        return destination.getFileSystem().supportedFileAttributeViews().contains("unix")
                && ((Integer) Files.getAttribute(destination.resolveSibling("."), "unix:mode") & STICKY) != 0
                && !Files.getOwner(destination).equals(Files.getOwner(Locations.beside(destination, "part")));
    }
}
