package make24.input.csv;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import make24.input.shared.InputException;
import make24.input.shared.InputLimits;
import make24.input.text.TextBuffer;

/**
 * Finds where records end, by their quotes and line breaks alone. It gives their bytes in the spelling of RFC 4180,
 * which is without spaces before an opening quote, and with {@code ""} for an escaped quote. The parser's own options
 * for these would trim every cell, and read the {@code \b} of {@code \boxed} as a backspace.
 */
final class RecordCutter {
    /** Returned in place of an offset when the quotes do not pair up. */
    static final int BROKEN = -1;

    /** These bytes are dropped, or replaced by a quote. */
    private record Edit(int from, int to, boolean toQuote) {}

    private final TextBuffer text;
    private final Dialect dialect;
    private final byte[] delimiter;
    private final char escape;
    private final List<Edit> edits = new ArrayList<>();

    RecordCutter(TextBuffer text, Dialect dialect) {
        this.text = text;
        this.dialect = dialect;
        this.delimiter = String.valueOf(dialect.delimiter()).getBytes(StandardCharsets.UTF_8);
        this.escape = dialect.escape() == null ? '"' : dialect.escape();
    }

    /**
     * The length of the next record, and of the whole records after it that are at hand within so many bytes. Where
     * quotes may be plain text, the next record has none, and the length ends before the first that does.
     */
    int wholeRecords(int mostBytes) throws IOException {
        int length = text.linesBefore('"', 0, mostBytes);
        edits.clear();
        length = length > 0 ? length : text.afterLineBreak(endOfFirst());
        text.setWaiting(false);
        try {
            while (length < mostBytes && !dialect.mayBePlain()) {
                int next = text.linesBefore('"', length, mostBytes);
                next = next > length ? next : text.afterLineBreak(end(length));
                if (next > mostBytes) {
                    break;
                }
                length = next;
            }
        } catch (TextBuffer.NotAtHand | InputException metAgainWhenItComesFirst) {
            // The records before it get their results first.
        } finally {
            text.setWaiting(true);
        }
        return length;
    }

    /** The offset of the next record's line break. It may be {@link #BROKEN} if the dialect lets quotes be text. */
    int endOfFirst() throws IOException {
        edits.clear();
        int end = end(0);
        if (text.isTooLong(end)) {
            throw InputLimits.tooLong(text.line());
        }
        return end;
    }

    private int end(int start) throws IOException {
        int cells = 0;
        for (int from = start; ; ) {
            int stop = text.findOrLineEnd('"', from);
            // Only a long record can have too many cells.
            for (int at = Math.max(from, start + InputLimits.COLUMNS); at < stop; at++) {
                if (isDelimiter(at) && ++cells > InputLimits.CELLS) {
                    throw InputLimits.tooManyColumns(text.line());
                }
            }
            if (text.at(stop) != '"') {
                return stop;
            }
            from = afterQuote(start, stop);
            if (from == BROKEN) {
                return BROKEN;
            }
        }
    }

    /** The offset after the cell that this quote opens, or after the quote if it is only a character. */
    private int afterQuote(int start, int quote) throws IOException {
        int cell = quote;
        while (cell > start && dialect.delimiter() != ' ' && text.at(cell - 1) == ' ') {
            cell--;
        }
        if (cell > start && (cell - delimiter.length < start || !isDelimiter(cell - delimiter.length))) {
            return quote + 1;
        }
        int earlierEdits = edits.size();
        if (cell < quote) {
            edits.add(new Edit(cell, quote, false));
        }
        int end = endOfQuoted(quote);
        if (end != BROKEN || dialect.mayBePlain()) {
            return end;
        } else if (cell == quote) {
            throw brokenQuote();
        }
        edits.subList(earlierEdits, edits.size()).clear();
        return quote + 1;
    }

    /** Where the cell ends that has its opening quote here. It is broken unless the closing quote comes last. */
    private int endOfQuoted(int quote) throws IOException {
        for (int at = text.find('"', escape, quote + 1);
                text.at(at) != TextBuffer.END;
                at = text.find('"', escape, at)) {
            int next = text.at(at + 1);
            if (text.at(at) != '"') {
                boolean escapes = next == '"' || next == escape;
                if (escapes) {
                    edits.add(new Edit(at, at + 1, next == '"'));
                }
                at += escapes ? 2 : 1;
            } else if (next == '"') {
                at += 2;
            } else {
                do {
                    at++;
                } while (!endsCell(at) && (text.at(at) == ' ' || text.at(at) == '\t'));
                return endsCell(at) ? at : BROKEN;
            }
        }
        if (!dialect.mayBePlain() && text.isTooLong(text.atHand())) {
            throw InputLimits.tooLong(text.line());
        }
        return BROKEN;
    }

    private boolean endsCell(int offset) throws IOException {
        return isDelimiter(offset) || TextBuffer.endsLine(text.at(offset));
    }

    private boolean isDelimiter(int offset) throws IOException {
        int matched = 0;
        while (matched < delimiter.length && text.at(offset + matched) == (delimiter[matched] & 0xff)) {
            matched++;
        }
        return matched == delimiter.length;
    }

    /** Whether the text up to the end that has just been found is spelled in another way than RFC 4180. */
    boolean hasEdits() {
        return !edits.isEmpty();
    }

    /** The bytes up to an end that has just been found. They stay unread. */
    byte[] bytes(int length) {
        byte[] written = text.copy(length);
        if (edits.isEmpty()) {
            return written;
        }
        ByteArrayOutputStream edited = new ByteArrayOutputStream(length);
        int copied = 0;
        for (Edit edit : edits) {
            if (edit.from() < length) {
                edited.write(written, copied, edit.from() - copied);
                if (edit.toQuote()) {
                    edited.write('"');
                }
                copied = edit.to();
            }
        }
        edited.write(written, copied, length - copied);
        return edited.toByteArray();
    }

    private InputException brokenQuote() {
        return new InputException(
                text.line(),
                "a quote in this record is not closed, or text follows its closing quote; write \" as \"\" inside quotes"
                        + (dialect.escape() == null ? ", or say --escape '\\' if it is written \\\" there" : ""));
    }
}
