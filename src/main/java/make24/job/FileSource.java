package make24.job;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import make24.input.Input;
import make24.publish.Locations;
import make24.puzzle.PuzzleSet;
import make24.table.Columns;
import make24.table.Row;
import make24.task.PuzzleHints;
import org.apache.commons.io.input.BoundedInputStream;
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
    public Rows open(Settings settings, PuzzleSet excluded) throws IOException {
        Path file = file();
        long size = file == null ? 0 : Files.size(file);
        BoundedInputStream bytes =
                BoundedInputStream.builder().setInputStream(stream()).get();
        try {
            String fileName = path == null ? "" : Locations.name(path);
            return new FileRows(
                    new Input(bytes, fileName, settings.input(), new PuzzleHints(settings.layout())), bytes, size);
        } catch (IOException e) {
            bytes.close();
            throw e;
        }
    }

    InputStream stream() throws IOException {
        if (path == null) {
            return new FileInputStream(FileDescriptor.in);
        }
        // A channel's stream asks for its position, which a pipe does not have.
        return Locations.isStream(path) ? new FileInputStream(path.toFile()) : Files.newInputStream(path);
    }

    private record FileRows(Input input, BoundedInputStream bytes, long size) implements Rows {
        @Override
        public Columns columns() {
            return input.columns();
        }

        @Override
        public @Nullable Row next() throws IOException {
            return input.next();
        }

        @Override
        public String description() {
            return input.description();
        }

        @Override
        public double expectedLines() {
            return (double) input.linesSeen() * size / Math.max(1, bytes.getCount());
        }

        @Override
        public long charactersRead() {
            return input.charactersRead();
        }

        @Override
        public boolean hasSemicolons() {
            return input.hasSemicolons();
        }

        @Override
        public boolean hadBom() {
            return input.hadBom();
        }

        @Override
        public void close() throws IOException {
            bytes.close();
        }
    }
}
