package make24.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;
import org.junit.jupiter.api.Test;

class ReportTest extends CommandLineTest {
    @Test
    void writesEveryFormatInOnePass() throws IOException {
        Path input = file("in.csv", "id,hand\nx,8 3\ny,1 1\n");
        Path tsv = folder.resolve("r.tsv");
        Path json = folder.resolve("r.json");
        Path zipped = folder.resolve("r.jsonl.gz");
        expect(
                0,
                solve(input, "-o", tsv, "-o", json, "-o", zipped),
                "numbers in column \"hand\"",
                "1 solved, 1 no solution");
        String csv = "id,hand,target,status,solution,note\nx,8 3,24,solved,3 * 8,\ny,1 1,24,no solution,,\n";
        String first = """
                {"id":"x","hand":"8 3","numbers":[8,3],"target":24,"status":"solved","solution":"3 * 8","note":null}""";
        String second = """
                {"id":"y","hand":"1 1","numbers":[1,1],"target":24,"status":"no solution","solution":null,"note":null}""";
        assertEquals(csv, Files.readString(report()));
        assertEquals(csv.replace(',', '\t'), Files.readString(tsv));
        assertEquals("[\n" + first + ",\n" + second + "\n]\n", Files.readString(json));
        try (InputStream in = new GZIPInputStream(Files.newInputStream(zipped))) {
            assertEquals(first + "\n" + second + "\n", new String(in.readAllBytes(), UTF_8));
        }
    }

    @Test
    void jsonKeepsTypesNestingAndLateKeys() throws IOException {
        Path input = file("in.jsonl", """
                {"numbers": "3 8", "status": true, "meta": {"big": 1.10000000000000000001e400, "list": [null, "\u00e9"]}}
                {"late": [1], "numbers": "x"}
                """);
        Path lines = folder.resolve("r.jsonl");
        expect(3, solve(input, "-o", lines));
        assertEquals("""
                {"numbers":[3,8],"status":true,"meta":{"big":1.10000000000000000001e400,"list":[null,"\u00e9"]},\
                "target":24,"status_2":"solved","solution":"3 * 8","note":null}
                {"late":[1],"numbers":"x","target":24,"status_2":"invalid","solution":null,\
                "note":"line 2, column numbers: \\"x\\" is not a number"}
                """, Files.readString(lines));
        assertEquals(
                "line 2, column numbers: \"x\" is not a number; {\"late\":[1]}",
                column("note").get(1));
    }

    @Test
    void namesAreNeverTakenTwice() throws IOException {
        Path lines = folder.resolve("r.jsonl");
        expect(0, solve(file("in.csv", ",x,x,hand,solution\n0,1,2,3 8,old\n"), "-o", lines));
        assertContains(Files.readString(report()), ",x,x,hand,solution,target,status,solution_2,note\n");
        assertContains(
                Files.readString(lines), "{\"column1\":\"0\",\"x\":\"1\",\"x_2\":\"2\",", "\"solution_2\":\"3 * 8\"");
    }

    @Test
    void aHeaderlessRowIsOneField() throws IOException {
        expect(0, solve(file("in.csv", "\ufeff5;5;5;5\n")));
        assertEquals(
                "\ufeffnumbers;target;status;solution;note\n5 5 5 5;24;solved;5 * 5 - 5 / 5;\n",
                Files.readString(report()));
    }

    @Test
    void textStaysTextInASpreadsheetAndReadsBack() throws IOException {
        Path input = file("in.csv", "hand,=x,y\n-1 25,=1+1,-3.5\n30 4 2,@SUM(A1),+cmd\n48 2,\"\tx\",-\n");
        expect(0, solve(input));
        assertEquals(List.of("'-1 25", "30 4 2", "48 2"), column("hand"));
        assertEquals(List.of("'=1+1", "'@SUM(A1)", "'\tx"), column("'=x"));
        assertEquals(List.of("-3.5", "'+cmd", "'-"), column("y"));
        assertEquals(List.of("(-1) + 25", "(30 - 2 - 4)", "(48 / 2)"), column("solution"));
        expect(0, Cli.run("check", report(), "--answer", "solution", "-o", folder.resolve("checked.csv")), "3 correct");
        expect(0, solve(input, "--verbatim"));
        assertEquals(List.of("=1+1", "@SUM(A1)", "\tx"), column("=x"));
    }

    @Test
    void aGermanSpreadsheetGetsDecimalCommasAndABom() throws IOException {
        byte[] saved = "Name;numbers\r\nJ\u00fcrgen;1 2 3 4\r\n".getBytes(Charset.forName("windows-1252"));
        expect(
                0,
                solve(
                        Files.write(folder.resolve("in.csv"), saved),
                        "--encoding",
                        "windows-1252",
                        "--with",
                        "difficulty"));
        assertTrue(Files.readString(report()).startsWith("\ufeffName;numbers;"));
        assertEquals(List.of("J\u00fcrgen"), column("Name"));
        assertTrue(column("difficulty_score").get(0).matches("\\d+,\\d+"));
    }

    @Test
    void extraFieldsAndNearestMisses() throws IOException {
        Path input = file("in.csv", "hand\n1 2 3 4\n1 1 1 1\n1 2 3 4 5 6 7\n");
        expect(0, solve(input, "--with", "difficulty,solutions", "--with", "steps"));
        assertContains(
                Files.readString(report()),
                "solution,steps,solution_count,solutions,difficulty,difficulty_score,note\n");
        assertEquals(List.of("3", "0", ""), column("solution_count"));
        assertEquals(List.of("easy", "", ""), column("difficulty"));
        assertContains(column("note").get(2), "up to 6 numbers");
        expect(0, solve(file("in.csv", "tiles,target\n2 50,103\n2 50,50\n"), "--rules", "tv-countdown"));
        assertContains(Files.readString(report()), "2 50,103,no solution,,2 * 50,3,\n2 50,50,solved,50,,,\n");
    }

    @Test
    void reportsAreTheSameForAnyNumberOfThreads() throws IOException {
        Random random = new Random(1);
        StringBuilder rows = new StringBuilder("numbers,target\n");
        for (int row = 0; row < 20_000; row++) {
            random.ints(row > 15_000 && row < 15_150 ? 8 : 1 + random.nextInt(5), 0, 14)
                    .forEach(number -> rows.append(number).append(' '));
            rows.append(',').append(row > 15_000 ? 999_983 : 24).append('\n');
        }
        Path input = file("in.csv", rows.toString());
        Path json = folder.resolve("r.json.gz");
        expect(3, solve(input, "--threads", 1, "-o", json));
        byte[] csvOfOne = Files.readAllBytes(report());
        byte[] jsonOfOne = Files.readAllBytes(json);
        for (int threads : new int[] {2, 8}) {
            expect(3, solve(input, "--threads", threads, "-o", json));
            assertArrayEquals(csvOfOne, Files.readAllBytes(report()));
            assertArrayEquals(jsonOfOne, Files.readAllBytes(json));
        }
    }

    @Test
    void randomTablesInRandomDialectsComeBackAsCommonsCsvWouldPrintThem() throws IOException {
        Random random = new Random(2);
        for (int round = 0; round < 300; round++) {
            // Short cells of digits that lead a row have a path of their own.
            boolean digits = round % 3 == 0;
            String alphabet = digits ? "001599/:,\u0131" : "ab 1,;\t|\"'\n\r#!=-\\\u00e9\u4e2d";
            char delimiter = ",;\t|".charAt(random.nextInt(4));
            CSVFormat dialect = CSVFormat.RFC4180
                    .builder()
                    .setDelimiter(delimiter)
                    .setRecordSeparator(random.nextBoolean() ? "\n" : "\r\n")
                    .setQuoteMode(random.nextBoolean() ? QuoteMode.ALL : QuoteMode.MINIMAL)
                    .get();
            CSVFormat reported = CSVFormat.RFC4180
                    .builder()
                    .setDelimiter(delimiter == ';' ? ';' : ',')
                    .setRecordSeparator("\n")
                    .get();
            StringBuilder table = new StringBuilder();
            StringBuilder expected = new StringBuilder();
            CSVPrinter tablePrinter = dialect.print(table);
            CSVPrinter reportPrinter = reported.print(expected);
            int width = 1 + random.nextInt(4);
            int rows = 2 + random.nextInt(6);
            for (int row = 0; row < rows; row++) {
                List<String> cells = new ArrayList<>(List.of(
                        row == 0 ? "nums" : List.of("3 8", "[3, 8]", "3;8").get(row % 3)));
                for (int column = 0; column < width; column++) {
                    StringBuilder cell = new StringBuilder(row == 0 ? "text" + "x".repeat(column) : "");
                    // The printer quotes an empty first cell, in case it is the only one. In a report it never is.
                    int length = digits ? random.nextInt(column == 0 ? 1 : 0, 4) : random.nextInt(7);
                    random.ints(row == 0 ? 0 : length, 0, alphabet.length())
                            .forEach(i -> cell.append(alphabet.charAt(i)));
                    cells.add(digits ? column : column + 1, cell.toString());
                }
                tablePrinter.printRecord(cells);
                cells.addAll(
                        row == 0
                                ? List.of("target", "status", "solution", "note")
                                : List.of("24", "solved", "3 * 8", ""));
                reportPrinter.printRecord(cells);
            }
            expect(0, solve(file("table", table.toString()), "--verbatim"));
            assertEquals(expected.toString(), Files.readString(report()), table::toString);
        }
    }
}
