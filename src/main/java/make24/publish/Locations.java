package make24.publish;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.UUID;

/** Where a path really leads, and where the hidden files that belong to it go. */
public final class Locations {
    private static final int MOST_LINKS = 40;
    private static final int LONGEST_NAME_BYTES = 200;

    private Locations() {}

    /** The path with every symbolic link followed, even one whose target does not exist yet. */
    public static Path resolve(Path path) throws IOException {
        Path current = path.toAbsolutePath();
        for (int links = 0; links < MOST_LINKS; links++) {
            Path folder = current.getParent();
            if (folder == null) {
                return current;
            }
            current = folder.toRealPath().resolve(name(current));
            if (isDescriptor(current) || !Files.isSymbolicLink(current)) {
                return current;
            }
            current = current.resolveSibling(Files.readSymbolicLink(current));
        }
        throw new FileSystemException(path.toString(), null, "too many levels of symbolic links");
    }

    /** Whether this is a pipe, a device or an open descriptor such as /dev/stdout: written to, never replaced. */
    public static boolean isStream(Path path) {
        try {
            return isDescriptor(resolve(path))
                    || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
        } catch (IOException missingFolder) {
            return false;
        }
    }

    private static boolean isDescriptor(Path resolved) {
        return resolved.startsWith("/proc") || resolved.startsWith("/dev/fd");
    }

    /** Equal for paths that lead to one regular file, or will once it exists. A pipe or device equals nothing. */
    public static Object identity(Path path) {
        try {
            if (!Files.exists(path)) {
                return resolve(path);
            }
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return file.isRegularFile() ? Objects.requireNonNullElse(file.fileKey(), resolve(path)) : new Object();
        } catch (IOException missingFolder) {
            return path.toAbsolutePath().normalize();
        }
    }

    /** A hidden file beside this one, such as {@code .report.csv.make24-part}. */
    public static Path beside(Path file, String purpose) {
        byte[] name = name(file).getBytes(StandardCharsets.UTF_8);
        Object stem = name.length > LONGEST_NAME_BYTES ? UUID.nameUUIDFromBytes(name) : name(file);
        return file.resolveSibling("." + stem + ".make24-" + purpose);
    }

    public static String name(Path path) {
        return Objects.toString(path.getFileName(), "");
    }
}
