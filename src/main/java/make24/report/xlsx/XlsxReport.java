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
import make24.report.xlsx.XlsxTable.SheetRow;
import make24.table.Columns;
import make24.table.Memo;
import make24.table.Row;
import make24.task.Entry;
import make24.task.Field;
import make24.task.Result;

/** A workbook with the columns of a CSV report. */
public final class XlsxReport implements Report {
    private final List<Field<?>> fields;
    private final TableColumns columns;
    private final int ownColumns;
    private final boolean guessesNumbers;
    private final XlsxTable table;

    private XlsxReport(OutputStream out, Schema schema) {
        fields = schema.form().fields();
        columns = new TableColumns(schema);
        ownColumns = columns.ownNames().size();
        guessesNumbers = !schema.typed();
        List<String> header = new ArrayList<>(columns.ownNames());
        header.addAll(columns.addedNames());
        table = new XlsxTable(out, header, schema);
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
                    table.write(row);
                }
            };
        };
    }

    private SheetRow encode(Entry entry, TableColumns.Placement placement) {
        Row own = entry.row();
        SheetRow row = table.newRow(own.line());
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

    @Override
    public void finish() throws IOException {
        table.finish();
    }
}
