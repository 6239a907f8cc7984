package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import make24.job.ReportFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Excluded files and earlier reports hold the puzzles that they were made from. In the tables, ~ is a line break. */
class ExcludeTest extends CommandLineTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        csv   | numbers~1 2 3 4 10                              | --target last
        csv   | numbers~1 1 1 90 90~1 2 3 10 10                 | --target last
        txt   | 2 3 5 10 10                                     | --target last
        txt   | 1 2 3 4 10~3 8 11                               | --target last
        csv   | a,b,c~3,8,11                                    | --target last
        csv   | numbers,target~1 2 3 6,6                        | --target last
        jsonl | {"nums":[1,2,3,6],"target":"1+2+3"}             | --target last
        csv   | nums~3 8 11                                     | --target last
        jsonl | {"numbers":[3,3,3,3]}                           | --target last
        jsonl | {"input":"86,28,114","numbers":"two"}           | --numbers input --target last
        csv   | numbers~1 2 3 4                                 | --target 10
        csv   | numbers,target,real~3 8,10,11                   | --target-column real
        csv   | 7,3 3 8 8~9,1 2 3 4                                      | --numbers 2
        csv   | 3,8,11                                          | --target-column 3
        csv   | 11,7,3,8                                        | --numbers 3,4 --target-column 1
        csv   | hand,other~1 1,3 8                              | --numbers 2
        csv   | 0,1,2,3~6,7,8,9                                 | --header
        csv   | K,Q,2,2                                         | --no-header --faces 10
        dat   | x:3 3 8 8                                            | --delimiter : --numbers 2
        csv   | numbers~-3 8                                    | --target -24
        csv   | numbers,target~1/2 0.25,3/4                     | --fractions
        json  | {"rows":[{"m":{"nums":[3,8],"goal":11}}]}       | --records rows
        csv   | id,q~1,Make 11 of 3 8                           | --numbers q --pattern (?<target>\\d+).of.(?<numbers>.*)
        """)
    void everyReportReadsBackAsItsPuzzles(String extension, String content, String words) throws IOException {
        Path input = file("in." + extension, content.replace('~', '\n') + "\n");
        String[] options = words.split(" ", -1);
        for (Path excluded : withReports(input, options)) {
            Files.deleteIfExists(report());
            expect(0, solve(input, options, "--exclude", excluded), "dropped by --exclude");
            assertEquals(List.of(), Cli.records(report()), excluded::toString);
        }
    }

    private List<Path> withReports(Path input, String[] options) {
        List<Path> files = new ArrayList<>(List.of(input));
        for (ReportFormat format : EnumSet.complementOf(EnumSet.of(ReportFormat.HTML))) {
            files.add(folder.resolve("done." + format));
            expect(0, Cli.run("solve", input, options, "-o", files.get(files.size() - 1)));
        }
        return files;
    }

    @ParameterizedTest
    @CsvSource({
        "'numbers,target~1 2 3 4,10', --target 24",
        "numbers~1 2 3 4 10, --target last",
        "2 3 5 10 10, --target last"
    })
    void aReportIsGradedAgainstThePuzzlesThatItSolved(String content, String words) throws IOException {
        List<Path> files = withReports(file("in.csv", content.replace('~', '\n') + "\n"), words.split(" ", -1));
        for (Path solved : files.subList(1, files.size())) {
            expect(
                    0,
                    Cli.run("check", solved, "--answer", "solution", "-o", report(), words.split(" ", -1)),
                    "1 correct");
        }
    }

    @ParameterizedTest
    @CsvSource({"target, 24", "goal, 24", "target, 23-25"})
    void aReportHoldsTheTargetsThatItWasGivenInPlaceOfItsOwn(String name, String targets) throws IOException {
        Path input = file("in.csv", "numbers," + name + "\n3 8,10\n");
        List<Path> files = withReports(input, new String[] {"--target", targets});
        for (Path excluded : files.subList(1, files.size())) {
            expect(0, solve(input, "--target", targets, "--exclude", excluded));
            assertEquals(List.of(), Cli.records(report()), excluded::toString);
        }
    }

    @Test
    void noTargetIsAssumedBesideOthers() throws IOException {
        Path input = file("in.csv", "numbers,target\n3 8,24\n1 2 3 4,10\n");
        expect(
                2,
                solve(input, "--exclude", file("held.csv", "nums,answer\n1 2 3 4,10\n")),
                "held.csv",
                "--target-column");
        Path bare = file("bare.csv", "nums\n1 2 3 4\n3 8\n");
        expect(2, solve(input, "--exclude", bare), "bare.csv: it names no target");
        expect(
                2,
                Cli.run("generate", "--count", 5, "--target", "30-40", "--exclude", bare, "-o", report()),
                "names no target");
        assertFalse(Files.exists(report()));
        expect(0, solve(file("in.csv", "numbers,target\n3 8,24\n4 6,24\n"), "--exclude", bare), "1 dropped");
    }

    @Test
    void theSummarySaysHowEachFileWasRead() throws IOException {
        Path excluded = file("held.jsonl", "{\"nums\":[8,3],\"goal\":24}\n{\"nums\":[1,1],\"goal\":2}\n");
        Path summary = folder.resolve("summary.json");
        String readAs = "JSON Lines; numbers in column \"nums\"; target in column \"goal\"; standard rules";
        expect(
                0,
                solve(file("in.csv", "a,b\n3,8\n4,6\n"), "--exclude", excluded, "--summary", summary),
                readAs + "\n  2 puzzles");
        assertEquals(
                Map.of("file", excluded.toString(), "read_as", readAs, "puzzles", 2.0),
                JsonTree.at(summary, "excluded 0"));
    }

    @Test
    void aTargetMayBeBothTheLastNumberAndAField() throws IOException {
        Path input = file("in.csv", "numbers\n1 2 3 6\n4 5 9\n1 1 2\n");
        Path twice = file("twice.csv", "id,nums,goal\na,3 2 1 6,6\n");
        Path apart = file("apart.csv", "numbers,target\n5 4,9\n1 1 2,4\n");
        expect(0, solve(input, "--target", "last", "--exclude", twice, "--exclude", apart));
        assertEquals(List.of("1 1 2"), column("numbers"));
    }

    @Test
    void eachRowOfJoinedReportsIsReadByItself() throws IOException {
        Path joined = file(
                "joined.csv",
                "numbers,target,status,solution,note\n" + "1 2 3 1 7,7,solved,1 + 1 + 2 + 3,\n".repeat(100)
                        + "3 3 8 8,24,solved,8 / (3 - 8 / 3),\n1 5 5 5,24,solved,(5 - 1 / 5) * 5,\n");
        Path plain = file("plain.csv", "numbers,target\n3 3 8 8,24\n1 5 5 5,24\n1 1 2 3,7\n1 1 2 3 7,7\n3 3 8,8\n");
        expect(0, solve(plain, "--exclude", joined), "4 dropped");
        assertEquals(List.of("3 3 8"), column("numbers"));
        for (String[] options : new String[][] {{}, {"--target", "last"}}) {
            expect(0, solve(joined, (Object) options), "102 solved");
            assertEquals(
                    column("solution").subList(100, 102), column("solution_2").subList(100, 102));
        }
        assertEquals(column("solution"), column("solution_2"));
    }

    /** The reports are spelled as releases 1.0.0 and 2.0.0 wrote them. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        csv   | numbers,target,status,solution,note~3 8 11,11,solved,3 + 8,~1 1 9,9,no solution,,   | --target last | [3,8] 11; [1,1] 9
        csv   | numbers,target,status,solution,note~5 9 9,9,no solution,,~3 8,11,solved,3 + 8,      | --target last | [5,9,9] 9; [3,8] 11
        csv   | numbers,target,status,solution,note~1 1 9,9,solved,1 * 1 * 9,                       | --target last | [1,1,9] 9
        csv   | numbers,r,target,verdict,value,note~3 8 11,3+8,11,correct,11,                       | --target last | [3,8] 11
        jsonl | {"numbers":[5,9,9],"target":9,"status":"no solution","solution":null,"note":null}   | --target last | [5,9,9] 9
        jsonl | {"in":"3,8,11","numbers":[3,8],"target":11,"status":"solved","solution":"3 + 8","note":null} | --numbers in --target last | [3,8] 11
        csv   | nums,target,target_2,status,solution,note~3 8,5,11,solved,3 + 8,                    | --target 11   | [3,8] 11
        csv   | column1,column2,target,status,solution,note~7,3 8,11,solved,3 + 8,                  | --numbers 2   | [3,8] 11
        csv   | q,target,status,solution,note~11 of 3 8,11,solved,3 + 8, | --pattern (?<target>\\d+).of.(?<numbers>.*) | [3,8] 11
        """)
    void olderReportsReadBack(String extension, String content, String words, String expected) throws IOException {
        Path again = folder.resolve("again.jsonl");
        Path older = file("older." + extension, content.replace('~', '\n') + "\n");
        expect(0, Cli.run("solve", older, "-o", again, words.split(" ", -1)));
        List<String> puzzles = Files.readAllLines(again).stream()
                .map(record -> record.replaceAll(".*\"numbers(_2)?\":(\\[.*?]).*", "$2 ")
                        + record.replaceAll(".*\"target(_\\d)?\":\"?(\\d+).*", "$2"))
                .toList();
        assertEquals(expected, String.join("; ", puzzles));
    }

    @Test
    void aReportsInvalidRowsHeldNoPuzzle() throws IOException {
        Path input = file("in.csv", "hand\nx\n3 8\n");
        Path done = folder.resolve("done.csv");
        expect(3, Cli.run("solve", input, "-o", done));
        expect(0, solve(file("new.csv", "hand\n8 3\n4 6\n"), "--exclude", done), "1 marked invalid", "1 dropped");
    }

    @Test
    void generateTakesTheLayoutOfItsExcludedFiles() throws IOException {
        Object[] all = {"generate", "--count", "all", "--size", 2, "--range", "1-2", "--target", "3-4", "-o", report()};
        Path held = file("held.jsonl", "{\"input\":\"2,1,3\",\"hand_2\":\"2 2\",\"output\":4}\n");
        expect(0, Cli.run(all, "--exclude", held, "--numbers", "input", "--target", "last"));
        assertEquals(List.of("2 2"), column("numbers"));
        expect(0, Cli.run(all, "--exclude", held, "--numbers", "hand_2", "--target-column", "output"));
        assertEquals(List.of("1 2"), column("numbers"));
    }
}
