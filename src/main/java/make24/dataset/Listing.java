package make24.dataset;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import make24.input.shared.InputFormat;
import make24.publish.Locations;
import make24.spelling.NaturalOrder;
import make24.table.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * The files that some paths stand for. A folder stands for its data files, to any depth and in natural order.
 *
 * @param ignored what the folders hold besides
 * @param hasFolder whether any of the paths was a folder
 */
public record Listing(List<DataFile> files, List<Path> ignored, boolean hasFolder) {
    /** Counted as data files, so that they get a message and are not passed over as clutter. */
    private static final Set<String> UNREADABLE_TABLES =
            Set.of("xls", "xlsb", "ods", "arrow", "feather", "orc", "avro");

    private static final Set<String> UNREADABLE_PACKINGS = Set.of("zst", "bz2", "xz", "lz4", "snappy", "zip");

    /** A null among the paths is standard input. */
    public static Listing of(List<? extends @Nullable Path> paths) throws FileProblem {
        Walk walk = new Walk();
        boolean hasFolder = false;
        for (Path path : paths) {
            if (path != null && Files.isDirectory(path)) {
                hasFolder = true;
                walk.enter(path, path, Map.of());
            } else {
                walk.files.add(DataFile.given(path));
            }
        }
        return new Listing(Partitions.typed(walk.files), walk.ignored, hasFolder);
    }

    /** Whether the name is that of a table, and is not hidden. Excel marks an open file with one that starts with ~$. */
    public static boolean namesTable(Path file) {
        String name = Locations.name(file);
        String extension = FileNames.extension(
                UNREADABLE_PACKINGS.contains(FileNames.extension(name)) ? FileNames.stem(name) : name);
        return (InputFormat.named(extension) != null || UNREADABLE_TABLES.contains(extension))
                && !name.startsWith(".")
                && !name.startsWith("~$");
    }

    /** Whether the records say which file they are from. */
    public boolean isMany() {
        return hasFolder || files.size() != 1;
    }

    public List<Path> paths() {
        return files.stream().map(DataFile::watched).toList();
    }

    private static final class Walk {
        private final List<DataFile> files = new ArrayList<>();
        private final List<Path> ignored = new ArrayList<>();

        /** The real paths of the folders that are being walked, since a link may lead back to one. */
        private final Set<Path> entered = new HashSet<>();

        void enter(Path folder, Path root, Map<String, @Nullable Object> partitions) throws FileProblem {
            List<Path> entries = new ArrayList<>();
            Path real;
            try (DirectoryStream<Path> content = Files.newDirectoryStream(folder)) {
                real = folder.toRealPath();
                content.forEach(entries::add);
            } catch (IOException e) {
                throw new FileProblem(folder.toString(), e);
            }
            if (!entered.add(real)) {
                ignored.add(folder);
                return;
            }
            entries.sort(Comparator.comparing(Locations::name, NaturalOrder::compare));
            for (Path entry : entries) {
                String name = Locations.name(entry);
                if (name.startsWith(".") || name.startsWith("_")) {
                    ignored.add(entry);
                } else if (Files.isDirectory(entry)) {
                    enter(entry, root, Partitions.within(entry, partitions));
                } else if (namesTable(entry) && !(name.endsWith(".json") && OwnReports.isSummary(entry))) {
                    files.add(new DataFile(entry, root, partitions));
                } else {
                    ignored.add(entry);
                }
            }
            entered.remove(real);
        }
    }
}
