package make24.dataset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import make24.publish.Locations;
import make24.table.Excerpt;
import org.jspecify.annotations.Nullable;

/**
 * One file of a dataset.
 *
 * @param path null for standard input
 * @param folder the folder in which it was found; null if it was given by name
 * @param partitions the cell that each {@code name=value} folder between the two gives to all its rows
 */
public record DataFile(@Nullable Path path, @Nullable Path folder, Map<String, @Nullable Object> partitions) {
    public static DataFile given(@Nullable Path path) {
        return new DataFile(path, null, Map.of());
    }

    /** The name in messages. */
    public String name() {
        return path == null ? "standard input" : Excerpt.printable(path.toString());
    }

    /** The path as it was given, or below its folder. */
    String shortPath() {
        return path == null ? name() : (folder == null ? path : folder.relativize(path)).toString();
    }

    /** False for a pipe, which can be read only once. */
    public boolean isRegular() {
        return path != null && Files.isRegularFile(path) && (folder != null || !Locations.isStream(path));
    }

    /** The path that shows whether the file changes, or is also a report. */
    public Path watched() {
        return path == null ? Path.of("/dev/stdin") : path;
    }
}
