package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Checking, cleaning and generating. */
class DatasetTest extends CommandLineTest {
    @Test
    void checkReportsVerdictsValuesAndAccuracy() throws IOException {
        Path input = file("in.csv", "hand,reply\n3 8,Answer: 8 x 3\n1 2,1/2\n1 1,impossible\n3 8,hmm\nx,1\n");
        Path summary = folder.resolve("summary.json");
        expect(
                3,
                Cli.run("check", input, "--answer", "reply", "-o", report(), "--summary", summary),
                "accuracy 50.0% (2 of 4); 1 unreadable");
        assertEquals(List.of("correct", "wrong value", "correct", "unreadable", "invalid"), column("verdict"));
        assertEquals(List.of("24", "(1/2)", "", "", ""), column("value"));
        assertContains(Files.readString(summary), "\"rows\" : 5", "\"correct\" : 2", "\"accuracy\" : 0.5");
        expect(3, Cli.run("check", input, "--answer", "2", "-o", report(), "--only", "solved"));
        assertEquals(List.of("correct", "unreadable"), column("verdict"));
        expect(2, Cli.run("check", input), "--answer");
    }

    @Test
    void checkReadsSolveReportsOfAnyFormat() throws IOException {
        Path input = file("in.csv", "Puzzles,goal\n3 3 8 8,24\n-4 6,-24\n");
        for (String name : List.of("r.csv", "r.tsv", "r.json", "r.jsonl.gz")) {
            expect(0, Cli.run("solve", input, "-o", folder.resolve(name)));
            expect(0, Cli.run("check", folder.resolve(name), "--answer", "solution", "-o", report()), "2 correct");
        }
    }

    @Test
    void filtersCountWhatTheyDrop() throws IOException {
        Path input = file("in.csv", "id,hand,target\na,3 8,24\nb,8 3,24\nc,8 3,11\nd,1 1,24\ne,4 6,24\nf,x,24\n");
        Path excluded = file("train.jsonl", "{\"nums\":[6,4],\"goal\":24}\n");
        expect(
                3,
                solve(input, "--unique", "--exclude", excluded, "--only", "solved"),
                "6 rows",
                "1 dropped by --unique",
                "1 dropped by --exclude",
                "2 dropped by --only",
                "line 7");
        assertEquals(List.of("a", "c"), column("id"));
        expect(3, solve(input, "--only", "unsolvable"));
        assertEquals(List.of("d"), column("id"));
    }

    @Test
    void theExcludedFileBorrowsOptionsOnlyWhereItHasTheColumns() throws IOException {
        Path input = file("in.jsonl", "{\"input\":\"3,8,11\"}\n{\"input\":\"3,8,5\"}\n{\"input\":\"3,8,24\"}\n");
        Path alike = file("alike.csv", "input\n8 3 11\n");
        Path other = file("other.csv", "id,a,b,target\n9,8,3,5\n");
        for (String column : List.of("input", "1")) {
            expect(0, solve(input, "--numbers", column, "--target", "last", "--exclude", alike, "--exclude", other));
            assertEquals(List.of("24"), column("target"));
        }
        expect(
                1,
                solve(file("in.csv", "a,b\n3,8\n"), "--exclude", file("bad.csv", "a,b\n3,8\n3,x\n")),
                "bad.csv",
                "line 3");
    }

    @Test
    void generateWritesASolveReport() throws IOException {
        expect(0, Cli.run("generate", "--count", "all", "-o", report()), "1362 solved");
        Path all = Files.move(report(), folder.resolve("all.csv"));
        expect(1, Cli.run("generate", "--count", 1, "--exclude", all, "-o", report()), "no puzzle is left");
        assertFalse(Files.exists(report()));

        Object[] recipe = {
            "generate", "--count", 40, "--target", "10-99", "--unsolvable", 25, "--seed", 5, "-o", report()
        };
        expect(0, Cli.run(recipe, "--threads", 1), "seed 5", "30 solved", "10 no solution");
        String once = Files.readString(report());
        assertContains(once, "numbers,target,status,solution,note\n");
        expect(0, Cli.run(recipe, "--threads", 3));
        assertEquals(once, Files.readString(report()));
        expect(2, Cli.run("generate", "--count", 5, "--range", "9-1"), "--range");
    }

    @Test
    void aPuzzleThatOutlastsTheEffortIsGivenUpNotDenied() throws IOException {
        expect(
                3,
                Cli.run(
                        "solve",
                        "--puzzle",
                        "3 8",
                        "--puzzle",
                        "11 13 17 19 23 29",
                        "--target",
                        999_983,
                        "--effort",
                        500,
                        "-o",
                        report()));
        assertEquals(List.of("no solution", "gave up"), column("status"));
    }
}
