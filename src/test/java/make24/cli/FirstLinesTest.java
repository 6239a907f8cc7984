package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The delimiter, the header and the quoting. In the tables, ~ is a line break and > a tab. */
class FirstLinesTest extends CommandLineTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            numbers,r~1 2 3 4,"Try~| Step | Numbers | Target |~| 1 | 1 2 3 | 6 |"~3 3 8 8,x #             # 1 2 3 4; 3 3 8 8
            numbers~"1 2 3 4"~3 3 8 8                                    #                        # 1 2 3 4; 3 3 8 8
            numbers,tags~1 2 3 4,easy;cards;kids~3 3 8 8,hard;cards;kids #                        # 1 2 3 4; 3 3 8 8
            numbers,tags~,easy;cards;kids~3 3 8 8,hard;cards;kids        #                        # invalid; 3 3 8 8
            numbers,tags,x~1 2 3 4,easy;cards;kids                       #                        # 1 2 3 4
            numbers;r~1 2 3 4;a,b,c,d~3 3 8 8;1,2,3,4                    #                        # 1 2 3 4; 3 3 8 8
            ,numbers,kind~0,1 2 3 4,cards~1,3 3 8 8,cards                #                        # 1 2 3 4; 3 3 8 8
            id,hand,kind~x,n/a,target~y,3 3 8 8,cards                    #                        # invalid; 3 3 8 8
            Week 3,2024,2025~numbers~1 2 3 4                             #                        # 1 2 3 4
            Puzzles~Week 3,2024,2025~a;b~3;8                             #                        # 3 8
            Puzzles, week 3~numbers~1 2 3 4                              #                        # 1 2 3 4
            Puzzles for week 3~Made by Ms X~a,b,c,d~1,2,3,4              #                        # 1 2 3 4
            Puzzles,Week 3,,~a,b,c,d~1,2,3,4                             #                        # 1 2 3 4
            Puzzles,week 3~numbers,target~1 2 3 4,24                     #                        # 1 2 3 4
            Puzzles,week 3~Name,Cards~Ann,1 2 3 4                        #                        # 1 2 3 4
            Week 1,Week 2~hand,kind~1 2 3 4,x                            #                        # 1 2 3 4
            hand,kind~n/a,cards~3 3 8 8,x                                #                        # invalid; 3 3 8 8
            Make 24, week 3~numbers~3 8                                  #                        # 3 8
            Make 10~numbers,target~3 8,11                                #                        # 3 8
            Puzzles~a b~3 8                                              #                        # 3 8
            Target,24~numbers,x~3 8,y                                    #                        # 3 8
            "a" "b" "note"~3 8 "x y"                                     #                        # 3 8
            "id" "numbers"~"t1" "3, 8"~"t2" "4, 6"                       #                        # 3 8; 4 6
            0,1,2,3,target~1,2,3,4,24                                    #                        # 1 2 3 4
            >0>1>2>3~0>6>7>8>9                                           #                        # 6 7 8 9
            alice,,~bob,1 2 3 4,x                                        # --numbers 2            # invalid; 1 2 3 4
            alice,,cards~bob,1 2 3 4,x                                   # --numbers 2            # invalid; 1 2 3 4
            Week 3~who,what~bob,1 2 3 4                                  # --numbers 2            # 1 2 3 4
            who,what~me;5 5 5 5;x,3 3 8 8                                # --numbers 2            # 3 3 8 8
            1 2 3 4,easy;cards~3 3 8 8,hard;cards                        # --numbers 1            # 1 2 3 4; 3 3 8 8
            id,meta,kind~x,"{""nums"": [3, 8]}",cards                    #                        # 3 8
            x,"{""nums"": [3, 8]}"~y,"{""nums"": [4, 6]}"                # --numbers 2.nums --target 24 # 3 8; 4 6
            ann,Use 3 8~bob,Use 4 6                                      # --numbers 2 --pattern Use.(?<numbers>.*) # 3 8; 4 6
            numbers>r~3 8>"a ""b"" c"~1 2 3 4>"see~4 4 6 8>y"            #                        # 3 8; 1 2 3 4
            a§b§c~3§8§"1"                                                # --delimiter §          # 3 8 1
            numbers>r~1 2 3 4>"Hmm~3 3 8 8>ok~4 4 6 8>size 5"~1 1 1 1>z  #                        # 1 2 3 4; 3 3 8 8; 4 4 6 8; 1 1 1 1
            numbers>r~1 2 3 4>"Hmm~~3 x>ok~4 4 6 8>5"                    #                        # 1 2 3 4; invalid; 4 4 6 8
            r>numbers~"Hmm>1 2 3 4~5">4 4 6 8                            #                        # 1 2 3 4; 4 4 6 8
            numbers>r~1 2 3 4>"Hmm~4 4 6 8>5"                            # --input-format csv     # 1 2 3 4
            numbers>r~1 2 3 4>"1*2*3*4" is it~3 3 8 8>"open              #                        # 1 2 3 4; 3 3 8 8
            numbers>r~1 2 3 4>"see~numbers>x~3 3 8 8>y"                  #                        # 1 2 3 4
            numbers>r~"1 2 3 4">"a"                                      #                        # 1 2 3 4
            """)
    void findsTheRows(String content, String options, String expected) throws IOException {
        Path report = folder.resolve("report.jsonl");
        Cli.run("solve", input(content), "-o", report, options == null ? new String[0] : options.split(" "));
        List<String> rows = Files.readAllLines(report).stream()
                .map(row -> row.contains("invalid") ? "invalid" : row.replaceAll(".*\"numbers\":\\[(.*?)].*", "$1"))
                .toList();
        assertEquals(expected, String.join("; ", rows).replace(',', ' '));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0,1,2,3~3,3,8,8", "0;1~3;8", "0>1>2>3>4~1>2>3>4>5", "0~1 2 3 4", "0,1,2,label~1,2,3,x"})
    void aFirstRowThatMayBeTheHeaderOfPandasNeedsAnOption(String content) throws IOException {
        expect(2, solve(input(content), "-q"), "line 1", "--header", "--no-header");
    }

    @Test
    void eitherOptionSettlesTheHeaderOfPandas() throws IOException {
        expect(0, solve(input("0,1,2,3~3,3,8,8"), "--header"), "1 row ");
        expect(0, solve(input("0,1,2,3~3,3,8,8"), "--no-header"), "2 rows");
        expect(0, solve(input("0,1,2,7~0,1,2,3")), "2 rows");
    }

    @Test
    void anEscapeIsReadOnlyBeforeAQuoteOrItself() throws IOException {
        Path input =
                input("numbers,x~3 8,\"say \\\"hi\\\" now\"~3 8,\"\\boxed{a\\times~b}, \\\\\"~3 8,\\frac~3 8,\"\"");
        expect(1, solve(input), "line 2", "--escape");
        expect(0, solve(input, "--escape", "\\"), "4 solved");
        assertEquals(List.of("say \"hi\" now", "\\boxed{a\\times\nb}, \\", "\\frac", ""), column("x"));
        expect(2, solve(input, "--escape", ","), "--escape");
    }

    @Test
    void aQuotedCellNeverTrimsAnother() throws IOException {
        String rows = "numbers,x,y~3 8,\" \"\"\",~3 8,\"a, \"\"b\"\"\",~3 8,  pad  ,~3 8, \"a, b\" , pad~3 8, \"a\" b,";
        expect(0, solve(input(rows), "--verbatim"));
        assertEquals(List.of(" \"", "a, \"b\"", "  pad  ", "a, b", " \"a\" b"), column("x"));
        assertEquals(" pad", column("y").get(3));
    }

    @Test
    void plainTsvKeepsItsQuotes() throws IOException {
        expect(0, solve(input("numbers>x~3 8>\"hello\"~3 8>\"a\" or \"b\"~3 8>5\"~3 8>\"a \"\"b\"\"\"")));
        assertEquals(List.of("\"hello\"", "\"a\" or \"b\"", "5\"", "a \"b\""), column("x"));
    }

    @Test
    void theSummaryNamesAQuoteThatJoinsRows() throws IOException {
        expect(0, solve(input("numbers,r~1 2 3 4,\"Hmm~3 3 8 8,ok~4 4 6 8,size 5\"")), "a quote on line 2 joins lines");
    }

    @Test
    void aResponseMayBeFullOfCommas() throws IOException {
        String commas = "1,".repeat(1_400_000);
        expect(0, solve(file("in.csv", "hand,x\n3 8,\"" + commas + "\"\n")));
        assertEquals(List.of(commas), column("x"));
        expect(1, solve(file("in.csv", "hand,x\n3 8,\"a\"," + commas + "\n")), "line 2", "10,000 columns");
    }

    @Test
    void gzipMayBePaddedWithZeros() throws IOException {
        byte[] member = SavedFormsTest.gzip("1 2 3 4\n");
        byte[] padded = Arrays.copyOf(member, 20_000);
        System.arraycopy(member, 0, padded, 512, member.length);
        expect(0, solve(Files.write(folder.resolve("in.gz"), padded)), "2 solved");
        padded[19_999] = 1;
        expect(1, solve(Files.write(folder.resolve("in.gz"), padded)), "gzip");
    }

    @Test
    void tablesWhoseCellsHoldTablesReadBackAsWritten() throws IOException {
        Random random = new Random(3);
        for (int round = 0; round < 400; round++) {
            char delimiter = ",;\t|".charAt(random.nextInt(4));
            CSVFormat dialect = CSVFormat.RFC4180
                    .builder()
                    .setDelimiter(delimiter)
                    .setRecordSeparator(random.nextBoolean() ? "\n" : "\r\n")
                    .setQuoteMode(random.nextInt(4) == 0 ? QuoteMode.ALL : QuoteMode.MINIMAL)
                    .get();
            int width = 2 + random.nextInt(3);
            int numbers = random.nextInt(width);
            List<List<String>> table = new ArrayList<>();
            for (int row = 0, rows = 3 + random.nextInt(4); row < rows; row++) {
                List<String> cells = new ArrayList<>();
                for (int column = 0; column < width; column++) {
                    cells.add(row == 0 ? "own" + "x".repeat(column) : awkwardCell(random));
                }
                cells.set(numbers, row == 0 ? "nums" : row == 1 && random.nextBoolean() ? "n/a" : "3 8");
                table.add(cells);
            }
            StringBuilder text = new StringBuilder();
            dialect.print(text).printRecords(table);
            Cli.Ended ended = solve(file("table", text.toString()), "--verbatim");
            assertTrue(ended.exit() == 0 || ended.exit() == 3, ended.messages() + text);
            for (int column = 0; column < width; column++) {
                int place = column;
                List<String> written =
                        table.stream().skip(1).map(row -> row.get(place)).toList();
                assertEquals(written, column(table.get(0).get(column)), text::toString);
            }
        }
    }

    private static String awkwardCell(Random random) {
        List<String> words = List.of("numbers", "cards", "target", "a", "b", "1 2 3 4", "7", " ", "", "\"", "sep=;");
        StringJoiner lines = new StringJoiner("\n");
        String delimiter = List.of(",", ";", "\t", "|", " | ", " ").get(random.nextInt(6));
        int width = 1 + random.nextInt(4);
        for (int line = random.nextInt(3); line >= 0; line--) {
            lines.add(String.join(
                    delimiter,
                    random.ints(width, 0, words.size()).mapToObj(words::get).toList()));
        }
        // Without a line that is no row, a table in a TSV cell can be the same text as rows with stray quotes.
        return lines.toString().replaceFirst("\n", delimiter.equals("\t") ? "\nSo:\n" : "\n");
    }

    private Path input(String content) throws IOException {
        return file("in.csv", content.replace('~', '\n').replace('>', '\t') + "\n");
    }
}
