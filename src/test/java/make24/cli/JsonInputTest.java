package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Wrappers, lists and records one after another. In the tables, ~ is a line break and ' a double quote. */
class JsonInputTest extends CommandLineTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'n':1,'rows':[{'nums':[3,8]},{'nums':[4,6]}],'z':[{}]}        | rows      | 3 * 8; 4 * 6
            {'a':{'x':[1],'b':[{'nums':[3,8]}]}}                           | a.b       | 3 * 8
            {'a.b':[{'nums':[4,6]}],'a':{'b':[{'nums':[3,8]}]}}            | a.b       | 4 * 6
            {'a':{'b':[{'nums':[3,8]}]},'a.b':[{'nums':[4,6]}]}            | a.b       | 4 * 6
            {'runs':[{'r':[{'nums':[3,8]}]},{'r':[{'nums':[4,6]}]}]}       | runs.1.r  | 4 * 6
            {'r':[{'nums':[3,8]}]}~{'r':[]}~{'r':[{'nums':[4,6]}]}         | r         | 3 * 8; 4 * 6
            {'columns':['a','b','target'],'index':[0,1],'data':[[3,8,11],[2,3,6]]} | data | 3 + 8; 2 * 3
            {'t':{'header':['id','nums'],'rows':[[7,[3,8]]]}}              | t.rows    | 3 * 8
            {'columns':['a','b','goal'],'r':[[3,8,11]]}~{'columns':['goal','a','b'],'r':[[6,2,3]]} | r | 3 + 8; 2 * 3
            [['a','b','goal'],[3,8,11]]                                    |           | 3 + 8
            {'puzzles':['3 3 8 8']}                                        | puzzles   | 8 / (3 - 8 / 3)
            ['3 3 8 8',~'3 3 8 8']                                         |           | 8 / (3 - 8 / 3); 8 / (3 - 8 / 3)
            {'nums':[3,8],'tries':[{'nums':[1,1]}],'texts':['1 2']}        |           | 3 * 8
            {~  'nums': [~    3, 8~  ]~}~{~  'nums': [4, 6]~}              |           | 3 * 8; 4 * 6
            {'nums':[3,8]}{'nums':[4,6]} {'m':{}~,'nums':[2,12]}           |           | 3 * 8; 4 * 6; 2 * 12
            """)
    void findsTheRows(String content, String path, String expected) throws IOException {
        expect(0, solve(input(content), (Object) records(path)));
        assertEquals(expected, String.join("; ", column("solution")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'model':'x','rows':[{'nums':[3,8]}]}                   |      | --records "rows". The keys are "model", "rows"
            {'schema':{'fields':[{'name':'n'}]},'data':[{'n':'3 8'}]} |    | --records "data"
            {'a':{'b':[{'question':'3 8'}]}}                        |      | --records "a.b"
            {'puzzles':['1 2 3 4','5 5 5 5']}                       |      | --records "puzzles"
            {'numbers':[[1,2,3,4],[5,5,5,5]]}                       |      | --records "numbers"
            {'config':{'nums':[1,2]},'rows':[{'nums':[3,8]}]}       |      | --records "rows"
            {'model':'x','rows':[{'nums':[3,8]}]}                   | row  | "row" is not in the file. The keys are "model", "rows"
            {'data':[[44,19,35,98]],'columns':['a','b','c','target']} | data | orient="records"
            {'rows':{'test':[]}}                                    | rows | is not a list. The keys are "rows.test"
            """)
    void namesTheOption(String content, String path, String phrase) throws IOException {
        expect(2, solve(input(content), (Object) records(path)), phrase);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{'settings':{'seed':1}},{'mean':1.0},%s]",
                "{'nums':4}~null~%s",
                "{'nums':[1,2]}~{'r':'none'}~%s",
                "['run 1',{},%s]"
            })
    void recordsOfSettingsMayComeFirst(String log) throws IOException {
        Path input = input(log.formatted("{'nums':[3,8],'target':11,'r':'3+8'}"));
        expect(3, Cli.run("check", input, "--answer", "r", "-o", report()));
        assertEquals(List.of("invalid", "invalid", "correct"), column("verdict"));
    }

    @Test
    void theFirstArrayOfJsonLinesMayBeAHeader() throws IOException {
        expect(0, solve(file("in.jsonl", "[\"a\",\"b\",\"c\",\"target\"]\n[44,19,35,98]\n")), "1 solved");
    }

    @Test
    void aWrapperMayBeLargerThanARecord() throws IOException {
        String padding = "'" + "x".repeat(1_000_000) + "'";
        String row = "{'nums':[3,8],'x':" + padding + "}";
        Path input = input(
                "{'log':[" + (padding + ",").repeat(4) + "1],'rows':[" + (row + ",").repeat(3) + row + "],'z':1}");
        expect(2, solve(input), "--records \"rows\"", "\"z\"");
        expect(0, solve(input, "--records", "rows"), "4 solved");
        expect(1, solve(input("{'rows':[" + row + "],'z':"), "--records", "rows"), "cut off");
        expect(1, solve(input("{'nums':[3,8],'x':[" + (padding + ",").repeat(4) + "1]}")), "3,000,000 characters");
    }

    @Test
    void theFirstFaultIsNamedWithItsLineOnAnyNumberOfThreads() throws IOException {
        String rows = "{'nums':[3,8],'x':'\u00e9'}\r~~".repeat(20_000);
        for (int threads : new int[] {1, 4}) {
            Path input = input(rows + "{'nums':[3,8}~" + rows + "oops~" + rows);
            expect(1, solve(input, "--threads", threads), "line 40001: not valid JSON");
            expect(3, solve(input(rows + "{'nums':'x'}~" + rows), "--threads", threads), "line 40001, column nums");
        }
    }

    @Test
    void bytesThatAreNotUtf8NeverReachAReport() throws IOException {
        for (String bad : List.of("\u00e9", "\u00c0\u0080", "\u00ed\u00a0\u0080")) {
            String text = "{\"nums\":[3,8]}\n{\"nums\":[3,8],\"x\":\"" + bad + "\"}\n";
            for (String content : List.of(text, "[" + text.replaceFirst("\n", ",\n") + "]")) {
                Path input = Files.write(folder.resolve("in.json"), content.getBytes(StandardCharsets.ISO_8859_1));
                expect(1, solve(input), "line 2", "--encoding");
            }
        }
    }

    @Test
    void reportsAreValidJsonAndKeepLongTexts() throws IOException {
        String text = "'" + "\\u00d7 \\'NaN\\'\\n".repeat(100) + "'";
        Path lines = folder.resolve("r.jsonl");
        String own = "{'nums':[3,8],'s':%s,'m':{'NaN':[%s,{'i':%s},'\\\\',%s,-1],'e':{}},'t':" + text;
        expect(0, solve(input(own.formatted("NaN", "-Infinity", "Infinity", "NaN") + "}"), "-o", lines));
        assertContains(
                Files.readString(lines), own.formatted(null, null, null, null).replace('\'', '"') + ",");
        assertEquals(List.of("\u00d7 \"NaN\"\n".repeat(100)), column("t"));
    }

    private static String[] records(String path) {
        return path == null ? new String[0] : new String[] {"--records", path};
    }

    private Path input(String content) throws IOException {
        return file("in.json", content.replace('~', '\n').replace('\'', '"') + "\n");
    }
}
