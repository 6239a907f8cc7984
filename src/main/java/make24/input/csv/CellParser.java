package make24.input.csv;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.Iterator;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Commons CSV, handed whole records. Left to itself it would wait for text beyond a record, and hold any amount of it
 * after a quote that is never closed. One parser serves many records, as it has a large buffer. For one thread.
 */
final class CellParser {
    private final Feed feed = new Feed();
    private final CSVParser parser;
    private final Iterator<CSVRecord> records;
    private final boolean spaced;
    private long linesBefore;

    CellParser(char delimiter, boolean quotesCount) throws IOException {
        parser = CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setQuote(quotesCount ? Character.valueOf('"') : null)
                .get()
                .parse(feed);
        records = parser.iterator();
        spaced = delimiter == ' ';
    }

    /** Goes on with these records, once all earlier ones have been taken. The last needs no line break. */
    CellParser start(String wholeRecords) {
        feed.text = wholeRecords;
        feed.read = 0;
        linesBefore = parser.getCurrentLineNumber();
        return this;
    }

    /** The cells of the next record. The caller knows that there is one. */
    String[] next() {
        String[] cells = records.next().values();
        return spaced ? withoutGaps(cells) : cells;
    }

    /** How many lines the records since the start have taken. */
    long lines() {
        return parser.getCurrentLineNumber() - linesBefore;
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

    /** A text, and then a line break for a last record that lacks one. It never ends, as the parser would stop for good. */
    private static final class Feed extends Reader {
        String text = "";
        int read;

        @Override
        public int read(char[] buffer, int offset, int length) {
            if (read == text.length()) {
                buffer[offset] = '\n';
                return 1;
            }
            int count = Math.min(length, text.length() - read);
            text.getChars(read, read + count, buffer, offset);
            read += count;
            return count;
        }

        @Override
        public void close() {}
    }
}
