package make24.input.json;

import java.io.IOException;
import java.util.ArrayDeque;
import make24.input.shared.InputLimits;
import make24.input.shared.LineJudge;
import make24.input.shared.RowBlock;
import make24.input.text.TextBuffer;
import make24.input.text.TextRows;
import make24.table.Columns;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/**
 * JSON records one after another: one a line, or indented over several. Reading only cuts the text between records,
 * and leaves the parsing of each block to the thread that will work on its rows.
 */
public final class JsonLines implements TextRows {
    private static final int BYTES_PARSED_AHEAD = 24 << 10;

    private final TextBuffer text;
    private final KeySets keySets = new KeySets();
    private final ArrayDeque<Row> parsed = new ArrayDeque<>();
    private final Columns columns;
    /** What is wrong with the record after those that are parsed. */
    private @Nullable IOException fault;
    /**
     * Whether a record must end on the line where it starts, unless its opening bracket stands alone. So it is on a
     * pipe that starts that way: a line that was cut short would otherwise be waited on for ever.
     */
    private boolean lineByLine;

    public JsonLines(TextBuffer text, boolean live, @Nullable Boolean hasHeader, LineJudge judge) throws IOException {
        this.text = text;
        if (skipSpace()) {
            long line = text.line();
            readFirst(new WrapperCheck(judge));
            lineByLine = live && text.line() == line;
        }
        Row first = parsed.peek();
        Columns header = first == null ? null : keySets.takeAsHeader(first, hasHeader, judge);
        if (header != null) {
            parsed.remove();
        }
        columns = header != null ? header : first == null ? Columns.headerless(0) : first.columns();
    }

    private void readFirst(WrapperCheck wrapper) throws IOException {
        long line = text.line();
        int length = endOfRecord();
        if (text.isTooLong(length)) {
            throw wrapper.finds(JsonRecords.JSON.createParser(new TextReader(text)))
                    ? wrapper.refusal()
                    : InputLimits.tooLong(line);
        }
        JsonBlock first = block(length);
        first.parseInto(parsed);
        if (wrapper.finds(first.parser()) && !skipSpace()) {
            throw wrapper.refusal();
        }
    }

    @Override
    public Columns columns() {
        return columns;
    }

    @Override
    public @Nullable Row next() throws IOException {
        while (parsed.isEmpty()) {
            if (fault != null) {
                throw fault;
            }
            RowBlock block = nextBlock(BYTES_PARSED_AHEAD);
            if (block == null) {
                return null;
            }
            try {
                block.parseInto(parsed);
            } catch (IOException e) {
                fault = e;
            }
        }
        return parsed.remove();
    }

    @Override
    public String description() {
        return "JSON Lines";
    }

    @Override
    public boolean isAtBlock() {
        return parsed.isEmpty() && fault == null;
    }

    /** The whole records among so many bytes at hand, or else the next record. Null at the end. */
    @Override
    public @Nullable RowBlock nextBlock(int mostBytes) throws IOException {
        if (!skipSpace()) {
            return null;
        }
        for (int at = text.lineStart(Math.min(mostBytes, text.atHand() - 1)); at > 1; at = text.lineStart(at - 1)) {
            if (startsRecord(at)) {
                return block(at);
            }
        }
        int length = endOfRecord();
        if (text.isTooLong(length)) {
            throw InputLimits.tooLong(text.line());
        }
        return block(length);
    }

    private JsonBlock block(int length) {
        JsonBlock block = new JsonBlock(text.copy(length), text.line(), keySets, text.decoding(), lineByLine);
        text.skip(length);
        return block;
    }

    /**
     * Whether the line at this offset opens a bracket, and the one before ended by closing one. Inside a record a
     * comma would have to stand between them, and a string has no line breaks.
     */
    private boolean startsRecord(int offset) throws IOException {
        int last = offset - (offset > 2 && text.at(offset - 2) == '\r' ? 3 : 2);
        return JsonBlock.closes(text.at(last)) && JsonBlock.opens(text.at(offset));
    }

    /** Where the next record ends, or has proved to be broken. It looks no further. */
    private int endOfRecord() throws IOException {
        boolean endsWithLine = lineByLine;
        int depth = 0;
        for (int at = 0; ; at++) {
            int b = text.at(at);
            if (b == '"') {
                at = endOfString(at);
                b = text.at(at);
                if (b != '"') {
                    // With the line break, so that the parser names it.
                    return text.afterLineBreak(at);
                }
            }
            if (JsonBlock.opens(b)) {
                depth++;
            } else if (JsonBlock.closes(b) && --depth <= 0) {
                return at + 1;
            } else if (TextBuffer.endsLine(b)) {
                endsWithLine &= !standsAlone(at);
                if (b == TextBuffer.END || depth == 0 || endsWithLine || (b == '\n' && startsRecord(at + 1))) {
                    return text.afterLineBreak(at);
                }
            }
        }
    }

    /** Whether only spaces stand between the first byte and this line end. */
    private boolean standsAlone(int lineEnd) throws IOException {
        int at = 1;
        while (text.at(at) == ' ') {
            at++;
        }
        return at == lineEnd;
    }

    /** The offset of the closing quote, or of the end of the line. */
    private int endOfString(int quote) throws IOException {
        int at = text.findOrLineEnd('"', quote + 1);
        while (text.at(at) == '"' && isEscaped(at)) {
            at = text.findOrLineEnd('"', at + 1);
        }
        return at;
    }

    /** Whether an odd number of backslashes comes before this place in a string. */
    private boolean isEscaped(int offset) throws IOException {
        int at = offset;
        while (text.at(at - 1) == '\\') {
            at--;
        }
        return (offset - at) % 2 == 1;
    }

    /** Passes over white space, and says whether anything follows. */
    private boolean skipSpace() throws IOException {
        for (int b; (b = text.at(0)) != TextBuffer.END; ) {
            if (b == ' ' || b == '\t') {
                text.skip(1);
            } else if (TextBuffer.endsLine(b)) {
                text.skipLine(text.afterLineBreak(0));
            } else {
                return true;
            }
        }
        return false;
    }
}
