package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import make24.cli.Cli.Ended;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers whose puzzles are in another file: logs that are joined by a key, and homework. */
class PairingTest extends CommandLineTest {
    private static final String SHEET = "numbers,target\n4 6,24\n3 8,11\n";

    private Ended check(Path answers, Path puzzles, Object... options) {
        return Cli.run("check", answers, "--puzzles", puzzles, "-o", report(), options);
    }

    @Test
    void keysMatchByTheirText() throws IOException {
        Path puzzles = file("p.csv", "id,hand\n7,4 6\n8.0,3 8\n9,oops\n7,6 4\n");
        Path log = file("log.jsonl", """
                {"meta":{"key":7},"text":"4*6"}
                {"meta":{"key":"8"},"text":"3+8"}
                {"meta":{"key":9},"text":"1"}
                {"meta":{"key":10},"text":"1"}
                {"text":"1"}
                """);
        expect(3, check(log, puzzles, "--on", "meta.key=id", "--answer", "text"), "p.csv, line 4", "has id \"10\"");
        assertEquals(List.of("correct", "wrong value", "invalid", "invalid", "invalid"), column("verdict"));
        assertEquals(List.of("4 6", "3 8", "", "", ""), column("numbers"));
    }

    @ParameterizedTest
    @CsvSource({"n=index, 3 8", "n=row, 4 6"})
    void rowsCanBeCounted(String on, String numbers) throws IOException {
        expect(0, check(file("log.csv", "n,text\n1,4*6\n"), file("p.csv", SHEET), "--on", on, "--answer", "text"));
        assertEquals(List.of(numbers), column("numbers"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "n,text\n"})
    void aLogNeedsNoHeader(String header) throws IOException {
        Path log = file("log.csv", header + "1,4*6\n2,3+8\n");
        expect(0, check(log, file("p.csv", SHEET), "--on", "1=row", "--answer", "2"), "(2 of 2)");
    }

    @Test
    void theLayoutOptionsDescribeTheFileOfPuzzles() throws IOException {
        Path puzzles = file("p.jsonl", "{\"index\":5,\"q\":\"Make 10 from 4 and 6.\"}\n");
        Path log = file("log.jsonl", "{\"index\":5,\"numbers\":[1,1],\"target\":2,\"ys\":[\"4+6\",\"1+1\"]}\n");
        String pattern = "Make (?<target>\\d+) from (?<numbers>[^.]+)";
        expect(0, check(log, puzzles, "--on", "index", "--answer", "ys", "--numbers", "q", "--pattern", pattern));
        assertEquals(List.of("correct", "wrong numbers"), column("verdict"));
    }

    @Test
    void manyKeysOfAnyLengthFindTheirPuzzles() throws IOException {
        StringBuilder puzzles = new StringBuilder("id,numbers,target\n");
        StringBuilder log = new StringBuilder("id,text\n");
        for (int i = 0; i < 20_000; i++) {
            String key = "k".repeat(i % 90) + i;
            puzzles.append(key + "," + i + " 1," + (i + 1) + "\n");
            log.append(key + "," + i + "+1\n");
        }
        Ended ended = check(
                file("log.csv", log.toString()), file("p.csv", puzzles.toString()), "--on", "id", "--answer", "text");
        expect(0, ended, "20000 correct");
    }

    @Test
    void aJoinThatCannotBeRightIsRefused() throws IOException {
        Path log = file("log.csv", "id,text\n1,4*6\n");
        Path twice = file("twice.csv", "id,numbers\n1,4 6\n1,3 8\n");
        expect(1, check(log, twice, "--on", "id", "--answer", "text"), "twice.csv: line 3", "another puzzle");
        expect(2, check(log, file("p.csv", SHEET), "--on", "id", "--answer", "text"), "p.csv: ", "id=index");
        expect(2, check(log, file("p.csv", SHEET), "--on", "row", "--answer", "text"), "log.csv: ", "not a column");
        expect(2, Cli.run("check", log, "--on", "id", "--answer", "text"), "--puzzles");
        expect(
                2,
                Cli.run("check", log, "--puzzles", twice, "--on", "id", "--answer", "text", "-o", twice),
                "same file");
        assertFalse(Files.exists(report()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Time,Name,"Make 24, with 4 and 6","Target: 11; go..."  | 3..4
            Time,Name,"Make 24..","Make 11.."                      | Make 24....Make 11..
            Time,Name,Your answer,Your answer                      | your answer..your answer
            Time,Name,1,2                                          | 1..2
            Time,Name,1,3                                          | 3..4
            Time,Name,4 6,3 8                                      | 4 6..4
            Time,Name,numbers,target                               | 3..4
            """)
    void eachAnswerOfAFormGetsARecord(String header, String columns) throws IOException {
        Path form = file("form.csv", header + "\n9:00,Bo,4x6,\n9:01,Al,4+6,8+3\n");
        expect(0, check(form, file("sheet.csv", SHEET), "--answer", columns));
        assertEquals(List.of("Bo", "Bo", "Al", "Al"), column("Name"));
        assertEquals(List.of("1", "2", "1", "2"), column("question"));
        assertEquals(List.of("4x6", "", "4+6", "8+3"), column("answer"));
        assertEquals(List.of("correct", "no answer", "wrong value", "correct"), column("verdict"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Name,A,Points - A,Feedback - A,B,Points - B", "Name,A,A [Score],A [Feedback],B,B [Score]"})
    void theScoresOfAQuizAreNoQuestions(String header) throws IOException {
        Path form = file("form.csv", header + "\nBo,4*6,0,,3+8,0\n");
        expect(0, check(form, file("sheet.csv", SHEET), "--answer", "A..B"), "(2 of 2)");
    }

    @Test
    void theGridHasALineForEachRowOfTheForm() throws IOException {
        Path form = file("form.csv", "Name,A,B\nBo,4*6,\n<Al>,4+6,8+3\nBo,4*6,3+8\n");
        Path scores = folder.resolve("grid.csv");
        Path page = folder.resolve("marks.html");
        expect(
                0,
                check(
                        form,
                        file("sheet.csv", SHEET),
                        "--answer",
                        "A..B",
                        "--by",
                        "Name",
                        "--scores",
                        scores,
                        "-o",
                        page));
        assertEquals(
                List.of("Name,rows,correct,accuracy,1,2", "<Al>,2,1,0.5,0,1", "Bo,2,1,0.5,1,0", "Bo,2,2,1.0,1,1"),
                Files.readAllLines(scores));
        assertContains(
                Files.readString(page), "&lt;Al&gt;", "<td>1/2</td>", "<td>2/3</td><td>2/3</td><td>4/6</td>", "4+6");

        expect(0, check(form, folder.resolve("sheet.csv"), "--answer", "A..B", "--by", "question", "--scores", scores));
        assertEquals(List.of("2", "2"), Cli.column(scores, "correct"));
    }

    @Test
    void homeworkThatDoesNotFitItsSheetIsRefused() throws IOException {
        Path form = file("form.csv", "Name,A,B,C\nBo,4*6,,\n");
        Path sheet = file("sheet.csv", SHEET);
        expect(2, check(form, sheet, "--answer", "A..C"), "3 columns", "2 puzzles");
        expect(2, check(file("titled.csv", "Week 3,,\nName,4 6,3 8\nBo,4*6,\n"), sheet, "--answer", "2..3"), "title");
        expect(2, check(form, sheet, "--answer", "C..B"), "not a range");
        expect(2, check(form, sheet, "--answer", "A..B", "--unique"), "whole rows");
        expect(1, check(form, file("bad.csv", "numbers\n4 6\nx\n"), "--answer", "A..B"), "bad.csv: line 3");
    }
}
