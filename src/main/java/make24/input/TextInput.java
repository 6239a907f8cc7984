package make24.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import make24.input.csv.CsvRows;
import make24.input.json.JsonLines;
import make24.input.json.JsonList;
import make24.input.shared.Input;
import make24.input.shared.InputException;
import make24.input.shared.InputFormat;
import make24.input.shared.InputOptions;
import make24.input.shared.LineJudge;
import make24.input.shared.RowBlock;
import make24.input.text.Decoding;
import make24.input.text.TextBuffer;
import make24.input.text.TextRows;
import make24.input.text.WatchedStream;
import make24.table.Columns;
import make24.table.FileNames;
import make24.table.OuterValue;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** Delimited text or JSON, opened for reading. */
public final class TextInput implements Input {
    /** How far into the first line to look for the zero bytes of UTF-16. */
    private static final int ZEROS_WITHIN = 64;

    private static final int MOST_BLOCK_BYTES = 96 << 10;

    private final WatchedStream bytes;
    private final long size;
    private final Decoding decoding;
    private final TextBuffer text;
    private final TextRows rows;

    /**
     * Reads as far as the first row. The name may be empty: it only tells the format. The size is 0 if unknown, as that
     * of a pipe is.
     */
    public TextInput(InputStream stream, long size, String fileName, InputOptions options, LineJudge judge)
            throws IOException {
        this.bytes = new WatchedStream(stream);
        this.size = size;
        decoding = Decoding.of(bytes, options.encoding());
        text = new TextBuffer(decoding);
        int first = text.afterSpace(0);
        refuseUnmarkedUtf16(first);
        InputFormat format =
                options.format() != null ? options.format() : InputFormat.named(FileNames.extension(fileName));
        boolean byContent = format == null || (format == InputFormat.TEXT && options.format() == null);
        boolean isJson = byContent
                ? options.delimiter() == null && (text.at(first) == '{' || startsList(first))
                : format == InputFormat.JSON || format == InputFormat.JSON_LINES;
        if (!isJson) {
            rows = new CsvRows(text, format == InputFormat.TSV ? '\t' : ',', options, judge);
        } else if (options.records() != null
                || (startsList(first) && !(format == InputFormat.JSON_LINES && isOneLinePerArray(first)))) {
            // Files named .json often hold JSON Lines, and the other way round.
            rows = new JsonList(text, options, judge);
        } else {
            rows = new JsonLines(text, size == 0, options.header(), judge);
        }
    }

    private void refuseUnmarkedUtf16(int first) throws IOException {
        for (int at = first; at < first + ZEROS_WITHIN && !TextBuffer.endsLine(text.at(at)); at++) {
            if (text.at(at) == 0) {
                throw new InputException(
                        1, "this is not " + decoding.charset() + " text; if it is UTF-16, say --encoding UTF-16LE");
            }
        }
    }

    /** Lines such as {@code [1, 2, 3, 4]} or {@code [ 8 31 38]} are list cells, so they do not count. */
    private boolean startsList(int first) throws IOException {
        return text.at(first) == '[' && "[]{\"".indexOf(text.at(text.afterSpace(first + 1))) >= 0;
    }

    /** Whether the first line is a whole array, and a record. Unless it is of strings, another must start the second. */
    private boolean isOneLinePerArray(int first) throws IOException {
        int last = text.endOfLine(first) - 1;
        while (text.at(last) <= ' ') {
            last--;
        }
        if (text.at(last) != ']' || (size == 0 && text.at(text.afterSpace(first + 1)) != '{')) {
            return text.at(last) == ']';
        }
        int next = text.at(text.afterSpace(last + 1));
        return next == '[' || (next == TextBuffer.END && text.at(first + 1) == '"');
    }

    @Override
    public String description() {
        return rows.description();
    }

    @Override
    public List<OuterValue> outerValues() {
        return rows.outerValues();
    }

    @Override
    public boolean hasTypes() {
        return !(rows instanceof CsvRows);
    }

    @Override
    public boolean hasSemicolons() {
        return rows instanceof CsvRows csv && csv.hasSemicolons();
    }

    @Override
    public boolean hadBom() {
        return decoding.hadBom() || !StandardCharsets.UTF_8.equals(decoding.charset());
    }

    @Override
    public long charactersRead() {
        return text.position();
    }

    @Override
    public double expectedLines() {
        return (double) text.line()
                / Math.max(1, text.position())
                * (text.position() + text.atHand())
                * size
                / Math.max(1, bytes.count());
    }

    @Override
    public boolean isLive() {
        return size == 0;
    }

    @Override
    public void beforeWaiting(Runnable action) {
        if (isLive()) {
            bytes.beforeWaiting(action);
        }
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }

    @Override
    public Columns columns() {
        return rows.columns();
    }

    @Override
    public @Nullable Row next() throws IOException {
        return rows.next();
    }

    @Override
    public boolean isAtBlock() {
        return rows.isAtBlock();
    }

    @Override
    public @Nullable RowBlock nextBlock(int count) throws IOException {
        return rows.nextBlock((int) Math.min(MOST_BLOCK_BYTES, count * (text.position() / text.line() + 1)));
    }
}
