package make24.report.xlsx;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import make24.table.ColumnLetters;
import org.jspecify.annotations.Nullable;

/**
 * Streams a workbook of one sheet, with a frozen header and a filter. Its other parts are resources. A library's
 * writer would stamp the file with the time, and drop the characters that XML cannot hold.
 */
final class SheetFile {
    /** With the header. */
    static final int MOST_ROWS = 1 << 20;

    private static final String[][] FIXED_PARTS = {
        {"[Content_Types].xml", "content-types.xml"},
        {"_rels/.rels", "package-relations.xml"},
        {"xl/_rels/workbook.xml.rels", "workbook-relations.xml"},
        {"xl/styles.xml", "styles.xml"}
    };
    private static final String START = """
            <?xml version="1.0" encoding="UTF-8" standalone="yes"?>
            <worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">\
            <sheetViews><sheetView workbookViewId="0">\
            <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>\
            </sheetView></sheetViews>""";
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);
    private static final int FLUSH_CHARACTERS = 1 << 16;

    private final ZipOutputStream zip;
    private final OutputStream buffered;
    private final String[] letters;
    private final StringBuilder xml = new StringBuilder(START);
    private int rows;

    /** The widths are in characters, one for each column. */
    SheetFile(OutputStream out, int[] widths) throws IOException {
        buffered = new BufferedOutputStream(out, 1 << 16);
        zip = new ZipOutputStream(buffered);
        zip.setLevel(Deflater.BEST_SPEED);
        for (String[] part : FIXED_PARTS) {
            startEntry(part[0]);
            write(resource(part[1]));
        }
        startEntry("xl/worksheets/sheet1.xml");
        letters = new String[widths.length];
        xml.append("<cols>");
        for (int column = 1; column <= widths.length; column++) {
            letters[column - 1] = ColumnLetters.of(column);
            xml.append("<col min=\"" + column + "\" max=\"" + column + "\" width=\"" + widths[column - 1]
                    + "\" customWidth=\"1\"/>");
        }
        xml.append("</cols><sheetData>");
    }

    private void startEntry(String name) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(ENTRY_TIME);
        zip.putNextEntry(entry);
    }

    private static String resource(String name) throws IOException {
        try (InputStream content = Objects.requireNonNull(SheetFile.class.getResourceAsStream(name))) {
            return new String(content.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** Each cell is from {@link CellXml}, or null if empty. */
    void addRow(List<@Nullable String> cells) throws IOException {
        String number = Integer.toString(++rows);
        xml.append("<row r=\"").append(number).append("\">");
        for (int column = 0; column < cells.size(); column++) {
            if (cells.get(column) != null) {
                xml.append("<c r=\"")
                        .append(letters[column])
                        .append(number)
                        .append('"')
                        .append(cells.get(column));
            }
        }
        xml.append("</row>");
        if (xml.length() > FLUSH_CHARACTERS) {
            flush();
        }
    }

    void finish() throws IOException {
        String lastColumn = letters[letters.length - 1];
        xml.append("</sheetData><autoFilter ref=\"A1:" + lastColumn + rows + "\"/></worksheet>");
        flush();
        // Spreadsheets want the filter's range in the workbook too, so this part waits for the last row.
        startEntry("xl/workbook.xml");
        write(resource("workbook.xml").replace("LAST_CELL", "$" + lastColumn + "$" + rows));
        zip.finish();
        buffered.flush();
    }

    private void flush() throws IOException {
        write(xml.toString());
        xml.setLength(0);
    }

    private void write(String text) throws IOException {
        zip.write(text.getBytes(StandardCharsets.UTF_8));
    }
}
