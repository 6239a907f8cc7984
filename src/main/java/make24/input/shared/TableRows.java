package make24.input.shared;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import make24.table.Columns;
import make24.table.Row;
import make24.table.RowSource;
import org.jspecify.annotations.Nullable;

/** The rows of a table that people lay out: titles and blank lines are passed over, and a header names the columns. */
public final class TableRows implements RowSource {
    /** As in "Target: 10" or "Make 10". */
    private static final String TARGET_IN_TITLE = "(?i)\\b(?:target|goal|make)(?: number| is)?\\W+(\\d+)";

    /** How pandas starts the header of a table without names, if it writes no index. */
    private static final List<String> NUMBERED_NAMES = List.of("0", "1", "2");

    private final Records records;
    private final Deque<HeaderFinder.Line> readAhead;
    private final Columns columns;
    /** With the blank cells at its end, which are not columns but may have something below them. */
    private final int headerWidth;

    private final int titles;
    private final @Nullable String outerTarget;
    private final boolean mayHaveNumberedHeader;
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
        List<HeaderFinder.Line> above = head.above(header);
        titles = above.size();
        outerTarget = above.isEmpty() ? null : otherTargetIn(above, hints);
        mayHaveNumberedHeader = hasHeader == null
                && !readAhead.isEmpty()
                && Collections.indexOfSubList(readAhead.getFirst().cells(), NUMBERED_NAMES) == 0;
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

    private static @Nullable String otherTargetIn(List<HeaderFinder.Line> titles, HeaderHints hints) {
        Pattern target = Pattern.compile(TARGET_IN_TITLE);
        for (HeaderFinder.Line title : titles) {
            Matcher named = target.matcher(String.join(" ", title.cells()));
            if (named.find() && hints.mayBeOtherTarget("target", named.group(1))) {
                return named.group();
            }
        }
        return null;
    }

    /** The words of a title that name another target than the usual one. */
    public @Nullable String outerTarget() {
        return outerTarget;
    }

    private int firstWidth() {
        return Math.min(readAhead.getFirst().cells().size(), InputLimits.COLUMNS);
    }

    /** For the summary: the kind of file, such as "CSV", and what was made of its first lines. */
    public String describe(String kind) {
        if (titles > 0) {
            return kind + ", " + titles + (titles == 1 ? " title line" : " title lines") + " skipped";
        }
        String doubt = mayHaveNumberedHeader ? " (if 0, 1, 2... is one, as pandas writes it, say --header)" : "";
        return columns.isHeaderless() ? kind + " without a header" + doubt : kind;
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
                        + "; a cell that holds the delimiter needs quotes, and row names need a header cell";
        return new Row(line, widest, Arrays.copyOf(cells, width), fault);
    }
}
