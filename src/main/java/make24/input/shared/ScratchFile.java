package make24.input.shared;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.output.ProxyOutputStream;

/** Room on disk for data that must be read again, or out of order. */
public final class ScratchFile {
    private ScratchFile() {}

    /** Only its owner could open it, and it loses its name before the first byte, so not even a kill leaves data. */
    public static FileChannel open() throws IOException {
        try {
            return FileChannel.open(
                    Files.createTempFile(folder(), "make24-", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Appends to such a file. Its errors name the folder, so that they are not taken for the input's. */
    public static OutputStream writer(FileChannel file) {
        return new ProxyOutputStream(Channels.newOutputStream(file)) {
            @Override
            protected void handleIOException(IOException e) throws IOException {
                throw failure(e);
            }
        };
    }

    private static Path folder() {
        String chosen = System.getenv("TMPDIR");
        return Path.of(chosen == null || chosen.isEmpty() ? System.getProperty("java.io.tmpdir") : chosen);
    }

    private static IOException failure(IOException cause) {
        return new IOException(
                "a temporary file cannot be written in " + folder() + "; set TMPDIR to a folder with room", cause);
    }
}
