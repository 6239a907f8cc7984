package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import make24.cli.Cli.Ended;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Puzzles inside cells: paths, names at any depth, and prose. In the tables, ~ is a line break. */
class NestedFieldsTest extends CommandLineTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        jsonl | {"r":{"g":{"numbers":[3,8],"target":11}},"goal":5}                |                                     | [3,8] 11
        jsonl | {"r":{"nums":[3,8]},"goal":5}~{"goal":11,"r":{"nums":"8 3"}} |                                    | [3,8] 5; [8,3] 11
        jsonl | {"g":[[3,8],11]}                                            | --numbers g.0 --target-column g.1   | [3,8] 11
        jsonl | {"a.b":[3,8],"a":{"b":[1,1]}}                               | --numbers a.b                       | [3,8] 24
        jsonl | {"m":{"a.b":[3,8],"a":{"b":[1,1],"c":[4,6]}}}               | --numbers m.a.b                     | [3,8] 24
        jsonl | {"m":{"a.b":[3,8],"a":{"b":[1,1],"c":[4,6]}}}               | --numbers m.a.c                     | [4,6] 24
        jsonl | {"m":"{\\"in\\":\\"{\\\\\\"x\\\\\\":[3,8]}\\"}"}            | --numbers m.in.x                    | [3,8] 24
        jsonl | {"m":{"x":3,"y":8}}                                         | --numbers m.y,m.x                   | [8,3] 24
        jsonl | {"d":[{"v":3},{"v":"Q"}]}~{"d":[{"v":4},{"v":6}]}           | --numbers d.v                       | [3,12] 24; [4,6] 24
        jsonl | [[[3,8],11]]~[[[4,6],24]]                                   | --numbers 1.0 --target-column 1.1   | [3,8] 11; [4,6] 24
        csv   | id,m~1,"{""cards"":[3,8],""goal"":5}"                       |                                     | [3,8] 5
        csv   | id,m~1,"{'t': {'numbers': array([3, 8]), 'target': 5}}"     |                                     | [3,8] 5
        csv   | nums~"[np.int64(3), np.int64(8)]"                           |                                     | [3,8] 24
        csv   | nums,answer~3 8,24                                          |                                     | [3,8] 24
        csv   | nums,answer~3 8,3*8                                         |                                     | [3,8] 24
        csv   | cards~T J q K                                               | --faces 10                          | [10,10,10,10] 24
        csv   | cards~t J q K                                               |                                     | [10,11,12,13] 24
        """)
    void findsPuzzles(String extension, String content, String options, String expected) throws IOException {
        Path report = folder.resolve("report.jsonl");
        expect(0, Cli.run("solve", input(extension, content), "-o", report, words(options)));
        assertEquals(
                expected,
                String.join(
                        "; ",
                        Files.readAllLines(report).stream()
                                .map(LayoutTest::puzzleIn)
                                .toList()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        jsonl | {"p":{"nums":[3,8]},"q":{"nums":[4,6]}}       |                 | "p.nums" and "q.nums" could both
        jsonl | {"q":{"text":"x"},"runs":[{"reply":"y"}]}~{}      |                 | "q.text", "runs.reply"
        jsonl | {"q":{"text":[3,8]}}                          | --numbers q.txt | inside them are "q.text"
        jsonl | {"nums":[3,8],"meta":{"deep":{"Goal_v":11}}}  |                 | "meta.deep.Goal_v" may be the target
        jsonl | {"p":{"nums":[3,8]},"q":{"target":11}}        |                 | "q.target" may be the target
        csv   | nums,target_value~3 8,11                      |                 | --target-column
        csv   | nums,answer~"[44, 19, 35]",98                 |                 | --target-column
        csv   | nums,Answer~3 8,~4 6,10.0                     |                 | --target-column
        csv   | q~3 8                                         | --pattern 3.8   | needs a group named numbers
        csv   | q~3 8                                         | --pattern (     | not a regular expression
        """)
    void stopsRatherThanGuess(String extension, String content, String options, String phrase) throws IOException {
        expect(2, solve(input(extension, content), (Object) words(options)), phrase);
    }

    @Test
    void aRowWithoutTheFieldIsInvalid() throws IOException {
        expect(
                3,
                solve(input("jsonl", "{\"m\":{\"nums\":[3,8],\"target\":11}}~{\"m\":{\"nums\":[3,8]}}~{\"m\":null}")));
        assertEquals(
                List.of(
                        "",
                        "line 2, column m.target: the row has no such field",
                        "line 3, column m.nums: the cell is empty"),
                column("note"));
    }

    @Test
    void theFirstPatternThatMatchesReadsTheProse() throws IOException {
        Path input = file("in.jsonl", """
            {"q": "Make 11 from 3 and 8."}
            {"q": [{"role": "user", "content": "Make 1 from 1, 1."}, {"role": "user", "content": "Use [4, 6, 1]. Make 5 from 1, 2, and 2."}, {"role": "assistant", "content": "Make 9 from 4, 5."}]}
            {"q": "Use [4, 6, 1] please"}
            {"q": "Hello"}
            """);
        Ended ended = solve(
                input,
                "--numbers",
                "q",
                "--pattern",
                "Make (?P<target>\\d+) from (?P<numbers>[^.]+)",
                "--pattern",
                "Use (?<numbers>\\[.*?\\])");
        expect(3, ended, "line 4, column q: no --pattern matches \"Hello\"");
        assertEquals(List.of("11", "5", "24"), column("target").subList(0, 3));
        assertEquals(List.of("solved", "solved", "solved", "invalid"), column("status"));
    }

    @Test
    void onlyAPatternThatFindsItGivesATargetBesideASuspectField() throws IOException {
        Path input = file("in.csv", "q,goal_text\n3 8 to 11,11\n3 8,Make 5\n");
        expect(
                3,
                solve(input, "--numbers", "q", "--pattern", "(?<numbers>\\d \\d)( to (?<target>\\d+))?"),
                "may be the target");
        assertEquals(List.of("3 + 8", ""), column("solution"));
    }

    @Test
    @Timeout(20)
    void aPatternNeverRunsAway() throws IOException {
        String row = "{\"q\":\"%s\"}\n";
        Path breaks = file(
                "in.jsonl",
                row.formatted("Make 11 from 3" + "\\n".repeat(1_000_000) + ".")
                        + row.formatted("Make 11 from 3 and 8."));
        expect(3, solve(breaks, "--pattern", "Make (?<target>\\d+) from (?<numbers>[^.]+)"), "1 solved", "1 invalid");
        Path letters = file("in.jsonl", row.formatted("a".repeat(200)) + row.formatted("aaaaaaaa:3 8"));
        expect(3, solve(letters, "--pattern", "(.*a){8}:(?<numbers>.*)"), "1 solved", "line 1", "too many steps");
    }

    @Test
    void promptAndReplyMayShareAColumn() throws IOException {
        Path input = file("in.json", "[\"Numbers: 3 8\\nAnswer: 3 * 8\", \"Numbers: 4 6\\nAnswer: 4 + 6\"]");
        expect(
                0,
                Cli.run(
                        "check",
                        input,
                        "--numbers",
                        1,
                        "--answer",
                        1,
                        "--pattern",
                        "Numbers: (?<numbers>.*)",
                        "-o",
                        report()));
        assertEquals(List.of("correct", "wrong value"), column("verdict"));
    }

    private Path input(String extension, String content) throws IOException {
        return file("in." + extension, content.replace('~', '\n') + "\n");
    }

    private static String[] words(String options) {
        return options == null ? new String[0] : options.split(" ", -1);
    }
}
