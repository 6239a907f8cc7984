package make24.input;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import make24.input.shared.HeaderHints;
import make24.input.shared.Input;
import make24.input.shared.InputOptions;
import make24.input.text.TextInput;
import org.jspecify.annotations.Nullable;

/** Opens a file of any supported format. */
public final class Inputs {
    private Inputs() {}

    /** Reads as far as the first row. A null path is standard input. */
    public static Input open(@Nullable Path path, InputOptions options, HeaderHints hints) throws IOException {
        long size = path != null && Files.isRegularFile(path) ? Files.size(path) : 0;
        InputStream bytes = stream(path);
        try {
            return new TextInput(bytes, size, path == null ? "" : String.valueOf(path.getFileName()), options, hints);
        } catch (IOException e) {
            bytes.close();
            throw e;
        }
    }

    private static InputStream stream(@Nullable Path path) throws IOException {
        if (path == null) {
            return new FileInputStream(FileDescriptor.in);
        }
        // A channel's stream asks for its position, which a pipe does not have.
        boolean pipe = Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
        return pipe ? new FileInputStream(path.toFile()) : Files.newInputStream(path);
    }
}
