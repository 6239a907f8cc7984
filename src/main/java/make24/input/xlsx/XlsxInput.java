package make24.input.xlsx;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.List;
import make24.input.shared.Input;
import make24.input.shared.InputOptions;
import make24.input.shared.LineJudge;
import make24.input.shared.TableRows;
import make24.table.Columns;
import make24.table.Excerpt;
import make24.table.OuterValue;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** One sheet of an xlsx workbook, opened for reading. */
public final class XlsxInput implements Input {
    private final FileChannel file;
    private final SheetRecords records;
    private final TableRows rows;
    private final String description;

    private XlsxInput(FileChannel file, InputOptions options, LineJudge judge) throws IOException {
        this.file = file;
        Sheet sheet = new SheetChoice(new Workbook(new Archive(file)).sheets(), options, judge).sheet();
        records = new SheetRecords(sheet);
        rows = new TableRows(records, options.header(), judge);
        description = rows.describe("xlsx, sheet " + Excerpt.of(sheet.name()));
    }

    /** Reads as far as the first row, and takes over the closing of the file. */
    public static Input open(FileChannel file, InputOptions options, LineJudge judge) throws IOException {
        try {
            return new XlsxInput(file, options, judge);
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    @Override
    public Columns columns() {
        return rows.columns();
    }

    @Override
    public @Nullable Row next() throws IOException {
        return rows.next();
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public List<OuterValue> outerValues() {
        return rows.outerValues();
    }

    @Override
    public double expectedLines() {
        return 0;
    }

    @Override
    public long charactersRead() {
        return records.charactersRead();
    }

    @Override
    public boolean hasTypes() {
        return true;
    }

    @Override
    public void close() throws IOException {
        try (file) {
            records.close();
        }
    }
}
