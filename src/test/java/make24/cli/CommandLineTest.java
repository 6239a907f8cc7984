package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import make24.cli.Cli.Ended;
import org.junit.jupiter.api.io.TempDir;

/** What tests of the command line share: a scratch folder and some assertions. */
abstract class CommandLineTest {
    @TempDir
    Path folder;

    Path file(String name, String content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), content);
    }

    Path report() {
        return folder.resolve("report.csv");
    }

    /** Solves into {@link #report}. */
    Ended solve(Path input, Object... options) {
        return Cli.run("solve", input, "-o", report(), options);
    }

    List<String> column(String name) throws IOException {
        return Cli.column(report(), name);
    }

    /** Every file in the scratch folder, hidden ones too. */
    List<String> listing() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(path -> path.getFileName().toString()).sorted().toList();
        }
    }

    static void expect(int exit, Ended ended, String... phrases) {
        assertEquals(exit, ended.exit(), ended.messages());
        assertContains(ended.messages(), phrases);
    }

    static void assertContains(String text, String... phrases) {
        for (String phrase : phrases) {
            assertTrue(text.contains(phrase), () -> "no \"" + phrase + "\" in: " + text);
        }
    }
}
