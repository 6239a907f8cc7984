package make24.input.csv;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import make24.input.shared.InputException;
import make24.input.shared.InputLimits;
import make24.input.shared.LineJudge;
import make24.input.shared.Records;
import make24.input.text.TextBuffer;
import org.jspecify.annotations.Nullable;

/** The records of CSV, TSV or space-separated text: parsed one by one, or cut into blocks for other threads to parse. */
final class DelimitedRecords implements Records {
    @SuppressWarnings("ArrayRecordComponent") // Records are never compared.
    private record Parsed(long line, String[] cells) {}

    private final TextBuffer text;
    private final Dialect dialect;
    private final int bytesAhead;
    private final RecordCutter cutter;
    private final StrayQuotes strays;
    private final CellParser parser;
    private @Nullable CellParser quotesAsText;
    private final ArrayDeque<Parsed> parsed = new ArrayDeque<>();
    /** What is wrong with the record after those that are parsed. */
    private @Nullable IOException fault;
    /** Whether a quote has come that may be plain text. Such quotes are judged in order, by the ones before them. */
    private boolean hasDoubtfulQuotes;

    private long line;

    /** It parses up to so many bytes at a time. With 0, the text is left just after each record. */
    DelimitedRecords(TextBuffer text, Dialect dialect, LineJudge judge, int bytesAhead) throws IOException {
        this.text = text;
        this.dialect = dialect;
        this.bytesAhead = bytesAhead;
        this.cutter = new RecordCutter(text, dialect);
        this.strays = new StrayQuotes(dialect, judge);
        this.parser = new CellParser(dialect.delimiter(), true);
    }

    @Override
    public long line() {
        return line;
    }

    /** What the summary says of doubtful quotes; empty if there were none. */
    String remark() {
        return strays.remark();
    }

    @Override
    public String @Nullable [] next() throws IOException {
        while (parsed.isEmpty()) {
            if (fault != null) {
                throw fault;
            } else if (text.at(0) == TextBuffer.END) {
                return null;
            } else if (dialect.mayBePlain() && text.at(text.findOrLineEnd('"', 0)) == '"') {
                hasDoubtfulQuotes = true;
                line = text.line();
                return recordWithDoubtfulQuotes();
            } else if (hasDoubtfulQuotes) {
                // Blocks between such quotes would be too short to pay.
                line = text.line();
                return plainLine();
            }
            try {
                cut(bytesAhead).parse(parser, (start, cells) -> parsed.add(new Parsed(start, cells)));
            } catch (InputException e) {
                fault = e;
            }
        }
        Parsed record = parsed.remove();
        line = record.line();
        return record.cells();
    }

    /** Whether the next records can be had from {@link #cut}. It waits for none. */
    boolean isAtBlock() {
        return parsed.isEmpty()
                && fault == null
                && (!dialect.mayBePlain() || (!hasDoubtfulQuotes && text.startsWithLineWithout('"')));
    }

    /** The next record, which must exist, and those at hand after it within so many bytes. */
    CsvBlock cut(int mostBytes) throws IOException {
        int length = cutter.wholeRecords(mostBytes);
        byte[] bytes = cutter.bytes(length);
        long first = text.line();
        boolean endsWithBreak = TextBuffer.endsLine(text.at(length - 1));
        text.skip(length);
        return new CsvBlock(bytes, first, text.line() - first + (endsWithBreak ? 0 : 1), text.decoding(), strays);
    }

    private String[] recordWithDoubtfulQuotes() throws IOException {
        int end = cutter.endOfFirst();
        if (end != RecordCutter.BROKEN) {
            String source = text.string(0, end);
            String standard = cutter.hasEdits() ? new String(cutter.bytes(end), StandardCharsets.UTF_8) : source;
            String[] cells = parser.start(standard).next();
            if (!strays.arePlainText(cells, standard, line)) {
                text.skip(text.afterLineBreak(end));
                return cells;
            }
        }
        return plainLine();
    }

    private String[] plainLine() throws IOException {
        int end = text.endOfLine(0);
        if (text.isTooLong(end)) {
            throw InputLimits.tooLong(line);
        }
        String source = text.string(0, end);
        if (end >= InputLimits.CELLS
                && source.chars().filter(c -> c == dialect.delimiter()).count() >= InputLimits.CELLS) {
            throw InputLimits.tooManyColumns(line);
        }
        text.skipLine(text.afterLineBreak(end));
        quotesAsText = quotesAsText != null ? quotesAsText : new CellParser(dialect.delimiter(), false);
        return quotesAsText.start(source).next();
    }
}
