package make24.publish;

import static java.nio.file.attribute.PosixFilePermission.GROUP_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.GROUP_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Hands a file's readers on to the file that replaces it. Where they cannot all be kept, there are fewer, never more.
 *
 * <p>Java can neither see nor remove a POSIX access control list (ACL), yet the mode alone misleads: on a file with an
 * ACL its group bits are a limit on every entry, and a new file starts with the entries of its folder. So the system's
 * own {@code cp} and {@code ls} are asked.
 */
final class Access {
    private static final Set<PosixFilePermission> OWNER_ONLY = Set.of(OWNER_READ, OWNER_WRITE);
    private static final List<Set<PosixFilePermission>> GROUP_AND_OTHERS = List.of(
            Set.of(GROUP_READ, OTHERS_READ), Set.of(GROUP_WRITE, OTHERS_WRITE), Set.of(GROUP_EXECUTE, OTHERS_EXECUTE));

    /** Where a long listing marks a file that has an ACL: right after its mode. */
    private static final int ACL_MARK = "-rwxrwxrwx".length();

    private Access() {}

    /** Creates a file that nobody else can open yet: whoever opened it now could read all that is written later. */
    static void createPrivate(Path file) throws IOException {
        if (isPosix(file)) {
            Files.createFile(file, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
        } else {
            Files.createFile(file);
        }
    }

    /** A value that changes when the file's access does, or null if there is no such file. */
    static @Nullable Object version(Path file) throws IOException {
        return Files.isRegularFile(file)
                ? Files.getAttribute(file, isPosix(file) ? "unix:ctime" : "lastModifiedTime")
                : null;
    }

    static void copy(Path from, Path to) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        AclFileAttributeView windows = Files.getFileAttributeView(from, AclFileAttributeView.class);
        if (posix != null) {
            copyPosix(from, to, posix);
        } else if (windows != null) {
            Files.setAttribute(to, "acl:acl", windows.getAcl());
        }
    }

    /** Lets the owner write, or stops that, and returns whether it was allowed before. */
    static boolean setWritable(Path file, boolean writable) throws IOException {
        if (!isPosix(file)) {
            return true;
        }
        Set<PosixFilePermission> mode = Files.getPosixFilePermissions(file);
        boolean changed = writable ? mode.add(OWNER_WRITE) : mode.remove(OWNER_WRITE);
        if (changed) {
            Files.setPosixFilePermissions(file, mode);
        }
        return writable != changed;
    }

    private static void copyPosix(Path from, Path to, PosixFileAttributeView view) throws IOException {
        PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
        try {
            view.setPermissions(OWNER_ONLY);
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException notPermitted) {
            // Only root may give a file away, only a member may give it to a group, and some disks have no modes.
        }
        PosixFileAttributes now = view.readAttributes();
        boolean sameGroup = now.group().equals(old.group());
        if (sameGroup
                && run("/bin/cp", "--attributes-only", "--preserve=mode", from.toString(), to.toString()) != null) {
            return;
        }
        if (hasAcl(from)) {
            return;
        }
        Set<PosixFilePermission> mode = old.permissions();
        if (!sameGroup || hasAcl(to)) {
            // The group bits now speak for other people, and the old group counts among the others.
            for (Set<PosixFilePermission> right : GROUP_AND_OTHERS) {
                if (!mode.containsAll(right)) {
                    mode.removeAll(right);
                }
            }
        }
        if (!mode.equals(now.permissions())) {
            view.setPermissions(mode);
        }
    }

    private static boolean hasAcl(Path file) {
        String listing = run("/bin/ls", "-ln", file.toString());
        return listing != null && listing.startsWith("+", ACL_MARK);
    }

    /** What the command printed, or null if it failed or this system lacks it. */
    private static @Nullable String run(String... command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return process.waitFor() == 0 ? output : null;
        } catch (IOException missing) {
            return null;
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static boolean isPosix(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
