package make24.input.xlsx;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import make24.input.shared.HeaderHints;
import make24.input.shared.Input;
import make24.input.shared.InputException;
import make24.input.shared.InputOptions;
import make24.input.shared.TableRows;
import make24.table.Columns;
import make24.table.Excerpt;
import make24.table.Row;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** One sheet of an xlsx workbook, opened for reading. */
public final class XlsxInput implements Input {
    /** A workbook that has no file of its own is held in memory. */
    public static final long MOST_COPIED_BYTES = 256 << 20;

    private final ReadableWorkbook workbook;
    private final SheetRecords records;
    private final TableRows rows;
    private final String description;

    private XlsxInput(ReadableWorkbook workbook, InputOptions options, HeaderHints hints) throws IOException {
        this.workbook = workbook;
        Sheet sheet = new SheetChoice(workbook.getSheets().toList(), options, hints).sheet();
        records = new SheetRecords(sheet);
        rows = new TableRows(records, options.header(), hints);
        description = rows.describe("xlsx, sheet " + Excerpt.of(sheet.getName()));
    }

    /** Reads as far as the first row, and closes the channel. The path is null if the channel has only a copy. */
    public static Input open(FileChannel file, @Nullable Path path, InputOptions options, HeaderHints hints)
            throws IOException {
        ReadableWorkbook workbook;
        try (file) {
            workbook = workbook(
                    file, path, new ReadingOptions(Archive.inspect(file).hasStyles(), false));
        }
        try {
            return new XlsxInput(workbook, options, hints);
        } catch (IOException e) {
            workbook.close();
            throw e;
        }
    }

    private static ReadableWorkbook workbook(FileChannel file, @Nullable Path path, ReadingOptions options)
            throws InputException {
        try {
            return path != null
                    ? new ReadableWorkbook(path.toFile(), options)
                    : new ReadableWorkbook(Channels.newInputStream(file.position(0)), options);
        } catch (IOException | RuntimeException e) {
            throw new InputException("this Office file is damaged, or is not a workbook");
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
    public @Nullable String outerTarget() {
        return rows.outerTarget();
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
        workbook.close();
    }
}
