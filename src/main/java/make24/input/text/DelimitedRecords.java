package make24.input.text;

import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import make24.input.shared.HeaderHints;
import make24.input.shared.InputException;
import make24.input.shared.InputLimits;
import make24.input.shared.Records;
import org.jspecify.annotations.Nullable;

/**
 * The records of CSV, TSV or space-separated text. A line in which no cell starts with a quote is cut at its
 * delimiters; any other record is left to {@link QuotedRecords}.
 */
final class DelimitedRecords implements Records {
    private static final int USUAL_MOST_CELLS = 64;

    private final TextBuffer text;
    private final Dialect dialect;
    private final QuotedRecords quoted;
    private final StrayQuotes strays;
    /** How many cells the last record had that was not an empty line. */
    private int width;

    private long line;

    DelimitedRecords(TextBuffer text, Dialect dialect, HeaderHints hints) {
        this.text = text;
        this.dialect = dialect;
        this.quoted = new QuotedRecords(text, dialect);
        this.strays = new StrayQuotes(dialect, hints);
    }

    @Override
    public long line() {
        return line;
    }

    /** For the summary: empty, or where quotes were doubtful. */
    String remark() {
        return strays.remark();
    }

    @Override
    public String @Nullable [] next() throws IOException {
        line = text.line();
        if (text.at(0) == TextBuffer.END) {
            return null;
        }
        // Only Commons CSV looks for a delimiter of several bytes.
        String[] record = dialect.delimiter() > Byte.MAX_VALUE ? null : plainLine(true);
        if (record == null) {
            record = quotedRecord();
        }
        width = record.length > 1 || !record[0].isEmpty() ? record.length : width;
        return dialect.delimiter() == ' ' ? withoutGaps(record) : record;
    }

    private String[] quotedRecord() throws IOException {
        QuotedRecords.Parsed record = quoted.peek();
        if (record == null || strays.arePlainText(record, width, line)) {
            return Objects.requireNonNull(plainLine(false));
        }
        text.skip(record.length());
        return record.cells();
    }

    /** The cells of the next line. Null if quotes count and one starts a cell. */
    private String @Nullable [] plainLine(boolean quotesCount) throws IOException {
        char delimiter = dialect.delimiter();
        String[] cells = new String[Math.max(1, Math.min(width, USUAL_MOST_CELLS))];
        int count = 0;
        int from = 0;
        // Cells of one and two digits mix at random, and a search for the delimiter would mispredict their end.
        for (int atHand = text.atHand(); count < cells.length && from + 2 < atHand; ) {
            int length = 1 + oneIfDigit(text.at(from + 1));
            String number = SmallNumbers.text(length, text.at(from), text.at(from + length - 1));
            if (number == null || text.at(from + length) != delimiter) {
                break;
            }
            cells[count++] = number;
            from += length + 1;
        }
        for (int at = from; ; at++) {
            int b = text.at(at);
            if (b == delimiter || TextBuffer.endsLine(b)) {
                if (b != delimiter && text.isTooLong(at)) {
                    throw InputLimits.tooLong(line);
                }
                cells = count < cells.length ? cells : grown(cells);
                cells[count++] = cell(from, at);
                from = at + 1;
                if (b != delimiter) {
                    text.skipLine(text.afterLineBreak(at));
                    return count == cells.length ? cells : Arrays.copyOf(cells, count);
                }
            } else if (b == '"' && quotesCount && quoted.afterPadding(from) == at) {
                return null;
            }
        }
    }

    private static int oneIfDigit(int b) {
        return ((b ^ '0') - 10) >>> 31;
    }

    private String cell(int from, int to) throws IOException {
        if (from == to) {
            return "";
        }
        String number = SmallNumbers.text(to - from, text.at(from), text.at(to - 1));
        return number != null ? number : text.string(from, to);
    }

    private String[] grown(String[] cells) throws InputException {
        if (cells.length >= InputLimits.CELLS) {
            throw InputLimits.tooManyColumns(line);
        }
        return Arrays.copyOf(cells, Math.min(2 * cells.length, InputLimits.CELLS));
    }

    /** A run of spaces is one delimiter. */
    private static String[] withoutGaps(String[] cells) {
        int count = 0;
        for (String cell : cells) {
            if (!cell.isEmpty()) {
                cells[count++] = cell;
            }
        }
        return count == cells.length ? cells : Arrays.copyOf(cells, count);
    }
}
