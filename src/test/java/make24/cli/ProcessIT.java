package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import make24.cli.Cli.Ended;
import make24.testing.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a real process shows: pipes, signals, locks, the heap and cron's environment. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProcessIT extends ProcessTest {

    private static final String JOURNAL = ".report.csv.make24-journal";

    @Test
    void worksInAPipe() throws Exception {
        assertEquals(
                new Ended(0, "numbers,target,status,solution,note\n3 3 8 8,24,solved,8 / (3 - 8 / 3),\n"),
                shell("echo 3 3 8 8 | $M solve -q"));
        expect(0, shell("(echo 1 2 3 4 | gzip; sleep 1; echo 5 5 5 5 | gzip) | $M solve - --format jsonl"), "2 solved");
        expect(0, shell("$M solve <(echo 5 5 5 5) -o >(cat) --format json"), "\"5 * 5 - 5 / 5\"");
        expect(0, shell("echo kept >log; $M solve --puzzle '3 8' -o /dev/stdout >>log; cat log"), "kept\nnumbers,");
        expect(
                0,
                shell("$M --version && $M --help && $M check --help && $M generate -h"),
                "make24 solves",
                "--answer",
                "--seed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "de", "ja"})
    void endsQuietlyWhenTheReaderLeaves(String language) throws Exception {
        Needs.that(
                language.equals("en") || Files.exists(Path.of("/usr/share/locale", language, "LC_MESSAGES/libc.mo")),
                "the system's messages in the language " + language + " (libc-l10n)");
        String locale = "export LC_ALL=C.UTF-8 LANGUAGE=" + language + "; ";
        for (String program : List.of("$M", "$JAVA_HOME/bin/java -jar ${M%/*}/../lib/make24.jar")) {
            assertEquals(
                    new Ended(141, "numbers,target,status,solution,note\n"),
                    shell(locale + "yes 1 2 3 4 2>/dev/null | " + program
                            + " solve | head -n 1; exit ${PIPESTATUS[1]}"));
        }
        expect(1, shell(locale + "$M solve --puzzle '3 8' >/dev/full"), "cannot write standard output");
    }

    @Test
    void aFailedWriteIsAnErrorAndKeepsTheOldReports() throws Exception {
        expect(1, shell("$M solve --puzzle '3 8' >/dev/full"), "cannot write standard output");
        file("in.csv", "1 2 3 4\n".repeat(20_000));
        file("report.csv", "old");
        file("report.json", "old");
        // The CSV report fits under this file size limit, and the JSON report does not.
        expect(
                1,
                shell("ulimit -f 1000; $M solve in.csv -o report.csv -o report.json --summary s.json"),
                "cannot write report.json");
        assertEquals("oldold", Files.readString(report()) + Files.readString(folder.resolve("report.json")));
        assertEquals(List.of("in.csv", "report.csv", "report.json", "s.json"), listing());
    }

    @Test
    void runsInAnEmptyEnvironment() throws Exception {
        Ended ended = shell("""
                name=$(printf 'caf\\303\\251'); printf 'hand,who\\n3 8,%s\\n' "$name" >"$name.csv"; ln -s "$M" link
                env -i JAVA_HOME="$JAVA_HOME" ./link solve "$name.csv" -o "$name.tsv" -q && cat "$name.tsv"; rm "$name".*
                """);
        assertEquals(
                new Ended(0, "hand\twho\ttarget\tstatus\tsolution\tnote\n3 8\tcaf\u00e9\t24\tsolved\t3 * 8\t\n"),
                ended);
    }

    @Test
    void aSecondWriterIsTurnedAwayAndAKilledOneLeavesNoLock() throws Exception {
        file("report.csv", "old");
        Process first = startWaitingWriter("");
        expect(4, shell("$M solve --puzzle '3 8' -o other.json -o report.csv"), "another run");
        first.destroyForcibly().waitFor();
        assertEquals("old", Files.readString(report()));
        assertEquals(List.of(DRAFT, "report.csv"), listing());
        expect(0, shell("$M solve --puzzle '3 8' -o report.csv"));
        assertEquals(List.of("3 * 8"), column("solution"));
        assertEquals(List.of("report.csv"), listing());
    }

    @Test
    void sigtermKeepsTheOldReportAndLeavesNothing() throws Exception {
        file("report.csv", "old");
        Process writer = startWaitingWriter("");
        writer.toHandle().destroy();
        assertEquals(new Ended(143, ""), Launcher.finish(writer));
        assertEquals("old", Files.readString(report()));
        assertEquals(List.of("report.csv"), listing());
    }

    @Test
    void aKilledRunResumesUnlessItsWorkChangedOrItsJournalIsDamaged() throws Exception {
        Random random = new Random(1);
        StringBuilder rows = new StringBuilder("numbers,target\nbad,1\n");
        for (int row = 0; row < 1500; row++) {
            random.ints(7, 1, 100).forEach(number -> rows.append(number).append(' '));
            rows.append(',').append(random.nextInt(1_000_000)).append('\n');
        }
        Path input = file("in.csv", rows.toString());
        Path json = folder.resolve("report.json");
        String command = "exec $M solve in.csv -o report.csv -o report.json --with steps --unique \"$@\"";
        expect(3, shell(command));
        String expected = Files.readString(report()) + Files.readString(json);

        // Interpreted, the run is slow enough to be caught in the middle on any machine.
        Process killed = Launcher.start(folder, "export JAVA_OPTS=-Xint; " + command);
        Path journal = folder.resolve(JOURNAL);
        await(() -> Files.exists(journal) && Files.size(journal) > 4000);
        killed.destroyForcibly().waitFor();
        byte[] saved = Files.readAllBytes(journal);

        long resumed = resumedRows(shell(command, "--threads", 1));
        assertTrue(resumed > 0);
        assertEquals(expected, Files.readString(report()) + Files.readString(json));
        assertEquals(List.of("in.csv", "report.csv", "report.json"), listing());

        byte[] damaged = saved.clone();
        damaged[damaged.length / 2] ^= 1;
        Files.write(journal, damaged);
        assertTrue(resumedRows(shell(command)) < resumed);
        assertEquals(expected, Files.readString(report()) + Files.readString(json));

        Files.write(journal, saved);
        assertEquals(0, resumedRows(shell(command, "--rules", "whole")));
        Files.write(journal, saved);
        Files.writeString(input, rows.toString().replace("bad,1", "bad,2"));
        assertEquals(0, resumedRows(shell(command)));
    }

    @Test
    void memoryDoesNotGrowWithTheInput() throws Exception {
        String small = "export JAVA_OPTS=-Xmx64m; ";
        expect(0, shell(small + "yes 1,2,3,4 | head -n 3000000 | $M solve -o /dev/null --threads 8"), "3000000 solved");
        file("wide.csv", "hand,text\n" + ("3 8,\"" + "\u4e2d\"\", ".repeat(250_000) + "\"\n").repeat(40));
        expect(0, shell(small + "$M solve wide.csv -o report.csv -o report.json"), "40 solved");
        expect(1, shell(small + "(echo hand; echo '\"'; yes) 2>/dev/null | $M solve"), "line 2", "limit");
        expect(1, shell(small + "yes 1, 2>/dev/null | tr -d '\\n' 2>/dev/null | $M solve"), "line 1", "limit");
        expect(1, shell(small + "(echo '{\"a\":['; yes 1,) 2>/dev/null | $M solve"), "line 1", "limit");
    }

    private static long resumedRows(Ended ended) {
        expect(3, ended, "1501 rows");
        assertFalse(ended.messages().contains("\r"));
        return ended.messages().contains("resumed")
                ? Long.parseLong(ended.messages().replaceAll("(?s).*resumed: (\\d+).*", "$1"))
                : 0;
    }
}
