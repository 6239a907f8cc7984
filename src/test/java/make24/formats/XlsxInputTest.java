package make24.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static make24.formats.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import make24.cli.Cli;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class XlsxInputTest {
    private static final String PUZZLES = row(1, text("numbers")) + row(2, text("3 3 8 8"));

    private Fixtures files;

    @BeforeEach
    void start(@TempDir Path folder) {
        files = new Fixtures(folder);
    }

    private static String row(int number, String... cells) {
        return "<row r='" + number + "'>" + String.join("", cells) + "</row>";
    }

    private static String text(String text) {
        return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
    }

    private static String number(String digits) {
        return "<c><v>" + digits + "</v></c>";
    }

    /** The least that is a workbook, with sheets S0, S1 and so on. A leading ! hides one. */
    private Path workbook(String... sheets) throws IOException {
        return workbookWith("", sheets);
    }

    /** The settings are XML that goes beside the list of sheets. */
    private Path workbookWith(String settings, String... sheets) throws IOException {
        Map<String, String> parts = new LinkedHashMap<>();
        StringBuilder list = new StringBuilder();
        StringBuilder relations = new StringBuilder();
        for (int i = 0; i < sheets.length; i++) {
            list.append("<sheet name='S%d' r:id='%<d' state='%s'/>"
                    .formatted(i, sheets[i].startsWith("!") ? "hidden" : "visible"));
            relations.append("<Relationship Id='%d' Target='%<d.xml'/>".formatted(i));
            parts.put("xl/" + i + ".xml", "<worksheet><sheetData>" + sheets[i] + "</sheetData></worksheet>");
        }
        parts.put("[Content_Types].xml", "<Types/>");
        parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + relations + "</Relationships>");
        parts.put(
                "xl/workbook.xml",
                "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'>" + "<sheets>"
                        + list + "</sheets>" + settings + "</workbook>");
        return zip(parts);
    }

    private Path zip(Map<String, String> parts) throws IOException {
        Path file = files.folder().resolve("book.xlsx");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
        return file;
    }

    @Test
    void readsTheSheetWithPuzzlesAsASpreadsheetShowsIt() throws IOException {
        List<String> rows = files.jsonLines("solve", files.copy("libreoffice.xlsx"));
        assertEquals(6, rows.size());
        assertContains(rows.get(0), """
                {"id":"007","numbers":[1,2,3,4],"target":24,"when":"2024-05-06T07:08:09","x":true,"status":"solved\"""");
        assertContains(rows.get(1), "12345678901234,", "\"01:02:03\"", "#DIV/0!", "line 5", "into the date 2003-01-02");
        assertContains(rows.get(2), "{\"id\":0.1,\"numbers\":[3,3,8,8],\"target\":24,\"when\":\"PT36H\",\"x\":null");
        assertContains(rows.get(3), ":100000000000000000000,", "\"target\":1000000000,\"when\":\"2020-01-02\"");
        // The last two share a merged target, and the first of them is hidden.
        assertContains(rows.get(4), "\"solved\"");
        assertContains(rows.get(5), "column target: the cell is empty");
    }

    @Test
    void midnightKeepsItsTimeWhereTheFormatShowsOne() throws IOException {
        Path report = files.report("r.xlsx", "solve", files.copy("arrow-snappy.parquet"));
        assertContains(
                files.jsonLines("solve", report).get(0), "\"date\":\"2024-01-02\",\"ts\":\"1970-01-01T00:00:00\"");
    }

    @Test
    void aFormulaThatWasNeverCalculatedIsNotAnEmptyCell() throws IOException {
        assertContains(files.jsonLines("solve", files.copy("openpyxl.xlsx")).get(0), "\"=4*6\"", "\"invalid\"");
    }

    /** A header, and a row of 1, 2, 3 and this cell. */
    private static String fourthCard(String cell) {
        return row(1, text("a"), text("b"), text("c"), text("d")) + row(2, number("1"), number("2"), number("3"), cell);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <c><f>2*2</f><v>4</v></c>                |                              | [1,2,3,4]
            <c><f>2*2</f><v>4</v></c>                | <calcPr fullCalcOnLoad='0'/> | [1,2,3,4]
            <c t='str'><f>TRIM(F2)</f><v>4</v></c>   |                              | [1,2,3,4]
            <c t='str'><f>TRIM(F2)</f><v></v></c>    |                              | [1,2,3]
            <c t='e'><f>1/0</f><v>#DIV/0!</v></c>    |                              | #DIV/0!
            <c><f>2*2</f><v>0</v></c>                | <calcPr fullCalcOnLoad='1'/> | not been calculated
            <c t='str'><f>TRIM(F2)</f><v/></c>       | <calcPr fullCalcOnLoad='1'/> | not been calculated
            <c><f>2*2</f><v>4</v></c>                | <calcPr calcCompleted='0'/>  | not been calculated
            <c><f>IF(A2="","",4)</f><v/></c>         |                              | not been calculated
            <c t='str'><f>4</f></c>                  |                              | not been calculated
            """)
    void aFormulaIsItsResultOnlyIfThatWasCalculated(String cell, String settings, String expected) throws IOException {
        String sheet = fourthCard(cell) + row(3, number("4"), number("6"));
        assertContains(
                files.jsonLines("solve", workbookWith(String.valueOf(settings), sheet))
                        .get(0),
                expected);
    }

    @Test
    void theWholeRangeOfAnUncalculatedArrayFormulaIsUncalculated() throws IOException {
        String sheet = fourthCard("<c><f t='array' ref='D2:D4'>A2:A4*4</f><v>0</v></c>")
                + row(3, number("1"), number("2"), number("3"), number("0"))
                + row(4, number("1"), number("2"), number("3"))
                + row(5, number("1"), number("2"), number("3"), number("4"));
        Path report = files.report("r.csv", "solve", workbookWith("<calcPr fullCalcOnLoad='1'/>", sheet));
        assertEquals(List.of("invalid", "invalid", "invalid", "solved"), Cli.column(report, "status"));
    }

    @Test
    void aFormulaThatWasFilledDownMovesItsReferences() throws IOException {
        String formula = "WEEK1!A2+$A$2+'B2'!C$2+LOG10($B2)&amp;\"D2\"";
        Path book = workbook(row(1, text("numbers"), text("x"))
                + row(2, text("3 8"), "<c><f t='shared' ref='B2:B3' si='0'>" + formula + "</f></c>")
                + row(3, text("4 6"), "<c><f t='shared' si='0'/></c>"));
        assertEquals(
                "=WEEK1!A3+$A$2+'B2'!C$2+LOG10($B3)&\"D2\"",
                Cli.column(files.report("r.csv", "solve", book, "--verbatim"), "x")
                        .get(1));
    }

    @Test
    void anArrayFormulaInEveryRowIsRead() throws IOException {
        StringBuilder rows = new StringBuilder(row(1, text("numbers"), text("target")));
        for (int row = 2; row <= 40_001; row++) {
            rows.append(row(row, text("3 8"), "<c><f t='array' ref='B%d:C%<d'>A%<d</f><v>24</v></c>".formatted(row)));
        }
        Path report = files.report("r.csv", "solve", workbook(rows.toString()));
        assertEquals(Collections.nCopies(40_000, "solved"), Cli.column(report, "status"));
    }

    @Test
    void anAnswerTypedAsAFormulaIsGradedAsTyped() throws IOException {
        Path book = workbook(row(1, text("numbers"), text("target"), text("answer"))
                + row(2, text("3 6 6 8"), "<c><f>4*6</f><v>24</v></c>", "<c><f>3*8+6-6</f><v>24</v></c>")
                + row(3, text("3 6 6 8"), number("24"), "<c><f>3*8+6-6</f><v/></c>")
                + row(4, text("3 6 6 8"), number("24"), "<c><f>3*8</f><v>24</v></c>")
                + row(5, text("3 6 6 8"), number("24"), "<c t='str'><f>E5</f><v>3*8+6-6</v></c>"));
        assertEquals(
                List.of("correct", "correct", "wrong numbers", "correct"),
                Cli.column(files.report("r.csv", "check", book, "--answer", "answer"), "verdict"));
        assertEquals(
                "'=3*8+6-6",
                Cli.column(files.report("r.csv", "check", book, "--answer", "answer"), "answer")
                        .get(0));
    }

    @Test
    void aFormulasResultStaysANumberInOtherFormats() throws IOException {
        Path book = workbook(fourthCard("<c><f>2*2</f><v>4</v></c>"));
        assertContains(Fixtures.rows(files.report("r.parquet", "solve", book)).get(0), "\"d\":4,");
        assertContains(
                files.jsonLines("solve", files.report("r.xlsx", "solve", book)).get(0), "\"d\":4,");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            2024-01-02,               2024-01-02
            2024-01-02T07:08:09.500Z, 2024-01-02T07:08:09.5
            07:08:09,                 07:08:09
            PT36H0M0S,                PT36H
            2024-13-45,               2024-13-45
            """)
    void readsDatesThatAreStoredAsText(String stored, String expected) throws IOException {
        Path book = workbook(
                row(1, text("numbers"), text("x")) + row(2, text("3 8"), "<c t='d'><v>" + stored + "</v></c>"));
        assertContains(
                files.jsonLines("solve", book, "-o", files.folder().resolve("r.xlsx"))
                        .get(0),
                '"' + expected + '"');
    }

    @Test
    void joinsTheRunsOfATextAndLeavesOutItsReadingAid() throws IOException {
        String runs = "<c t='inlineStr'><is><r><t>3 </t></r><r><rPr><b/></rPr><t>8</t></r><rPh><t>9</t></rPh></is></c>";
        assertContains(
                files.jsonLines("solve", workbook(row(1, text("numbers")) + row(2, runs)))
                        .get(0),
                "[3,8]");
    }

    @Test
    void namesAFaultInTheListOfSheets() throws IOException {
        files.fails(1, "sheet 2 has no name", "r.csv", "solve", workbookWith("<sheet r:id='0'/>", PUZZLES));
        files.fails(1, "\"B\" is missing", "r.csv", "solve", workbookWith("<sheet name='B' r:id='7'/>", PUZZLES));
        files.fails(1, "damaged", "r.csv", "solve", workbookWith("<open>", PUZZLES));
    }

    @Test
    void refusesTwoWorkbooksInOneFile() throws IOException {
        Path book = workbook(PUZZLES);
        Files.write(book, Files.readAllBytes(book), StandardOpenOption.APPEND);
        files.fails(1, "several files joined", "r.csv", "solve", book);
    }

    @Test
    void readsNumbersHoweverTheyAreStored() throws IOException {
        Path book = workbook(row(1, text("a"), text("b"), text("target"), text("x"), text("y"))
                + row(
                        7,
                        number("4.0"),
                        number("2.5E8"),
                        number("1.0E9"),
                        number("0.10000000000000001"),
                        text("a_x000D_b")));
        assertContains(
                files.jsonLines("solve", book, "--numbers", "a,b").get(0),
                "{\"a\":4,\"b\":250000000,\"target\":1000000000,\"x\":0.1,\"y\":\"a\\rb\"",
                "\"solved\"");
    }

    @Test
    void choosesASheetOnlyWhenThereIsNoDoubt() throws IOException {
        String notes = row(1, text("Notes")) + row(2, text("Mark by Friday"));
        String other = row(1, text("numbers")) + row(2, text("1 1 1 1"));
        assertContains(
                files.jsonLines("solve", workbook(notes, "", "!" + other, PUZZLES))
                        .get(0),
                "[3,3,8,8]");
        Path two = workbook(PUZZLES, notes, other);
        files.fails(2, "puzzles in \"S0\", \"S2\"; choose a sheet with --sheet", "r.csv", "solve", two);
        files.fails(2, "the sheets are \"S0\", \"S1\", \"S2\"", "r.csv", "solve", two, "--sheet", "S3");
        assertContains(files.jsonLines("solve", two, "--sheet", "s2").get(0), "[1,1,1,1]");
        files.fails(2, "no sheet in which puzzles are found", "r.csv", "solve", workbook(notes, notes));
    }

    @Test
    void refusesAZipThatUnpacksWithoutBound() throws IOException {
        Path bomb = workbook(PUZZLES + " ".repeat(50 << 20));
        files.fails(1, "unpacks to more than the limit", "r.csv", "solve", bomb);
        byte[] bytes = Files.readAllBytes(bomb);
        int firstEntry = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("PK\1\2");
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(firstEntry + 24, 1000);
        files.fails(1, "more than the size that it declares", "r.csv", "solve", Files.write(bomb, bytes));
    }

    @Test
    void namesWhatItCannotRead() throws IOException {
        files.fails(1, "OpenDocument", "r.csv", "solve", zip(Map.of("mimetype", "", "content.xml", "")));
        files.fails(1, "not an xlsx workbook", "r.csv", "solve", zip(Map.of("puzzles.csv", "3 3 8 8")));
        files.fails(1, "\"S0\" cannot be read after row 2", "r.csv", "solve", workbook(PUZZLES + "<row><c>"));
        byte[] whole = Files.readAllBytes(workbook(PUZZLES));
        Path file = files.folder().resolve("book.xlsx");
        files.fails(1, "cut short", "r.csv", "solve", Files.write(file, Arrays.copyOf(whole, whole.length - 30)));
        byte[] oldExcel = {(byte) 0xd0, (byte) 0xcf, 0x11, (byte) 0xe0, 0};
        files.fails(1, "old Excel file (.xls)", "r.csv", "solve", Files.write(file, oldExcel));
    }
}
