package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.BufferedWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What only a real process shows of many files: a kill, a limit on open files, and a small heap. */
class ManyFilesIT extends ProcessTest {
    private static final String SOLVE = "exec $M solve in -o report.csv --summary summary.json";

    @Test
    void aKilledRunResumesUnlessAFileChanged() throws Exception {
        Random random = new Random(2);
        for (int shard = 0; shard < 30; shard++) {
            StringBuilder rows = new StringBuilder("numbers,target\n");
            for (int row = random.nextInt(100); row > 0; row--) {
                random.ints(7, 1, 100).forEach(number -> rows.append(number).append(' '));
                rows.append(',').append(random.nextInt(1_000_000)).append('\n');
            }
            file("in/" + shard + ".csv", rows.toString());
        }
        expect(0, shell(SOLVE));
        String expected = Files.readString(report());

        // Interpreted, the run is slow enough to be caught in the middle on any machine.
        Process killed = Launcher.start(folder, "export JAVA_OPTS=-Xint; " + SOLVE);
        Path journal = folder.resolve(".report.csv.make24-journal");
        await(() -> Files.exists(journal) && Files.size(journal) > 8000);
        killed.destroyForcibly().waitFor();
        byte[] saved = Files.readAllBytes(journal);

        expect(0, shell(SOLVE), "resumed");
        assertEquals(expected, Files.readString(report()));

        Files.write(journal, saved);
        file("in/29.csv", "numbers,target\n4 6,24\n");
        expect(0, shell(SOLVE));
        assertEquals(0.0, JsonTree.at(folder.resolve("summary.json"), "resumed"));
    }

    @Test
    void aFileThatChangesDuringTheRunFailsIt() throws Exception {
        Path first = file("a.csv", "1 2 3 4\n");
        Process run = Launcher.start(folder, "exec $M solve a.csv - -o report.csv");
        run.getOutputStream().write("1 2 3 4\n".repeat(50_000).getBytes(StandardCharsets.UTF_8));
        run.getOutputStream().flush();
        await(() -> Files.size(folder.resolve(DRAFT)) > 0);
        Files.writeString(first, "3 3 8 8\n4 6 1 1\n");
        run.getOutputStream().close();
        expect(1, Launcher.finish(run), "a.csv changed during the run");
        assertFalse(Files.exists(report()));
    }

    @Test
    void filesAreOpenOneAtATime() throws Exception {
        file("rows.csv", "numbers\n" + "4 6\n".repeat(1500));
        String script = """
            $M solve rows.csv -q -o a.parquet -o a.xlsx -o a.jsonl.gz -o a.csv && mkdir all parquet
            for i in $(seq 100); do for f in a.*; do cp $f all/$i$f; done; cp a.parquet parquet/$i.parquet; done
            ulimit -n 64; $M solve all -o report.csv && $M solve parquet -o both.parquet
            """;
        expect(0, shell(script), "600000 solved", "150000 solved");
    }

    @Test
    void aMillionPuzzlesFitASmallHeap() throws Exception {
        try (BufferedWriter puzzles = Files.newBufferedWriter(folder.resolve("puzzles.csv"))) {
            puzzles.write("id,numbers,target\n");
            for (int i = 0; i < 1_000_000; i++) {
                puzzles.write("request-of-the-nightly-batch-" + i + ",1 2 3 " + i + "," + (i + 6) + "\n");
            }
        }
        file("log.csv", "id,text\nrequest-of-the-nightly-batch-999999,1+2+3+999999\n");
        expect(
                0,
                shell("JAVA_OPTS=-Xmx256m $M check log.csv --puzzles puzzles.csv --on id --answer text"),
                "1 correct");
    }
}
