package make24.input.csv;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import make24.input.shared.InputException;
import make24.input.shared.InputLimits;
import make24.input.text.TextBuffer;
import org.jspecify.annotations.Nullable;

/** Finds where a record ends that may have quoted cells, within the limits, and has it parsed. */
final class QuotedRecords {
    private static final int BROKEN = -1;

    /**
     * A record that has not been skipped yet.
     *
     * @param source its text, without the line break
     * @param length its bytes, with the line break
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Parsed(String[] cells, String source, int length) {}

    private final TextBuffer text;
    private final Dialect dialect;
    private final byte[] delimiter;
    private final CellParser parser;

    QuotedRecords(TextBuffer text, Dialect dialect, CellParser parser) {
        this.parser = parser;
        this.text = text;
        this.dialect = dialect;
        this.delimiter = String.valueOf(dialect.delimiter()).getBytes(StandardCharsets.UTF_8);
    }

    /** The next record. Null if its quotes do not pair up, and the dialect lets them be text. */
    @Nullable
    Parsed peek() throws IOException {
        StringBuilder unpadded = new StringBuilder(0);
        int copied = 0;
        int at = 0;
        for (int cells = 1; ; cells++) {
            int quote = afterPadding(at);
            if (text.at(quote) == '"') {
                int end = endOfQuoted(quote);
                if (end == BROKEN && dialect.mayBePlain()) {
                    return null;
                } else if (end == BROKEN && quote == at) {
                    throw brokenQuote();
                } else if (end != BROKEN && quote > at) {
                    // Spaces before a quote are dropped here, as the parser would trim all other cells with them.
                    unpadded.append(text.string(copied, at));
                    copied = quote;
                }
                at = Math.max(at, end);
            }
            while (!endsCell(at)) {
                at++;
            }
            if (cells > InputLimits.CELLS) {
                throw InputLimits.tooManyColumns(text.line());
            }
            if (TextBuffer.endsLine(text.at(at))) {
                break;
            }
            at += delimiter.length;
        }
        if (text.isTooLong(at)) {
            throw InputLimits.tooLong(text.line());
        }
        String source = copied == 0 ? text.string(0, at) : unpadded + text.string(copied, at);

        return new Parsed(parser.first(source), source, text.afterLineBreak(at));
    }

    private int afterPadding(int offset) throws IOException {
        int at = offset;
        while (dialect.delimiter() != ' ' && text.at(at) == ' ') {
            at++;
        }
        return at;
    }

    /** Where the cell ends that has its opening quote here. It is broken unless the closing quote comes last. */
    private int endOfQuoted(int quote) throws IOException {
        for (int at = text.find('"', quote + 1); text.at(at) != TextBuffer.END; at = text.find('"', at + 1)) {
            if (text.at(++at) != '"') {
                while (!endsCell(at) && (text.at(at) == ' ' || text.at(at) == '\t')) {
                    at++;
                }
                return endsCell(at) ? at : BROKEN;
            }
        }
        if (!dialect.mayBePlain() && text.isTooLong(text.atHand())) {
            throw InputLimits.tooLong(text.line());
        }
        return BROKEN;
    }

    private boolean endsCell(int offset) throws IOException {
        int matched = 0;
        while (matched < delimiter.length && text.at(offset + matched) == (delimiter[matched] & 0xff)) {
            matched++;
        }
        return matched == delimiter.length || TextBuffer.endsLine(text.at(offset));
    }

    private InputException brokenQuote() {
        return new InputException(
                text.line(),
                "a quote in this record is not closed, or text follows its closing quote; write \" as \"\" inside quotes");
    }
}
