package make24.report.csv;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import make24.layout.ColumnRoles;
import make24.report.EncodedResults;
import make24.report.Report;
import make24.report.Schema;
import make24.table.Columns;
import make24.table.JsonValues;
import make24.table.Memo;
import make24.table.Names;
import make24.table.Row;
import make24.task.Entry;
import make24.task.Field;
import make24.task.FieldType;
import make24.task.Result;
import org.jspecify.annotations.Nullable;

/** CSV or TSV. The columns are the first record's; cells that do not fit them go into the note. */
public final class CsvReport implements Report {
    private final OutputStream out;
    private final Columns columns;
    private final List<Field<?>> fields;
    private final boolean addsTarget;
    private final boolean verbatim;
    private final boolean decimalComma;
    private final CsvCells.Quoting quoting;
    private long guarded;

    public CsvReport(OutputStream out, Schema schema, char delimiter) throws IOException {
        this.out = out;
        this.columns = schema.first().columns();
        this.fields = schema.form().fields();
        this.addsTarget = schema.hasTarget() && schema.first().targetColumn() == ColumnRoles.NONE;
        this.verbatim = schema.verbatim();
        // Where spreadsheets use semicolons, they would read 2.399 as 2399.
        this.decimalComma = delimiter == ';';
        this.quoting = new CsvCells.Quoting(delimiter);
        if (schema.bom()) {
            out.write("\ufeff".getBytes(StandardCharsets.UTF_8));
        }
        writeHeader(schema.form().names());
    }

    private void writeHeader(List<String> fieldNames) throws IOException {
        CsvCells header = new CsvCells(quoting);
        for (String name : columns.isHeaderless() ? columns.keys() : columns.names()) {
            header.add(verbatim ? name : header.guard(name));
        }
        Names names = new Names(columns.keys());
        if (addsTarget) {
            header.add(names.claim("target"));
        }
        for (String name : fieldNames) {
            header.add(names.claim(name));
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
        private final Memo<Columns, Placement> placements = new Memo<>(other -> new Placement(columns, other));

        @Override
        public Part encode(List<Entry> entries) throws IOException {
            for (Entry entry : entries) {
                add(entry);
            }
            int apostrophes = cells.guarded();
            byte[] bytes = cells.take();
            return () -> {
                guarded += apostrophes;
                out.write(bytes);
            };
        }

        private void add(Entry entry) throws IOException {
            Row row = entry.row();
            Placement placement = placements.get(row.columns());
            int added = placement.sameColumns ? cells.addWhileFewDigits(row.cells()) : 0;
            for (int i = added; i < placement.sources.length; i++) {
                int column = placement.sources[i];
                cells.add(column == ColumnRoles.NONE ? "" : copied(row.text(column)));
            }
            if (addsTarget) {
                cells.add(entry.target() == null ? "" : entry.target().toString());
            }
            Result result = entry.result();
            byte[] encoded = encodings.get(result);
            if (!placement.surplus.isEmpty()) {
                add(result, placement.withSurplus(note(result), row));
            } else if (encoded != null) {
                cells.addEncoded(encoded);
            } else {
                int start = cells.mark();
                int guardedBefore = cells.guarded();
                add(result, note(result));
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

        private static String note(Result result) {
            return Objects.requireNonNullElse(result.note(), "");
        }

        private String text(FieldType type, Object value) {
            return switch (type) {
                case TEXT -> copied(value.toString());
                case INTEGER -> value.toString();
                case DECIMAL -> decimalComma ? value.toString().replace('.', ',') : value.toString();
                case MATH -> SpreadsheetText.computed(value.toString());
                case MATH_LIST -> SpreadsheetText.computed(joined((List<?>) value));
                case INTEGER_LIST -> copied(joined((List<?>) value));
            };
        }

        private static String joined(List<?> items) {
            StringJoiner joined = new StringJoiner("; ");
            for (Object item : items) {
                joined.add(item.toString());
            }
            return joined.toString();
        }
    }

    /** Where a row's cells go among the report's columns. */
    private static final class Placement {
        final boolean sameColumns;
        final int[] sources;
        final List<Integer> surplus = new ArrayList<>();

        Placement(Columns report, Columns row) {
            sameColumns = row.keys().equals(report.keys());
            Map<String, Integer> unplaced = new HashMap<>();
            for (String key : row.keys()) {
                unplaced.put(key, unplaced.size());
            }
            sources = new int[report.size()];
            for (int i = 0; i < sources.length; i++) {
                Integer source = unplaced.remove(report.keys().get(i));
                sources[i] = source == null ? ColumnRoles.NONE : source;
            }
            surplus.addAll(unplaced.values());
            surplus.sort(null);
        }

        String withSurplus(String note, Row row) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            for (int column : surplus) {
                if (column < row.cells().length) {
                    fields.put(row.columns().keys().get(column), row.cell(column));
                }
            }
            return fields.isEmpty() ? note : (note.isEmpty() ? "" : note + "; ") + JsonValues.compact(fields);
        }
    }
}
