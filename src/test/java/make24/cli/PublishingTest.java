package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import make24.cli.Cli.Ended;
import org.junit.jupiter.api.Test;

/** Where reports go, and the drop folder. */
class PublishingTest extends CommandLineTest {
    private static final String PUZZLES = "a,b\n3,8\n";

    @Test
    void refusesToWriteOverWhatItReads() throws IOException {
        Path input = file("in.csv", PUZZLES);
        Path other = file("other.csv", PUZZLES);
        for (Path alias : List.of(
                folder.resolve("./in.csv"),
                Files.createSymbolicLink(folder.resolve("soft.csv"), input),
                Files.createLink(folder.resolve("hard.csv"), input))) {
            expect(2, Cli.run("solve", input, "-o", alias), "same file");
            expect(2, solve(input, "--summary", alias), "same file");
            expect(2, Cli.run("solve", other, "--exclude", input, "-o", alias), "same file");
        }
        expect(2, solve(input, "-o", report()), "same file");
        assertEquals(PUZZLES, Files.readString(input));
    }

    @Test
    void followsSymlinksAndKeepsPermissions() throws IOException {
        Path real = folder.resolve("real.csv");
        Files.createSymbolicLink(report(), real.getFileName());
        expect(0, solve(file("in.csv", PUZZLES)));
        assertEquals(Files.getPosixFilePermissions(folder.resolve("in.csv")), Files.getPosixFilePermissions(real));
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("r--r-----"));
        expect(0, solve(file("in.csv", "a,b\n4,6\n")));
        assertTrue(Files.isSymbolicLink(report()));
        assertContains(Files.readString(real), "4 * 6");
        assertEquals("r--r-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(real)));
    }

    @Test
    void oneUnwritableReportKeepsThemAllOld() throws IOException {
        Files.writeString(report(), "old");
        Path input = file("in.csv", PUZZLES);
        expect(1, solve(input, "-o", "/dev/full"), "cannot write /dev/full");
        expect(1, solve(input, "-o", folder.resolve("no/such.csv")), "no such file or folder");
        assertEquals("old", Files.readString(report()));
        assertEquals(List.of("in.csv", "report.csv"), listing());
    }

    @Test
    void maxInvalidFailsInsteadOfPublishing() throws IOException {
        Path input = file("in.csv", PUZZLES + "x,1\ny,1\n");
        expect(1, solve(input, "--max-invalid", 1), "--max-invalid", "line 3");
        assertFalse(Files.exists(report()));
        expect(3, solve(input, "--max-invalid", 2, "-q"), "2 invalid");
        assertEquals(new Ended(0, ""), solve(file("in.csv", PUZZLES), "-q"));
    }

    @Test
    void aDropFolderSkipsWhatIsUnchangedAndGoesOnPastABadFile() throws IOException {
        Path inbox = Files.createDirectory(folder.resolve("inbox"));
        Path out = folder.resolve("out/nightly");
        file("inbox/day1.csv", PUZZLES);
        file("inbox/day2.csv", "a,b\n\"3,8\n");
        file("inbox/day3.jsonl", "{\"nums\":[4,6]}\n");
        file("inbox/README.md", "not puzzles");
        Object[] nightly = {"solve", inbox, "--out-dir", out, "--format", "csv,json"};
        expect(1, Cli.run(nightly), "day2.csv: line 2", "3 inputs");
        assertContains(Files.readString(out.resolve("day3.json")), "4 * 6");
        assertFalse(Files.exists(out.resolve("day2.csv")));

        file("inbox/day2.csv", PUZZLES + "x,1\n");
        Object untouched = Files.readAttributes(out.resolve("day1.csv"), "fileKey");
        Files.delete(out.resolve("day3.json"));
        expect(3, Cli.run(nightly, "--threads", 1), "day1.csv: unchanged");
        assertEquals(untouched, Files.readAttributes(out.resolve("day1.csv"), "fileKey"));
        assertTrue(Files.exists(out.resolve("day3.json")));

        file("inbox/day1.csv", "a,b\n2,9\n");
        expect(0, Cli.run(nightly), "day2.csv: unchanged", "day3.jsonl: unchanged");
        assertEquals(List.of("no solution"), Cli.column(out.resolve("day1.csv"), "status"));
        expect(3, Cli.run(nightly, "--target", 18));
        assertEquals(List.of("solved"), Cli.column(out.resolve("day1.csv"), "status"));

        file("inbox/day4.csv", "what,where\n1,2\n");
        expect(2, Cli.run(nightly), "--numbers");
    }

    @Test
    void aDropFolderIsNotItsOwnDestination() throws IOException {
        file("day.csv", PUZZLES);
        expect(2, Cli.run("solve", folder, "--out-dir", folder, "--format", "json"), "also an input");
        assertEquals(List.of("day.csv"), listing());
    }
}
