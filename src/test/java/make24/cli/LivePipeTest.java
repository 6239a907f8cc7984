package make24.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.io.BufferedReader;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import make24.testing.Needs;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A program that writes a row to a pipe, and waits for its record before it writes the next. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LivePipeTest extends CommandLineTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1 | 2 |        | {"nums":[%s,8],"r":"3*8"}  | {"nums":[3,
            2 | r |        | {"nums":[%s,8],"r":"3*8"}  | oops
            1 | r | hand,r | %s 8,"3*8"                 | 3 8,"3"*8
            2 | 3 |        | %s,8,3*8                   | 3,8,"3"*8
            """)
    void answersEachRowAtOnceAndEndsAtABrokenLine(int threads, String answer, String header, String row, String broken)
            throws Exception {
        Needs.programs("mkfifo");
        Path in = folder.resolve("in");
        Path out = folder.resolve("out");
        assertEquals(
                0,
                new ProcessBuilder("mkfifo", in.toString(), out.toString())
                        .start()
                        .waitFor());
        Object[] options = {"--answer", answer, "--target", 24, "--threads", threads, "--format", "jsonl"};
        CompletableFuture<Cli.Ended> run = CompletableFuture.supplyAsync(
                () -> Cli.run("check", in, "-o", out, options), task -> new Thread(task).start());
        try (BufferedReader replies = Files.newBufferedReader(out);
                PrintStream rows = new PrintStream(Files.newOutputStream(in), true, UTF_8)) {
            rows.print(header == null ? "" : header + "\n");
            for (int sent = 0; sent < 200; sent++) {
                boolean bad = sent % 7 == 6;
                rows.println(row.formatted(bad ? "2.5" : "3"));
                assertContains(replies.readLine(), bad ? "\"invalid\"" : "\"correct\"");
            }
            rows.print(row.formatted("3") + "\n\n" + broken + "\n");
            assertContains(replies.readLine(), "\"correct\"");
            assertNull(replies.readLine());
            expect(1, run.get(), "line " + (header == null ? 203 : 204));
        }
    }
}
