package make24.input.csv;

import java.io.IOException;
import java.io.Reader;
import java.util.Iterator;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * Commons CSV, handed whole records. Left to itself it would wait for text beyond a record, and hold any amount of it
 * after a quote that is never closed. One parser serves all records, as each would have a large buffer.
 */
final class CellParser extends Reader {
    private final CSVFormat format;
    private @Nullable Iterator<CSVRecord> parsed;
    private String records = "";
    private int read;

    CellParser(char delimiter, boolean quotesCount) {
        format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setQuote(quotesCount ? Character.valueOf('"') : null)
                .get();
    }

    /** The cells of the first of these records. The last needs no line break. */
    String[] first(String wholeRecords) throws IOException {
        records = wholeRecords;
        read = 0;
        return next();
    }

    /** The caller knows that there is one more. */
    String[] next() throws IOException {
        parsed = parsed != null ? parsed : format.parse(this).iterator();
        return parsed.next().values();
    }

    @Override
    public int read(char[] buffer, int offset, int length) {
        if (read == records.length()) {
            buffer[offset] = '\n';
            return 1;
        }
        int count = Math.min(length, records.length() - read);
        records.getChars(read, read + count, buffer, offset);
        read += count;
        return count;
    }

    @Override
    public void close() {}
}
