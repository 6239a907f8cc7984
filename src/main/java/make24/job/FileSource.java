package make24.job;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import make24.input.Inputs;
import make24.input.shared.Input;
import make24.layout.PuzzleHints;
import make24.publish.Locations;
import make24.puzzle.PuzzleSet;
import org.jspecify.annotations.Nullable;

/**
 * A file, a pipe or standard input.
 *
 * @param path null for standard input
 */
public record FileSource(@Nullable Path path) implements Source {
    @Override
    public String name() {
        return path == null ? "standard input" : path.toString();
    }

    @Override
    public @Nullable Path file() {
        return path != null && Files.isRegularFile(path) && !Locations.isStream(path) ? path : null;
    }

    @Override
    public Path watched() {
        return path == null ? Path.of("/dev/stdin") : path;
    }

    /** A writer of partitions moves a column out of the rows, into folder names such as {@code target=10}. */
    @Override
    public @Nullable String outerTarget(Input input, Settings settings) {
        Path folder = path == null ? null : path.toAbsolutePath().normalize().getParent();
        for (; folder != null && Locations.name(folder).contains("="); folder = folder.getParent()) {
            String[] keyAndValue = Locations.name(folder).split("=", 2);
            if (new PuzzleHints(settings.layout()).mayBeOtherTarget(keyAndValue[0], keyAndValue[1])) {
                return Locations.name(folder);
            }
        }
        return input.outerTarget();
    }

    @Override
    public Input open(Settings settings, PuzzleSet excluded) throws IOException {
        return Inputs.open(path, settings.input(), new PuzzleHints(settings.layout()));
    }
}
