package make24.report.csv;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.report.Schema;
import make24.report.TableWriter;
import make24.table.Cells;
import org.jspecify.annotations.Nullable;

/** Any table as CSV or TSV, spelled as the run's CSV reports are. */
public final class CsvTable implements TableWriter {
    private final OutputStream out;
    private final CsvCells record;
    private final boolean verbatim;
    private final boolean decimalComma;
    private long guarded;

    public CsvTable(OutputStream out, List<String> names, Schema schema, char delimiter) throws IOException {
        this.out = out;
        this.record = new CsvCells(new CsvCells.Quoting(delimiter));
        this.verbatim = schema.verbatim();
        this.decimalComma = delimiter == ';';
        if (schema.bom()) {
            out.write("\ufeff".getBytes(StandardCharsets.UTF_8));
        }
        add(names);
    }

    @Override
    public void add(List<? extends @Nullable Object> cells) throws IOException {
        for (Object cell : cells) {
            record.add(text(cell));
        }
        record.endRecord();
        guarded += record.guarded();
        out.write(record.take());
    }

    private String text(@Nullable Object cell) {
        if (cell instanceof Double number) {
            String digits = BigDecimal.valueOf(number).toPlainString();
            return decimalComma ? digits.replace('.', ',') : digits;
        }
        if (cell instanceof Expression || cell instanceof Fraction) {
            return SpreadsheetText.computed(cell.toString());
        }
        return verbatim ? Cells.text(cell) : record.guard(Cells.text(cell));
    }

    @Override
    public void finish() {}

    @Override
    public long guardedCells() {
        return guarded;
    }
}
