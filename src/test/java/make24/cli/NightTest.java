package make24.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import make24.cli.Cli.Ended;
import make24.testing.Needs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What cron and its mail are told. */
class NightTest extends CommandLineTest {
    private static final String PUZZLES = "a,b\n3,8\n";

    private Path out;
    private Path summary;

    @BeforeEach
    void makeInbox() throws IOException {
        Files.createDirectory(folder.resolve("inbox"));
        out = folder.resolve("out");
        summary = folder.resolve("inbox/summary.json");
    }

    @Test
    void aFailedRunReplacesTheSummary() throws IOException {
        Path good = file("good.csv", PUZZLES);
        Map<List<Object>, Integer> failures = Map.of(
                List.of(file("cut.jsonl", "{\"nums\":[3,")), 1,
                List.of(folder.resolve("missing.csv")), 1,
                List.of(good, "-o", "/dev/full"), 1,
                List.of(file("odd.csv", "x,y\n1,2\n")), 2,
                List.of(good, "--rules", "other"), 2,
                List.of(good, "--bogus"), 2);
        for (Map.Entry<List<Object>, Integer> failure : failures.entrySet()) {
            expect(0, solve(good, "--summary", summary));
            Instant before = Instant.now().minusSeconds(1);
            Ended ended = Cli.run(
                    "solve",
                    "-o",
                    report(),
                    "--summary",
                    summary,
                    failure.getKey().toArray());
            expect(failure.getValue(), ended, (String) JsonTree.at(summary, "error"));
            assertEquals((double) failure.getValue(), JsonTree.at(summary, "exit_code"));
            assertEquals(0.0, JsonTree.at(summary, "rows"));
            assertTrue(Instant.parse((String) JsonTree.at(summary, "started")).isAfter(before));
        }
    }

    @Test
    void aSlipNeverTurnsPuzzlesIntoASummary() throws IOException {
        Path puzzles = file("inbox/day.json", "[[1,2,3,4]]");
        expect(2, Cli.run("check", "--summary", puzzles), "--answer");
        expect(2, Cli.run("solve", folder.resolve("inbox"), "--out-dir", out, "--summary", puzzles), "same file");
        assertEquals("[[1,2,3,4]]", Files.readString(puzzles));
    }

    @Test
    void aNameClashFailsOnlyTheNewcomer() throws IOException {
        file("inbox/day.tsv", "hand\n4 6\n");
        expect(0, night());
        file("inbox/day.csv", PUZZLES);
        file("inbox/other.csv", PUZZLES);
        expect(
                2,
                night(),
                "of " + folder.resolve("inbox/day.csv") + " is the same file as",
                "3 inputs: 1 failed, 1 written, 1 skipped");
        assertEquals(List.of("4 * 6"), Cli.column(out.resolve("day.csv"), "solution"));
        assertEquals(List.of("3 * 8"), Cli.column(out.resolve("other.csv"), "solution"));
    }

    @Test
    void anEmptiedOrOverwrittenReportIsMadeAgain() throws IOException {
        file("inbox/day.csv", PUZZLES);
        expect(0, night());
        Path report = out.resolve("day.csv");
        String made = Files.readString(report);
        for (String damaged : List.of("", made.replace('8', '9'))) {
            FileTime written = Files.getLastModifiedTime(report);
            Files.setLastModifiedTime(Files.writeString(report, damaged), written);
            expect(0, night(), "1 solved");
            assertEquals(made, Files.readString(report));
        }
        expect(0, night(), "unchanged, skipped");
    }

    @Test
    void namesWhatItIgnoresAndNeverReadsItsSummary() throws IOException {
        file("inbox/day.csv", PUZZLES);
        Path backup = file("inbox/day.csv.bak", PUZZLES);
        expect(0, night());
        expect(0, night(), "ignored: " + backup);
        assertEquals(List.of(backup.toString()), JsonTree.at(summary, "ignored"));
        assertEquals(1, ((List<?>) JsonTree.at(summary, "inputs")).size());
    }

    @Test
    void theMailHasTheFailuresAndTheirCount() throws IOException {
        file("inbox/old.csv", PUZZLES);
        assertEquals(new Ended(0, ""), night("-q"));
        file("inbox/fine.csv", PUZZLES);
        file("inbox/broken.jsonl", "{\"nums\":[3,");
        Ended ended = night("-q");
        expect(1, ended, "broken.jsonl: line 1", "3 inputs: 1 failed, 1 written, 1 skipped");
        assertFalse(ended.messages().contains("old.csv") || ended.messages().contains("fine.csv"), ended.messages());
    }

    /** The run stops at an excluded pipe until the test has changed the other file. */
    @ParameterizedTest
    @ValueSource(strings = {"in.csv", "held.csv"})
    @Timeout(60)
    void aFileThatChangesDuringTheRunFailsIt(String name) throws Exception {
        Path input = file("in.csv", PUZZLES);
        Path held = file("held.csv", "a,b\n1,1\n");
        Needs.programs("mkfifo");
        Path pipe = folder.resolve("pipe");
        assertEquals(0, new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor());
        Files.writeString(report(), "last night");
        CompletableFuture<Ended> run =
                CompletableFuture.supplyAsync(() -> solve(input, "--exclude", held, "--exclude", pipe));
        try (OutputStream waiting = Files.newOutputStream(pipe)) {
            // A file system's clock ticks every few milliseconds.
            Thread.sleep(30);
            FileTime written = Files.getLastModifiedTime(folder.resolve(name));
            Files.setLastModifiedTime(file(name, "a,b\n4,6\n"), written);
            waiting.write("a,b\n2,2\n".getBytes(UTF_8));
        }
        expect(1, run.get(), name + " changed during the run");
        assertEquals("last night", Files.readString(report()));
    }

    @Test
    void countsTheCellsThatGotAnApostrophe() throws IOException {
        expect(
                0,
                solve(file("in.csv", "hand,x\n3 8,=1\n3 8,@a\n3 8,-1\n"), "--summary", summary),
                "2 cells got an apostrophe");
        assertEquals(2.0, JsonTree.at(summary, "apostrophes"));
    }

    private Ended night(Object... options) {
        return Cli.run("solve", folder.resolve("inbox"), "--out-dir", out, "--summary", summary, options);
    }
}
