package make24.input.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Iterator;
import make24.input.shared.InputException;
import make24.input.shared.Records;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** The records of delimited text that are not blank, as Commons CSV parses them. */
final class CsvRecords implements Records {
    private final GuardedReader text;
    private final char delimiter;
    private final CSVParser parser;
    private final Iterator<CSVRecord> records;
    private long line;

    CsvRecords(GuardedReader text, Dialect dialect) throws IOException {
        this.text = text;
        this.delimiter = dialect.delimiter();
        // Blank lines are skipped here, not by the parser, so that it tells where each record starts.
        this.parser = CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(dialect.padsQuotes())
                .get()
                .parse(text);
        this.records = parser.iterator();
        text.countDelimiters(delimiter);
        if (dialect.declared()) {
            next();
        }
    }

    @Override
    public long line() {
        return line;
    }

    @Override
    public String @Nullable [] next() throws IOException {
        while (true) {
            line = parser.getCurrentLineNumber() + 1;
            text.startRecord(line);
            String[] cells;
            try {
                if (!records.hasNext()) {
                    return null;
                }
                cells = records.next().values();
            } catch (UncheckedIOException e) {
                throw e.getCause() instanceof CSVException ? brokenQuote() : e.getCause();
            }
            if (delimiter == ' ') {
                cells = withoutGaps(cells);
            }
            if (Records.width(cells) > 0) {
                return cells;
            }
        }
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

    private InputException brokenQuote() {
        return new InputException(
                line,
                "a quote in this record is not closed, or text follows its closing quote; write \" as \"\" inside quotes");
    }
}
