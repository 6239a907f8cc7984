package make24.report.csv;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import make24.report.EncodedResults;
import make24.report.Report;
import make24.report.Schema;
import make24.report.TableColumns;
import make24.table.Cells;
import make24.table.Columns;
import make24.table.Memo;
import make24.table.Row;
import make24.task.Entry;
import make24.task.Field;
import make24.task.FieldType;
import make24.task.Result;

/** CSV or TSV. The columns are the first record's; cells that do not fit them go into the note. */
public final class CsvReport implements Report {
    private final OutputStream out;
    private final TableColumns columns;
    private final int ownWidth;
    private final List<Field<?>> fields;
    private final boolean addsTarget;
    private final boolean verbatim;
    private final boolean decimalComma;
    private final CsvCells.Quoting quoting;
    private long guarded;

    public CsvReport(OutputStream out, Schema schema, char delimiter) throws IOException {
        this.out = out;
        this.columns = new TableColumns(schema);
        this.ownWidth = columns.ownNames().size();
        this.fields = schema.form().fields();
        this.addsTarget = columns.addsTarget();
        this.verbatim = schema.verbatim();
        // Where spreadsheets use semicolons, they would read 2.399 as 2399.
        this.decimalComma = delimiter == ';';
        this.quoting = new CsvCells.Quoting(delimiter);
        if (schema.bom()) {
            out.write("\ufeff".getBytes(StandardCharsets.UTF_8));
        }
        writeHeader();
    }

    private void writeHeader() throws IOException {
        CsvCells header = new CsvCells(quoting);
        for (String name : columns.ownNames()) {
            header.add(verbatim ? name : header.guard(name));
        }
        for (String name : columns.addedNames()) {
            header.add(name);
        }
        header.endRecord();
        guarded += header.guarded();
        out.write(header.take());
    }

    @Override
    public long guardedCells() {
        return guarded;
    }

    @Override
    public Encoder newEncoder() {
        return new CsvEncoder();
    }

    @Override
    public void finish() {}

    private final class CsvEncoder implements Encoder {
        private final CsvCells cells = new CsvCells(quoting);
        private final EncodedResults encodings = new EncodedResults();
        private final Memo<Columns, TableColumns.Placement> placements = new Memo<>(columns::place);

        @Override
        public Part encode(List<Entry> entries) throws IOException {
            long guardedBefore = cells.guarded();
            for (Entry entry : entries) {
                add(entry);
            }
            long apostrophes = cells.guarded() - guardedBefore;
            byte[] bytes = cells.take();
            return () -> {
                guarded += apostrophes;
                out.write(bytes);
            };
        }

        private void add(Entry entry) throws IOException {
            Row row = entry.row();
            TableColumns.Placement placement = placements.get(row.columns());
            int added = placement.isSame() ? cells.addWhileFewDigits(row.cells()) : 0;
            for (int column = added; column < ownWidth; column++) {
                cells.add(copied(Cells.text(placement.cell(row, column))));
            }
            if (addsTarget) {
                cells.add(entry.target() == null ? "" : entry.target().toString());
            }
            Result result = entry.result();
            byte[] encoded = encodings.get(result);
            if (placement.hasSurplus()) {
                add(result, placement.withSurplus(result.note(), row));
            } else if (encoded != null) {
                cells.write(encoded);
            } else {
                int start = cells.mark();
                long guardedBefore = cells.guarded();
                add(result, Objects.requireNonNullElse(result.note(), ""));
                // Copies of an apostrophe would not be counted.
                if (EncodedResults.isWorthKeeping(result) && cells.guarded() == guardedBefore) {
                    encodings.keep(result, cells.since(start));
                }
            }
            cells.endRecord();
        }

        private void add(Result result, String note) throws IOException {
            cells.add(result.label().toString());
            for (int i = 0; i < fields.size(); i++) {
                Object value = result.get(fields.get(i));
                cells.add(value == null ? "" : text(fields.get(i).type(), value));
            }
            cells.add(cells.guard(note));
        }

        private String copied(String text) {
            return verbatim ? text : cells.guard(text);
        }

        private String text(FieldType type, Object value) {
            return switch (type) {
                case TEXT -> copied(value.toString());
                case INTEGER -> value.toString();
                case DECIMAL -> decimalComma ? value.toString().replace('.', ',') : value.toString();
                case MATH -> SpreadsheetText.computed(value.toString());
                case MATH_LIST -> SpreadsheetText.computed(TableColumns.joined((List<?>) value));
                case INTEGER_LIST -> copied(TableColumns.joined((List<?>) value));
            };
        }
    }
}
