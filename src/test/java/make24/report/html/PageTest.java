package make24.report.html;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import make24.cli.Cli;
import org.junit.jupiter.api.io.TempDir;

/** Makes a page, and reads it as a person would. */
abstract class PageTest {
    @TempDir
    Path dir;

    Cli.Ended run(String command, String csv, Object... options) throws IOException {
        return Cli.run(command, Files.writeString(dir.resolve("in.csv"), csv), "-o", dir.resolve("key.html"), options);
    }

    String page() throws IOException {
        return Files.readString(dir.resolve("key.html"));
    }

    String text() throws IOException {
        return page().split("<body>", 2)[1].replaceAll("<[^>]*>", "").replaceAll("\\s+", " ");
    }

    void assertShows(String... passages) throws IOException {
        String text = text();
        for (String passage : passages) {
            assertTrue(text.contains(passage), () -> passage + " is not in " + text);
        }
    }
}
