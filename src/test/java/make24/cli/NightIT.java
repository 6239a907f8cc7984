package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What only a real process shows of a night: its heap, and its standard input. */
class NightIT extends ProcessTest {
    @Test
    void aFileOnStandardInputIsUnchangedByBeingRead() throws Exception {
        file("in.csv", "hand\n3 8\n");
        expect(0, shell("$M solve in.csv -o in.parquet -o in.xlsx -o in.jsonl.gz"));
        for (String input : List.of(
                "<in.csv",
                "- <in.parquet",
                "<in.xlsx",
                "<in.jsonl.gz",
                "/dev/stdin <in.csv",
                "/dev/fd/3 3<in.csv",
                "<<<'1 2 3 4'")) {
            expect(0, shell("$M solve -o report.csv " + input), "1 solved");
        }
    }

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
