package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Records in the shape of {@code --template}. */
class TemplateTest extends CommandLineTest {
    @Test
    void aNameAloneKeepsItsTypeAndWithinTextIsSpelled() throws IOException {
        Path input = file("in.jsonl", """
            {"nums":[8,3],"who":"{{target}} $1 \\\\","info":{"a":true}}
            {"nums":[1,1]}
            """);
        Path template = file("t.json", """
            {"n": "{{numbers}}", "deep": [{"t": "{{ target }}", "i": "{{index}}"}, 1.50, null, "{{info}}"],
             "text": "{{nums}} {{numbers}} \\\\boxed{{{solution}}} {{who}}", "{{who}}": "{{solution}}"}
            """);
        Path out = folder.resolve("out.jsonl");
        expect(0, Cli.run("solve", input, "--template", template, "-o", out));
        assertEquals("""
            {"n":[8,3],"deep":[{"t":24,"i":0},1.50,null,{"a":true}],\
            "text":"[8, 3] [8, 3] \\\\boxed{3 * 8} {{target}} $1 \\\\","{{who}}":"3 * 8"}
            {"n":[1,1],"deep":[{"t":24,"i":1},1.50,null,null],"text":"[1, 1] [1, 1] \\\\boxed{} ","{{who}}":null}
            """, Files.readString(out));
    }

    @Test
    void theIndexCountsTheRecordsWrittenUnlessAFieldHasThatName() throws IOException {
        Path template = file("t.json", "{\"i\": \"{{index}}\"}");
        Path input = file("in.csv", "nums\n" + "3 8\n1 1\n".repeat(20_000));
        expect(0, solve(input, "--template", template, "--only", "solved", "--threads", 3));
        assertEquals(IntStream.range(0, 20_000).mapToObj(String::valueOf).toList(), column("i"));
        expect(0, solve(file("in.csv", "index,nums\n=x,3 8\n"), "--template", template), "1 cell got an apostrophe");
        assertEquals(List.of("'=x"), column("i"));
    }

    @ParameterizedTest
    @CsvSource({"verl,parquet", "verl,jsonl", "verl,csv", "trl,parquet", "trl,json", "trl,xlsx"})
    void aSetForATrainerReadsBackWithNoOption(String trainer, String format) throws IOException {
        Object[] set = {"generate", "--count", 50, "--seed", 1, "--size", "3-4", "--target", "10-99"};
        Path shaped = folder.resolve("set." + format);
        Path plain = folder.resolve("plain.csv");
        expect(0, Cli.run(set, "--template", "sample-data/" + trainer + "-template.json", "-o", shaped));
        expect(0, Cli.run(set, "-o", plain));
        expect(0, solve(shaped));
        assertEquals(Cli.column(plain, "solution"), column("solution"));
        assertEquals(Cli.column(plain, "target"), column("target"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"a": "So {{steps}}"}   | "steps", which is not a field; there are numbers, target, status
            {"a": 1, "a": 2}        | t.json, line 1: Duplicate field 'a'
            ["{{target}}"]          | a template is one JSON object
            {"a": 1} {"a": 2}       | a template is one JSON object
            {}                      | at least one key
            {"a": [                 | t.json, line 1
            """)
    void aBadTemplateIsWrongUsage(String template, String message) throws IOException {
        expect(2, Cli.run("generate", "--count", 1, "--template", file("t.json", template), "-o", report()), message);
        assertFalse(Files.exists(report()));
    }

    @Test
    void anInputWithoutRowsGivesAnEmptyReport() throws IOException {
        expect(0, solve(file("in.jsonl", ""), "--template", file("t.json", "{\"a\": \"{{id}}\"}")));
        assertEquals("a\n", Files.readString(report()));
    }

    @Test
    void aTemplateIsNeverReplacedAndItsChangeRenewsADropFolder() throws IOException {
        Path template = file("t.json", "{\"a\": \"{{target}}\"}");
        Path input = file("in.csv", "nums\n3 8\n");
        expect(2, Cli.run("solve", input, "--template", template, "-o", template), "same file as the template");
        Object[] night = {"solve", input, "--template", template, "--out-dir", folder.resolve("out")};
        expect(0, Cli.run(night));
        expect(0, Cli.run(night), "skipped");
        file("t.json", "{\"a\": \"{{status}}\"}");
        expect(0, Cli.run(night));
        assertEquals("a\nsolved\n", Files.readString(folder.resolve("out/in.csv")));
    }
}
