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
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
                        + list + "</sheets></workbook>");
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
