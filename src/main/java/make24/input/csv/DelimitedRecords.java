package make24.input.csv;

import java.io.IOException;
import java.util.Arrays;
import make24.input.shared.HeaderHints;
import make24.input.shared.InputException;
import make24.input.shared.InputLimits;
import make24.input.shared.Records;
import make24.input.text.TextBuffer;
import org.jspecify.annotations.Nullable;

/** The records of CSV, TSV or space-separated text. Lines without quotes go to the parser many at a time. */
public final class DelimitedRecords implements Records {
    /** Too few to pass the limit on columns. */
    private static final int MOST_BYTES_AT_ONCE = 8 << 10;

    private final TextBuffer text;
    private final Dialect dialect;
    private final boolean readsAhead;
    private final CellParser parser;
    private final CellParser quotesAsText;
    private final QuotedRecords quoted;
    private final StrayQuotes strays;

    /** How many cells the last record had that was not an empty line. */
    private int width;

    private long line;

    /** The line after the last of those that the parser was handed together. */
    private long parsedUpTo;

    /** Unless it reads ahead, the text is left just after each record. */
    public DelimitedRecords(TextBuffer text, Dialect dialect, HeaderHints hints, boolean readsAhead) {
        this.text = text;
        this.dialect = dialect;
        this.readsAhead = readsAhead;
        this.parser = new CellParser(dialect.delimiter(), true);
        this.quotesAsText = new CellParser(dialect.delimiter(), false);
        this.quoted = new QuotedRecords(text, dialect, parser);
        this.strays = new StrayQuotes(dialect, hints);
    }

    @Override
    public long line() {
        return line;
    }

    /** For the summary: empty, or where quotes were doubtful. */
    public String remark() {
        return strays.remark();
    }

    @Override
    public String @Nullable [] next() throws IOException {
        String[] record;
        if (line + 1 < parsedUpTo) {
            line++;
            record = parser.next();
        } else {
            line = text.line();
            if (text.at(0) == TextBuffer.END) {
                return null;
            }
            int length = readsAhead ? text.linesBefore('"', MOST_BYTES_AT_ONCE) : 0;
            record = length > 0 ? firstOfLines(length) : quotedRecord();
        }
        width = record.length > 1 || !record[0].isEmpty() ? record.length : width;
        return dialect.delimiter() == ' ' ? withoutGaps(record) : record;
    }

    private String[] firstOfLines(int length) throws IOException {
        String lines;
        try {
            lines = text.string(0, length);
        } catch (InputException notText) {
            // The rows before the fault get their results first.
            return quotedRecord();
        }
        text.skip(length);
        parsedUpTo = text.line();
        return parser.first(lines);
    }

    private String[] quotedRecord() throws IOException {
        QuotedRecords.Parsed record = quoted.peek();
        if (record == null || strays.arePlainText(record, width, line)) {
            return plainLine();
        }
        text.skip(record.length());
        return record.cells();
    }

    private String[] plainLine() throws IOException {
        int end = text.endOfLine(0);
        if (text.isTooLong(end)) {
            throw InputLimits.tooLong(line);
        }
        String source = text.string(0, end);
        if (source.chars().filter(c -> c == dialect.delimiter()).count() >= InputLimits.CELLS) {
            throw InputLimits.tooManyColumns(line);
        }
        text.skipLine(text.afterLineBreak(end));
        return quotesAsText.first(source);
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
