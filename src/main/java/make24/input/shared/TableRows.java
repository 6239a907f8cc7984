package make24.input.shared;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import make24.table.Columns;
import make24.table.Row;
import make24.table.RowSource;
import org.jspecify.annotations.Nullable;

/** The rows of a table that people lay out: titles and blank lines are passed over, and a header names the columns. */
public final class TableRows implements RowSource {
    private final Records records;
    private final Deque<HeaderFinder.Line> readAhead;
    private final Columns columns;
    /** With the blank cells at its end, which are not columns but may have something below them. */
    private final int headerWidth;

    private final int titles;
    private Columns widest;

    /** Reads no further than it must to tell the header. {@code hasHeader} is what the user said, if anything. */
    public TableRows(Records records, @Nullable Boolean hasHeader, HeaderHints hints) throws IOException {
        this.records = records;
        HeaderFinder head = new HeaderFinder(hints, hasHeader);
        for (@Nullable Object[] cells; !head.isComplete() && (cells = nextFilled()) != null; ) {
            head.add(new HeaderFinder.Line(records.line(), cells));
        }
        HeaderFinder.Line header = head.header();
        readAhead = new ArrayDeque<>(head.below(header));
        titles = head.above(header);
        int width = 0;
        for (HeaderFinder.Line line : readAhead) {
            width = Math.max(width, line.width());
        }
        if (header == null) {
            headerWidth = InputLimits.COLUMNS;
            columns = Columns.headerless(readAhead.isEmpty() ? 0 : Math.max(width, firstWidth()))
                    .asFlat();
        } else {
            headerWidth = header.cells().size();
            columns = Columns.named(header.cells().subList(0, Math.max(header.width(), Math.min(width, headerWidth))))
                    .asFlat();
        }
        widest = columns;
    }

    private int firstWidth() {
        return Math.min(readAhead.getFirst().cells().size(), InputLimits.COLUMNS);
    }

    /** For the summary: the kind of file, such as "CSV", and what was made of its first lines. */
    public String describe(String kind) {
        if (titles > 0) {
            return kind + ", " + titles + (titles == 1 ? " title line" : " title lines") + " skipped";
        }
        return columns.isHeaderless() ? kind + " without a header" : kind;
    }

    @Override
    public Columns columns() {
        return columns;
    }

    @Override
    public @Nullable Row next() throws IOException {
        if (!readAhead.isEmpty()) {
            HeaderFinder.Line line = readAhead.remove();
            return row(line.number(), line.values());
        }
        @Nullable Object[] cells = nextFilled();
        return cells == null ? null : row(records.line(), cells);
    }

    private @Nullable Object @Nullable [] nextFilled() throws IOException {
        for (@Nullable Object[] cells; (cells = records.next()) != null; ) {
            int width = Records.width(cells);
            if (width > InputLimits.COLUMNS) {
                throw InputLimits.tooManyColumns(records.line());
            }
            if (width > 0) {
                return cells;
            }
        }
        return null;
    }

    private Row row(long line, @Nullable Object[] cells) {
        if (cells.length <= columns.size()) {
            return new Row(line, columns, cells, null);
        }
        int width = Records.width(cells);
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
