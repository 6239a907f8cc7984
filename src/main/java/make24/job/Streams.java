package make24.job;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Standard input, output and error. A run is handed them, so that it can be run inside another program or a test. */
public record Streams(InputStream in, OutputStream out, PrintStream err) {
    /** Those of this process. {@code System.out} is passed over, as it would swallow a full disk. */
    public static Streams standard() {
        return new Streams(
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(System.err, true, StandardCharsets.UTF_8));
    }
}
