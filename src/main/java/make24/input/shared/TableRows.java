package make24.input.shared;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import make24.table.Columns;
import make24.table.Excerpt;
import make24.table.OuterValue;
import make24.table.Row;
import make24.table.RowSource;
import make24.table.TargetWords;
import org.jspecify.annotations.Nullable;

/** The rows of a table that people lay out: titles and blank lines are passed over, and a header names the columns. */
public final class TableRows implements RowSource {
    private static final int MOST_WIDTHS = 64;

    private final Records records;
    private final Deque<Line> readAhead;
    private final Columns columns;
    /** This counts the header's blank cells at its end, which are not columns but may have something below them. */
    private final int headerWidth;

    private final int titles;
    private final List<OuterValue> titleValues = new ArrayList<>();
    /** The columns of rows that have more cells than the first, by their width. */
    private final Map<Integer, Columns> wider = new ConcurrentHashMap<>();

    /** Reads no further than it must to tell the header. {@code hasHeader} is what the user said, if anything. */
    public TableRows(Records records, @Nullable Boolean hasHeader, LineJudge judge) throws IOException {
        this.records = records;
        HeaderFinder head = new HeaderFinder(judge, hasHeader);
        for (@Nullable Object[] cells; !head.isComplete() && (cells = records.next()) != null; ) {
            if (width(records.line(), cells) > 0) {
                head.add(new Line(records.line(), cells));
            }
        }
        readAhead = new ArrayDeque<>(head.rows());
        titles = head.titles().size();
        for (Line title : head.titles()) {
            titleValues.addAll(TargetWords.valuesIn(String.join(" ", title.cells())));
        }
        int width = 0;
        for (Line line : readAhead) {
            width = Math.max(width, line.width());
        }
        Line header = head.header();
        if (header != null) {
            headerWidth = header.cells().size();
            columns = Columns.named(header.cells().subList(0, Math.max(header.width(), Math.min(width, headerWidth))))
                    .asFlat();
            return;
        }
        Line first = readAhead.peek();
        if (first != null && hasHeader == null && countsFromZero(first.cells().subList(0, first.width()))) {
            throw new OptionNeededException("line " + first.number() + ": "
                    + Excerpt.of(String.join(",", first.cells()))
                    + " may be a puzzle, or the header that pandas gives a table without names;"
                    + " say --header or --no-header");
        }
        headerWidth = InputLimits.COLUMNS;
        columns = Columns.headerless(
                        first == null
                                ? 0
                                : Math.max(width, Math.min(first.cells().size(), headerWidth)))
                .asFlat();
    }

    /** Whether the cells are 0, 1, 2 and so on. Names of columns that were added later may follow. */
    private static boolean countsFromZero(List<String> cells) {
        int counted = 0;
        while (counted < cells.size() && cells.get(counted).strip().equals(Integer.toString(counted))) {
            counted++;
        }
        return counted == cells.size() || (counted > 1 && cells.get(counted).matches("\\pL{2}.*"));
    }

    /** What the titles say that may be a target. */
    public List<OuterValue> outerValues() {
        return titleValues;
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

    /** Whether some records have been read that {@link #next} has not given out yet. */
    public boolean hasReadAhead() {
        return !readAhead.isEmpty();
    }

    @Override
    public @Nullable Row next() throws IOException {
        Line line = readAhead.poll();
        Row row = line == null ? null : row(line.number(), line.values());
        for (@Nullable Object[] cells; row == null && (cells = records.next()) != null; ) {
            row = row(records.line(), cells);
        }
        return row;
    }

    /** The row of a record below the header; null if it is blank. Any thread may ask. */
    public @Nullable Row row(long line, @Nullable Object[] cells) throws InputException {
        int width = width(line, cells);
        if (width <= columns.size()) {
            return width == 0
                    ? null
                    : new Row(
                            line,
                            columns,
                            cells.length <= columns.size() ? cells : Arrays.copyOf(cells, columns.size()),
                            null);
        }
        if (wider.size() >= MOST_WIDTHS) {
            wider.clear();
        }
        String fault = width <= headerWidth
                ? null
                : "column " + (headerWidth + 1) + ": the row has " + width + " cells but the header has " + headerWidth
                        + "; a cell that holds the delimiter needs quotes, and row names need a header cell";
        return new Row(line, wider.computeIfAbsent(width, columns::widenedTo), Arrays.copyOf(cells, width), fault);
    }

    private static int width(long line, @Nullable Object[] cells) throws InputException {
        int width = Records.width(cells);
        if (width > InputLimits.COLUMNS) {
            throw InputLimits.tooManyColumns(line);
        }
        return width;
    }
}
