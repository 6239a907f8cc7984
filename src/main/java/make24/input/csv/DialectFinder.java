package make24.input.csv;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import make24.input.shared.HeaderFinder;
import make24.input.shared.InputException;
import make24.input.shared.InputFormat;
import make24.input.shared.InputLimits;
import make24.input.shared.InputOptions;
import make24.input.shared.Line;
import make24.input.shared.LineJudge;
import make24.input.shared.LineKind;
import make24.input.shared.Records;
import make24.input.text.TextBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Works out the delimiter: it is the header's, or without known names the first row's. Each line is split by the
 * candidate that makes the most of it, unless it is a row under the header so far. Reading ends with the first row, so
 * no cell below a header has a say, and a pipe is not waited for.
 */
final class DialectFinder {
    /** Commas also occur inside lists and decimals, so they lose a tie. */
    private static final List<Character> CANDIDATES = List.of('\t', ';', ',', '|');

    private static final int MOST_BYTES = 1 << 20;
    private static final String COMMENT_MARK = "# ";

    /** One line under one delimiter, and where the next line then starts. */
    private record Split(char delimiter, Line line, TextBuffer.Place end) {
        int cells() {
            return line.cells().size();
        }
    }

    private final TextBuffer text;
    private final InputOptions options;
    private final LineJudge judge;
    private final HeaderFinder head;
    /** The same lines split at spaces. Titles and lists have spaces too, so they only split what nothing else does. */
    private final HeaderFinder spaced;

    private final Map<Character, DelimitedRecords> readers = new HashMap<>();
    private List<Character> candidates = CANDIDATES;
    /** The delimiter of the last line that had several cells. */
    private char lastDelimiter;
    /** That of the header so far, if it has known names and several cells. */
    private char namesDelimiter;

    private final char usualDelimiter;
    private boolean lastLineSplits;

    DialectFinder(TextBuffer text, char usualDelimiter, InputOptions options, LineJudge judge) {
        this.text = text;
        this.options = options;
        this.judge = judge;
        this.head = new HeaderFinder(judge, options.header());
        this.spaced = new HeaderFinder(judge, options.header());
        this.usualDelimiter = usualDelimiter;
        this.lastDelimiter = usualDelimiter;
    }

    /** Leaves the text unread, but for a first line such as Excel's {@code sep=;}, and a comment mark. */
    Dialect find() throws IOException {
        Character declared = skipDeclaration();
        Character given = options.delimiter() != null ? options.delimiter() : declared;
        candidates = given == null ? CANDIDATES : List.of(given);
        TextBuffer.Place start = text.keep();
        readFirstLines(start, given == null);
        boolean bySpaces = given == null && prefersSpaces();
        char delimiter = given != null ? given : bySpaces ? ' ' : delimiter();
        boolean isCommented = delimiter == ' ' && startsWithCommentMark(start);
        text.goTo(start);
        text.release();
        if (isCommented) {
            text.skip(COMMENT_MARK.length());
        }
        Line header = head.header();
        Line first =
                header != null || head.rows().isEmpty() ? header : head.rows().get(0);
        return bySpaces || first == null
                ? dialect(delimiter, List.of(), 0)
                : dialect(
                        delimiter,
                        header == null ? List.of() : header.cells(),
                        first.cells().size());
    }

    private void readFirstLines(TextBuffer.Place start, boolean triesSpaces) throws IOException {
        Split split;
        for (TextBuffer.Place from = start;
                !head.isComplete() && from.position() < MOST_BYTES && (split = bestSplit(from)) != null;
                from = split.end()) {
            if (split.line().width() == 0) {
                continue;
            }
            head.add(split.line());
            lastLineSplits = split.cells() > 1;
            lastDelimiter = lastLineSplits ? split.delimiter() : lastDelimiter;
            if (split.line().equals(head.names())) {
                namesDelimiter = split.delimiter();
            }
            Split atSpaces =
                    triesSpaces && !spaced.isComplete() && !(head.isComplete() && splits()) ? split(' ', from) : null;
            if (atSpaces != null) {
                spaced.add(atSpaces.line());
                if (spaced.endsWithPuzzle() && prefersSpaces()) {
                    return;
                }
            }
        }
    }

    /** Whether the header so far has several cells, or without one the last line. */
    private boolean splits() {
        Line header = head.header();
        return header != null ? header.cells().size() > 1 : lastLineSplits;
    }

    private char delimiter() {
        return head.names() == null ? lastDelimiter : splits() ? namesDelimiter : usualDelimiter;
    }

    /** Whether spaces give a header, or a puzzle, that the whole lines do not. */
    private boolean prefersSpaces() {
        Line names = spaced.names();
        Line whole = head.names();
        if (splits()) {
            return false;
        } else if (names == null || names.cells().size() == 1) {
            return spaced.endsWithPuzzle() && !head.endsWithPuzzle() && whole == null;
        }
        return whole == null || (head.namesMayBeTitle() && whole.number() < names.number());
    }

    /** Null at the end of the text, and if the line is broken under every delimiter. */
    private @Nullable Split bestSplit(TextBuffer.Place from) throws IOException {
        Split row = head.names() != null && splits() ? split(namesDelimiter, from) : null;
        if (row != null && (row.line().width() == 0 || head.fits(row.line()))) {
            return row;
        }
        Split best = null;
        for (char candidate : candidates) {
            Split split = split(candidate, from);
            best = split != null && (best == null || isBetter(split, best)) ? split : best;
        }
        return best;
    }

    private boolean isBetter(Split split, Split other) {
        if (split.cells() == 1 || other.cells() == 1) {
            return split.cells() > 1;
        }
        LineKind kind = judge.kindOf(split.line().cells());
        LineKind otherKind = judge.kindOf(other.line().cells());
        if (kind.namesColumns() && otherKind.namesColumns()) {
            return split.cells() > other.cells();
        }
        return kind == otherKind ? lastLineSplits && split.delimiter() == lastDelimiter : kind.compareTo(otherKind) < 0;
    }

    /** Null if there is no line, or it cannot be read so. A true fault is met again when the rows are read. */
    private @Nullable Split split(char delimiter, TextBuffer.Place from) throws IOException {
        text.goTo(from);
        DelimitedRecords reader = readers.remove(delimiter);
        reader = reader != null ? reader : new DelimitedRecords(text, dialect(delimiter, List.of(), 0), judge, 0);
        try {
            String[] cells = reader.next();
            readers.put(delimiter, reader);
            return cells == null || Records.width(cells) > InputLimits.COLUMNS
                    ? null
                    : new Split(delimiter, new Line(from.line(), cells), text.keep());
        } catch (InputException wrongDelimiter) {
            return null;
        }
    }

    /** NumPy writes the header as a comment. Between spaces its mark would be a column, and shift all names by one. */
    private boolean startsWithCommentMark(TextBuffer.Place start) throws IOException {
        text.goTo(start);
        Split first =
                text.at(0) == COMMENT_MARK.charAt(0) && text.at(1) == COMMENT_MARK.charAt(1) ? split(' ', start) : null;
        Split second = first == null ? null : split(' ', first.end());
        return first != null
                && second != null
                && first.line().width() == second.line().width() + 1;
    }

    private Dialect dialect(char delimiter, List<String> header, int width) {
        boolean mayBePlain = delimiter == '\t' && options.format() != InputFormat.CSV && options.escape() == null;
        return new Dialect(delimiter, options.escape(), mayBePlain, header, width);
    }

    private @Nullable Character skipDeclaration() throws IOException {
        int end = text.endOfLine(0);
        String line = end > InputLimits.COLUMNS ? "" : text.string(0, end).replace("\"", "");
        if (line.length() <= 4 || !line.regionMatches(true, 0, "sep=", 0, 4)) {
            return null;
        }
        text.skipLine(text.afterLineBreak(end));
        return line.charAt(4);
    }
}
