package make24.report.xlsx;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import make24.report.Schema;
import make24.report.TableWriter;
import make24.table.Cells;
import make24.table.Excerpt;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** Any table as a workbook. What a sheet cannot hold is refused, never cut. */
public final class XlsxTable implements TableWriter {
    private static final String ADVICE = "; write CSV, JSON or Parquet instead";
    /** A sheet states its widths before its rows, so the first rows wait, up to this much of their XML. */
    private static final int MOST_WAITING_CHARACTERS = 1 << 20;

    private final OutputStream out;
    private final List<String> header;
    private final boolean guessesNumbers;
    private final ColumnWidths widths;
    private final List<SheetRow> waiting = new ArrayList<>();
    private long waitingCharacters;
    private int records;
    private @Nullable SheetFile sheet;

    /** A record's cells as XML, and as text. */
    record SheetRow(long line, List<@Nullable String> cells, List<String> texts) {
        void add(@Nullable Object cell, boolean guessNumbers) {
            String text = Cells.text(cell);
            texts.add(text);
            if (cell == null || text.isEmpty()) {
                cells.add(null);
            } else {
                cells.add(guessNumbers && cell instanceof String ? CellXml.guessed(text) : CellXml.typed(cell, text));
            }
        }
    }

    XlsxTable(OutputStream out, List<String> header, Schema schema) {
        this.out = out;
        this.header = header;
        this.guessesNumbers = !schema.typed();
        this.widths = new ColumnWidths(header);
    }

    public static TableWriter open(OutputStream out, List<String> header, Schema schema) {
        return new XlsxTable(out, header, schema);
    }

    @Override
    public void add(List<? extends @Nullable Object> cells) throws IOException {
        SheetRow row = newRow(Row.NO_LINE);
        for (Object cell : cells) {
            row.add(cell, guessesNumbers);
        }
        write(row);
    }

    /** Any thread may fill a row, for one thread to write later. */
    SheetRow newRow(long line) {
        return new SheetRow(line, new ArrayList<>(header.size()), new ArrayList<>(header.size()));
    }

    void write(SheetRow row) throws IOException {
        if (++records == SheetFile.MOST_ROWS) {
            throw new IOException("an xlsx report holds at most 1,048,575 records, and there are more" + ADVICE);
        }
        for (int column = 0; column < row.texts().size(); column++) {
            if (row.texts().get(column).length() > CellXml.MOST_CHARACTERS) {
                throw tooLong(row.line() == Row.NO_LINE ? "" : "line " + row.line() + ", ", column);
            }
        }
        if (sheet != null) {
            sheet.addRow(row.cells());
            return;
        }
        widths.fit(row.texts());
        waiting.add(row);
        for (String cell : row.cells()) {
            waitingCharacters += cell == null ? 1 : cell.length();
        }
        if (waitingCharacters > MOST_WAITING_CHARACTERS) {
            sheet = start();
        }
    }

    private IOException tooLong(String place, int column) {
        return new IOException(place + "column " + Excerpt.of(header.get(column))
                + ": a cell of an xlsx report holds at most 32,767 characters, and this has more" + ADVICE);
    }

    private SheetFile start() throws IOException {
        List<@Nullable String> names = new ArrayList<>();
        for (String name : header) {
            if (name.length() > CellXml.MOST_CHARACTERS) {
                throw tooLong("the name of ", names.size());
            }
            names.add(name.isEmpty() ? null : CellXml.header(name));
        }
        SheetFile file = new SheetFile(out, widths.inCharacters());
        file.addRow(names);
        for (SheetRow row : waiting) {
            file.addRow(row.cells());
        }
        waiting.clear();
        return file;
    }

    @Override
    public void finish() throws IOException {
        (sheet != null ? sheet : start()).finish();
    }
}
