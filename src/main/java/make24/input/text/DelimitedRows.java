package make24.input.text;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import make24.input.shared.HeaderFinder;
import make24.input.shared.HeaderHints;
import make24.input.shared.InputLimits;
import make24.table.Columns;
import make24.table.Row;
import make24.table.RowSource;
import org.jspecify.annotations.Nullable;

/** The rows of CSV, TSV or space-separated text. */
final class DelimitedRows implements RowSource {
    private final CsvRecords records;
    private final Deque<HeaderFinder.Line> readAhead;
    private final Columns columns;
    /** With the blank cells at its end, which are not columns but may have something below them. */
    private final int headerWidth;

    private final int titles;
    private Columns widest;

    DelimitedRows(CsvRecords records, @Nullable Boolean hasHeader, HeaderHints hints) throws IOException {
        this.records = records;
        HeaderFinder head = new HeaderFinder(hints);
        for (String[] cells; !head.isComplete() && (cells = records.next()) != null; ) {
            head.add(new HeaderFinder.Line(records.line(), List.of(cells)));
        }
        HeaderFinder.Line header = head.header(hasHeader);
        readAhead = new ArrayDeque<>(head.below(header));
        titles = head.above(header);
        int width = 0;
        for (HeaderFinder.Line line : readAhead) {
            width = Math.max(width, CsvRecords.width(line.cells().toArray(new String[0])));
        }
        if (header == null) {
            headerWidth = InputLimits.COLUMNS;
            columns = Columns.headerless(readAhead.isEmpty() ? 0 : Math.max(width, firstWidth()));
        } else {
            headerWidth = header.cells().size();
            int named = CsvRecords.width(header.cells().toArray(new String[0]));
            columns = Columns.named(header.cells().subList(0, Math.max(named, Math.min(width, headerWidth))));
        }
        widest = columns;
    }

    private int firstWidth() {
        return Math.min(readAhead.getFirst().cells().size(), InputLimits.COLUMNS);
    }

    /** How many lines above the header were passed over. */
    int titles() {
        return titles;
    }

    @Override
    public Columns columns() {
        return columns;
    }

    @Override
    public @Nullable Row next() throws IOException {
        if (!readAhead.isEmpty()) {
            HeaderFinder.Line line = readAhead.remove();
            return row(line.number(), line.cells().toArray(new String[0]));
        }
        String[] cells = records.next();
        return cells == null ? null : row(records.line(), cells);
    }

    private Row row(long line, String[] cells) {
        if (cells.length <= columns.size()) {
            return new Row(line, columns, cells, null);
        }
        int width = CsvRecords.width(cells);
        if (width <= columns.size()) {
            return new Row(line, columns, Arrays.copyOf(cells, columns.size()), null);
        }
        if (width > widest.size()) {
            widest = columns.widenedTo(width);
        }
        String fault = width <= headerWidth
                ? null
                : "column " + (headerWidth + 1) + ": the row has " + width + " cells but the header has " + headerWidth
                        + "; a cell that holds the delimiter needs quotes";
        return new Row(line, widest, Arrays.copyOf(cells, width), fault);
    }
}
