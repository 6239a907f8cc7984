package make24.cli.plan;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Knows the summary of an earlier run by its first bytes. */
public final class EarlierSummary {
    private static final String START = "{\"command\":";
    private static final int BYTES_FOR_START = 32;

    private EarlierSummary() {}

    /** Whether nothing but an earlier summary would be lost if a summary were written here. */
    public static boolean mayReplace(Path path) {
        if (!Files.isRegularFile(path)) {
            return true;
        }
        try (InputStream bytes = Files.newInputStream(path)) {
            String start = new String(bytes.readNBytes(BYTES_FOR_START), StandardCharsets.UTF_8).replaceAll("\\s", "");
            return start.isEmpty() || start.startsWith(START);
        } catch (IOException unreadable) {
            return false;
        }
    }
}
