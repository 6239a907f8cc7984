package make24.report.xlsx;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import make24.puzzle.Fraction;
import make24.report.Report;
import make24.report.Schema;
import make24.report.TableColumns;
import make24.table.Cells;
import make24.table.Columns;
import make24.table.Excerpt;
import make24.table.Memo;
import make24.table.Row;
import make24.task.Entry;
import make24.task.Field;
import make24.task.Result;
import org.jspecify.annotations.Nullable;

/** A workbook with the columns of a CSV report. What a sheet cannot hold is refused, never cut. */
public final class XlsxReport implements Report {
    private static final String ADVICE = "; write CSV, JSON or Parquet instead";
    private static final int LEAST_WIDTH = 12;
    private static final int MOST_WIDTH = 50;

    private final OutputStream out;
    private final List<Field<?>> fields;
    private final TableColumns columns;
    private final int ownColumns;
    private final boolean guessesNumbers;
    private final List<String> header = new ArrayList<>();
    /** Started by the first record, which sets the columns' widths. */
    private @Nullable SheetFile sheet;

    /** A record's cells as XML, and the length of each one's text. */
    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    private record SheetRow(long line, List<@Nullable String> cells, int[] lengths) {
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

    private XlsxReport(OutputStream out, Schema schema) {
        this.out = out;
        fields = schema.form().fields();
        columns = new TableColumns(schema);
        ownColumns = columns.ownNames().size();
        guessesNumbers = !schema.typed();
        header.addAll(columns.ownNames());
        header.addAll(columns.addedNames());
    }

    public static Report open(OutputStream out, Schema schema) {
        return new XlsxReport(out, schema);
    }

    @Override
    public Encoder newEncoder() {
        Memo<Columns, TableColumns.Placement> placements = new Memo<>(columns::place);
        return entries -> {
            List<SheetRow> rows = new ArrayList<>(entries.size());
            for (Entry entry : entries) {
                rows.add(encode(entry, placements.get(entry.row().columns())));
            }
            return () -> {
                for (SheetRow row : rows) {
                    write(row);
                }
            };
        };
    }

    private SheetRow encode(Entry entry, TableColumns.Placement placement) {
        Row own = entry.row();
        SheetRow row = new SheetRow(own.line(), new ArrayList<>(header.size()), new int[header.size()]);
        for (int column = 0; column < ownColumns; column++) {
            row.add(placement.cell(own, column), guessesNumbers);
        }
        if (columns.addsTarget()) {
            row.add(Objects.toString(entry.target(), ""), true);
        }
        Result result = entry.result();
        row.add(result.label().toString(), false);
        for (Field<?> field : fields) {
            Object value = result.get(field);
            if (value instanceof Fraction exact) {
                row.add(exact.toString(), true);
            } else {
                row.add(value instanceof List<?> members ? TableColumns.joined(members) : value, false);
            }
        }
        row.add(placement.withSurplus(result.note(), own), false);
        return row;
    }

    private void write(SheetRow row) throws IOException {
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
