package make24.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static make24.formats.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class XlsxReportTest {
    private Fixtures files;

    @BeforeEach
    void start(@TempDir Path folder) {
        files = new Fixtures(folder);
    }

    private static String sheet(Path report) throws IOException {
        try (ZipFile zip = new ZipFile(report.toFile())) {
            return new String(
                    zip.getInputStream(zip.getEntry("xl/worksheets/sheet1.xml")).readAllBytes(), UTF_8);
        }
    }

    /** What comes back of the column x. */
    private String readBack(String name, String content) throws IOException {
        Path report = files.report("r.xlsx", "solve", files.write(name, content));
        assertFalse(sheet(report).contains("<f"));
        return files.jsonLines("solve", report).get(0).replaceAll(".*\"x\":(.*?),\"target\".*", "$1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12                   | 12
            -0.25                | -0.25
            123456789012345      | 123456789012345
            1234567890123456     | "1234567890123456"
            12345678901234567890 | "12345678901234567890"
            007                  | "007"
            1.50                 | "1.50"
            1e5                  | "1e5"
            -0                   | "-0"
            =1+1                 | "=1+1"
            2024-01-02           | "2024-01-02"
            """)
    void textBecomesANumberOnlyIfItLooksTheSame(String cell, String expected) throws IOException {
        assertEquals(expected, readBack("in.csv", "numbers,x\n3 3 8 8," + cell + "\n"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"\"12\"", "0.30000000000000004", "true", "\" <a> & \\r\\n\\u0001 _x0041_ _x0041\\u0002é \""})
    void typedCellsComeBackAsTheyWere(String json) throws IOException {
        assertEquals(json, readBack("in.jsonl", "{\"numbers\":[3,3,8,8],\"x\":" + json + "}\n"));
    }

    @Test
    void datesStayDatesUnderAFrozenHeader() throws IOException {
        Path report = files.report("r.xlsx", "solve", files.copy("libreoffice.xlsx"));
        assertContains(sheet(report), "ySplit=\"1\"", "state=\"frozen\"", "<c r=\"D5\" s=\"3\"><v>43832.0</v>");
        List<String> rows = files.jsonLines("solve", report);
        assertContains(rows.get(0), "\"2024-05-06T07:08:09\"");
        assertContains(rows.get(1), "\"01:02:03\"");
    }

    @Test
    void columnsFitTheirLongestCellAndHaveAFilter() throws IOException {
        String rows = "numbers,name\n1 1 1 1,Al\n3 3 8 8," + "x".repeat(30) + "\n";
        assertContains(
                sheet(files.report("r.xlsx", "solve", files.write("in.csv", rows))),
                "<col min=\"2\" max=\"2\" width=\"32\"",
                "<col min=\"5\" max=\"5\" width=\"17\"",
                "<autoFilter ref=\"A1:F3\"/>");
    }

    @Test
    void aLateKeyGoesIntoTheNote() throws IOException {
        Path input = files.write("in.jsonl", "{\"numbers\":[3,8]}\n{\"late\":1,\"numbers\":[4,6]}\n");
        assertContains(sheet(files.report("r.xlsx", "solve", input)), ">[4,6]<", ">{\"late\":1}<");
    }

    @Test
    void refusesACellThatASheetCannotHold() throws IOException {
        String longest = "x".repeat(32_767);
        assertEquals('"' + longest + '"', readBack("in.csv", "numbers,x\n3 3 8 8," + longest + "\n"));
        Path input = files.write("in.csv", "numbers,x\n3 3 8 8,\n3 3 8 8,y" + longest + "\n");
        files.fails(
                1, "line 3, column \"x\": a cell of an xlsx report holds at most 32,767", "long.xlsx", "solve", input);
    }
}
