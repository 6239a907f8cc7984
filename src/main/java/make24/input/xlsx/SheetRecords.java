package make24.input.xlsx;

import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.Stream;
import make24.input.shared.InputException;
import make24.input.shared.InputLimits;
import make24.input.shared.Records;
import make24.table.Excerpt;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** One sheet's rows, streamed. A record's line is its row number. */
final class SheetRecords implements Records, Closeable {
    private final String name;
    private final Stream<Row> stream;
    private final Iterator<Row> rows;
    private final SheetCells cells = new SheetCells();
    private long line;
    private long characters;

    SheetRecords(Sheet sheet) throws InputException {
        name = sheet.getName();
        try {
            stream = sheet.openStream();
        } catch (IOException | RuntimeException e) {
            throw unreadable();
        }
        rows = stream.iterator();
    }

    @Override
    public @Nullable Object @Nullable [] next() throws IOException {
        try {
            return rows.hasNext() ? read(rows.next()) : null;
        } catch (RuntimeException e) {
            throw unreadable();
        }
    }

    private @Nullable Object[] read(Row row) throws InputException {
        // Rows need not say their number, and the library then counts from 0.
        line = Math.max(line + 1, row.getRowNum());
        @Nullable Object[] values = new Object[row.getCellCount()];
        long length = 0;
        for (int i = 0; i < values.length; i++) {
            Cell cell = row.getCell(i);
            values[i] = cell == null ? null : cells.read(cell);
            length += values[i] instanceof String text ? text.length() : 1;
        }
        if (length > InputLimits.RECORD_CHARACTERS) {
            throw new InputException(line, "the record is longer than the limit of 3,000,000 characters");
        }
        characters += length;
        // Cells that have only a colour or a border are not columns.
        int width = values.length;
        while (width > 0 && values[width - 1] == null) {
            width--;
        }
        return width == values.length ? values : Arrays.copyOf(values, width);
    }

    private InputException unreadable() {
        return new InputException("sheet " + Excerpt.of(name) + " cannot be read"
                + (line == 0 ? "" : " after row " + line)
                + ": it is damaged, or stored in the manner of Strict Open XML;"
                + " open it in a spreadsheet, and save it as an ordinary xlsx workbook");
    }

    @Override
    public long line() {
        return line;
    }

    long charactersRead() {
        return characters;
    }

    @Override
    public void close() {
        stream.close();
    }
}
