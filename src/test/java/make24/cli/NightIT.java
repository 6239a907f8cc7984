package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A night in a small heap. */
class NightIT extends ProcessTest {
    @Test
    void oneFilesLackOfMemoryFailsOnlyThatFile() throws Exception {
        Files.createDirectory(folder.resolve("inbox"));
        file("inbox/a.csv", "hand,text\n3 8," + "\u4e2d".repeat(2_900_000) + "\n");
        file("inbox/b.csv", "hand\n4 6\n");
        expect(
                1,
                shell("JAVA_OPTS=-Xmx12m $M solve inbox --out-dir out --summary s.json -q"),
                "inbox/a.csv: out of memory",
                "2 inputs: 1 failed, 1 written");
        assertEquals(List.of("4 * 6"), Cli.column(folder.resolve("out/b.csv"), "solution"));
        assertEquals(1.0, JsonTree.at(folder.resolve("s.json"), "exit_code"));
    }
}
