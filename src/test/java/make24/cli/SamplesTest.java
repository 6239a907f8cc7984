package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import make24.table.JsonValues;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code --answer} points at. The puzzle is always 3 8 for 24. */
class SamplesTest extends CommandLineTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        "3*8"                                                                        | r       | correct
        24                                                                           | r       | wrong numbers
        null                                                                         | r       | no answer
        NaN                                                                          | r       | no answer
        []                                                                           | r       | no answer
        "[3*8]"                                                                      | r       | correct
        "[24]"                                                                       | r       | wrong numbers
        ["3*8", "3+8", null, ""]                                                     | r       | correct, wrong value, no answer, no answer
        [{"role":"assistant","content":"3+8"},{"role":"assistant","content":"3*8"},{"role":"user","content":"3-8"}] | r | correct
        [{"role":"user","content":"3*8"}]                                            | r       | no answer
        [{"role":"assistant","content":[{"type":"image"},{"type":"text","text":"3*8"}]}] | r   | correct
        [[{"role":"assistant","content":"3*8"}],[{"role":"assistant","content":"3"}]] | r      | correct, wrong numbers
        [{"t":"3*8"},{"t":"8-3"},{"u":1}]                                            | r.t     | correct, wrong value, invalid
        [{"t":"3*8"},{"t":"8-3"}]                                                    | r.1.t   | wrong value
        {"out":[{"m":{"t":"8/3"}},{"m":{"t":"3*8"}}]}                                | r.out.m.t | wrong value, correct
        [["3*8","3"]]                                                                | r.0     | correct, wrong numbers
        """)
    void gradesTheValueAndNotItsSpelling(String value, String answer, String verdicts) throws IOException {
        Path input = file("in.jsonl", "{\"nums\":[3,8],\"r\":" + value + "}\n");
        expect(verdicts.contains("invalid") ? 3 : 0, check(input, answer));
        assertEquals(verdicts, String.join(", ", column("verdict")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        {"text":"3*8","score":1}   | "text", "score"
        [{"text":"3*8"}]           | "text"
        [["3*8"]]                  | place
        true                       | not an answer
        """)
    void anythingElseIsInvalidAndSaysWhatToChoose(String value, String note) throws IOException {
        expect(
                3,
                check(file("in.jsonl", "{\"nums\":[3,8],\"r\":\"3*8\"}\n{\"nums\":[3,8],\"r\":" + value + "}\n"), "r"));
        assertEquals(List.of("correct", "invalid"), column("verdict"));
        assertContains(column("note").get(1), "line 2, column r", note);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[\"It's\\n8 \\u00d7 3\", \"3+8\"]",
                "[\"It's\\n8 × 3\", '3+8']",
                "['It\\'s\\n8\\xa0× 3'\n '3+8']",
                "[[{'role': 'assistant', 'content': '8*3', 'name': None}], [{'role': 'assistant', 'content': '3+8'}]]",
                "[array([{'role': 'assistant', 'content': '8*3'}], dtype=object)\n array([{'role': 'assistant', 'content': '3+8'}],\n dtype=object)]"
            })
    void readsAListAsJsonOrPandasSavesItInACell(String cell) throws IOException {
        expect(0, check(file("in.csv", "nums,r\n" + CSVFormat.RFC4180.format("3 8", cell) + "\n"), "r"));
        assertEquals(List.of("correct", "wrong value"), column("verdict"));
        assertEquals(List.of("1", "2"), column("sample"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[3, 8] gives \\[3*8\\]",
                "['3', '8' ... so 3*8",
                "[\"3\", \"8\"], so [3*8]",
                "[{\"role\":\"assistant\",\"content\":{\"expr\":\"3*8\"}}]",
                "[{\"expr\":\"3*8\"}]",
                "[[3, 8], \"3*8\"]",
                "{\"answer\":21}",
                "true"
            })
    void aModelsTextNeverMakesItsRowInvalid(String text) throws IOException {
        String json = JsonValues.compact(text);
        Map<String, String> files = Map.of(
                "in.csv", "nums,r\n3 8,3*8\n" + CSVFormat.RFC4180.format("3 8", text) + "\n",
                "in.jsonl", "{\"nums\":[3,8],\"r\":\"3*8\"}\n{\"nums\":[3,8],\"r\":" + json + "}\n",
                "lists.jsonl", "{\"nums\":[3,8],\"r\":[\"3*8\"]}\n{\"nums\":[3,8],\"r\":[" + json + "]}\n");
        for (Map.Entry<String, String> saved : files.entrySet()) {
            expect(0, check(file(saved.getKey(), saved.getValue()), "r"), "2 rows");
        }
    }

    @Test
    void aResponseThatStartsWithItsNumbersInBracketsIsGraded() throws IOException {
        String rows =
                "numbers,r\n1 2 3 4,\"[1, 2, 3, 4] gives \\[1*2*3*4\\]\"\n1 2 3 4,\"[1, 2, 3, 4] gives 1*2*3*4\"\n";
        expect(0, check(file("in.csv", rows), "r"), "2 correct");
    }

    @Test
    void inJsonATextIsAListOnlyIfMostAre() throws IOException {
        String listed = "{\"nums\":[3,8],\"r\":\"['3*8', '3+8']\"}\n";
        expect(0, check(file("in.jsonl", listed + listed), "r"), "4 rows");
        expect(0, check(file("in.jsonl", listed + "{\"nums\":[3,8],\"r\":\"3*8\"}\n"), "r"), "2 rows");
        expect(0, check(file("in.jsonl", "{\"nums\":[3,8],\"r\":[\"['3*8', '3+8']\"]}\n"), "r"), "1 row");
    }

    @Test
    void anEmptyChatMakesNoSamples() throws IOException {
        expect(
                0,
                check(
                        file(
                                "in.jsonl",
                                "{\"nums\":[3,8],\"r\":[]}\n{\"nums\":[3,8],\"r\":[{\"role\":\"assistant\",\"content\":\"3*8\"}]}\n"),
                        "r"));
        assertContains(Files.readString(report()), "nums,r,target,verdict,value,note\n");
    }

    @Test
    void eachRecordHasOneMemberInPlaceOfTheList() throws IOException {
        Path input = file("in.jsonl", """
            {"nums":[3,8],"sample":"own","m":null}
            {"nums":[3,8],"sample":"own","m":{"k":1.50,"out":[{"t":"3*8","p":-1},{"t":"3*8"}]}}
            {"nums":[3,8],"sample":"own","m":{"out":[]}}
            """);
        expect(0, check(input, "m.out.t"), "lists of answers in column \"m.out\"");
        assertEquals(
                List.of(
                        "",
                        "{\"k\":1.50,\"out\":{\"t\":\"3*8\",\"p\":-1}}",
                        "{\"k\":1.50,\"out\":{\"t\":\"3*8\"}}",
                        "{\"out\":null}"),
                column("m"));
        assertEquals(List.of("", "1", "2", ""), column("sample_2"));
    }

    @Test
    void theReportGrowsWithTheSamplesAndNotTheirSquare() throws IOException {
        int samples = 20_000;
        expect(
                0,
                check(
                        file("in.jsonl", "{\"nums\":[3,8],\"r\":[" + "\"3*8\",".repeat(samples - 1) + "\"3*8\"]}\n"),
                        "r"),
                samples + " correct");
        assertTrue(Files.size(report()) < 50L * samples);
    }

    @Test
    void aSampleThatHoldsItsPromptIsGradedAgainstThat() throws IOException {
        Path input = file("in.jsonl", "{\"r\":[\"Use 3 8.\\n3*8\",\"Use 4 6.\\n4*6\"]}\n");
        expect(0, check(input, "r", "--numbers", "r", "--pattern", "Use (?<numbers>[^.]+)"), "2 correct");
    }

    private Cli.Ended check(Path input, String answer, Object... options) {
        return Cli.run("check", input, "--answer", answer, "-o", report(), options);
    }
}
