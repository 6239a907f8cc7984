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
    private static final int LEAST_WIDTH = 12;
    private static final int MOST_WIDTH = 50;

    private final OutputStream out;
    private final List<String> header;
    private final boolean guessesNumbers;
    /** Started by the first record, which sets the columns' widths. */
    private @Nullable SheetFile sheet;

    /** A record's cells as XML, and the length of each one's text. */
    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    record SheetRow(long line, List<@Nullable String> cells, int[] lengths) {
        void add(@Nullable Object cell, boolean guessNumbers) {
            String text = Cells.text(cell);
            lengths[cells.size()] = text.length();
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
        return new SheetRow(line, new ArrayList<>(header.size()), new int[header.size()]);
    }

    void write(SheetRow row) throws IOException {
        SheetFile file = started(row.lengths());
        if (file.rows() == SheetFile.MOST_ROWS) {
            throw new IOException("an xlsx report holds at most 1,048,575 records, and there are more" + ADVICE);
        }
        for (int column = 0; column < header.size(); column++) {
            if (row.lengths()[column] > CellXml.MOST_CHARACTERS) {
                throw tooLong(row.line() == Row.NO_LINE ? "" : "line " + row.line() + ", ", column);
            }
        }
        file.addRow(row.cells());
    }

    private IOException tooLong(String place, int column) {
        return new IOException(place + "column " + Excerpt.of(header.get(column))
                + ": a cell of an xlsx report holds at most 32,767 characters, and this has more" + ADVICE);
    }

    private SheetFile started(int[] firstLengths) throws IOException {
        if (sheet == null) {
            int[] widths = new int[header.size()];
            List<@Nullable String> names = new ArrayList<>();
            for (int column = 0; column < widths.length; column++) {
                String name = header.get(column);
                if (name.length() > CellXml.MOST_CHARACTERS) {
                    throw tooLong("the name of ", column);
                }
                int wanted = Math.max(name.length(), firstLengths[column]) + 3;
                widths[column] = Math.max(LEAST_WIDTH, Math.min(MOST_WIDTH, wanted));
                names.add(name.isEmpty() ? null : CellXml.header(name));
            }
            sheet = new SheetFile(out, widths);
            sheet.addRow(names);
        }
        return sheet;
    }

    @Override
    public void finish() throws IOException {
        started(new int[header.size()]).finish();
    }
}
