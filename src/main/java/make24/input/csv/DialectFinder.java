package make24.input.csv;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import make24.input.shared.HeaderFinder;
import make24.input.shared.HeaderHints;
import make24.input.shared.InputException;
import make24.input.shared.InputFormat;
import make24.input.shared.InputLimits;
import make24.input.shared.InputOptions;
import make24.input.shared.Records;
import make24.input.text.TextBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Works out the delimiter. The first records are read with each candidate, and the one that makes the best header of
 * them wins. Reading ends with the first row, so no cell below a valid header has a say, and a pipe is not waited for.
 */
public final class DialectFinder {
    /** Commas also occur inside lists and decimals, so they lose a tie. */
    private static final List<Character> CANDIDATES = List.of('\t', ';', ',', '|');

    private static final int MOST_BYTES = 1 << 20;
    private static final String COMMENT_MARK = "# ";

    /** The first records under one delimiter. */
    private final class Reading {
        final char delimiter;
        final DelimitedRecords records;
        final HeaderFinder head = new HeaderFinder(hints, options.header());
        /** Where the next record starts. */
        TextBuffer.Place end = text.keep();

        boolean stopped;

        Reading(char delimiter) {
            this.delimiter = delimiter;
            this.records = new DelimitedRecords(text, dialect(delimiter), hints, false);
        }

        /** Reads a record, if its next one starts here. One that another reading has left inside a cell stays behind. */
        void advance(TextBuffer.Place from) throws IOException {
            if (isOver() || end.position() != from.position()) {
                return;
            }
            text.goTo(from);
            try {
                String[] cells = records.next();
                int width = cells == null ? 0 : Records.width(cells);
                stopped = width > InputLimits.COLUMNS;
                if (cells != null && width > 0 && !stopped) {
                    head.add(new HeaderFinder.Line(records.line(), cells));
                }
                end = text.keep();
            } catch (InputException wrongDelimiterOrFoundAgainLater) {
                stopped = true;
            }
        }

        boolean isOver() {
            return stopped || head.isComplete();
        }

        boolean splits() {
            return head.cellsOfFirst() > 1;
        }

        boolean hasValidHeader() {
            return head.hasKnownHeader() && splits();
        }

        /** Each piece of evidence outweighs all that follow it. */
        int rank() {
            boolean[] evidence = {
                hasValidHeader(),
                splits() && head.fitsFirstRow() && (hasValidHeader() || head.isSure()),
                head.isSure(),
                splits(),
                head.endsWithPuzzle()
            };
            int rank = 0;
            for (boolean piece : evidence) {
                rank = 2 * rank + (piece ? 1 : 0);
            }
            return rank * InputLimits.CELLS + (hasValidHeader() ? head.cellsOfFirst() : 0);
        }
    }

    private final TextBuffer text;
    private final InputOptions options;
    private final HeaderHints hints;
    private final char usualDelimiter;

    public DialectFinder(TextBuffer text, char usualDelimiter, InputOptions options, HeaderHints hints) {
        this.text = text;
        this.options = options;
        this.hints = hints;
        this.usualDelimiter = usualDelimiter;
    }

    /** Leaves the text unread, but for a first line such as Excel's {@code sep=;}, and a comment mark. */
    public Dialect find() throws IOException {
        Character declared = skipDeclaration();
        Character given = options.delimiter() != null ? options.delimiter() : declared;
        TextBuffer.Place start = text.keep();
        char delimiter = given != null ? given : delimiter();
        text.goTo(start);
        boolean isCommented = delimiter == ' ' && startsWithCommentMark();
        text.goTo(start);
        text.release();
        if (isCommented) {
            text.skip(COMMENT_MARK.length());
        }
        return dialect(delimiter);
    }

    /** NumPy writes the header as a comment. Between spaces its mark would be a column, and shift all names by one. */
    private boolean startsWithCommentMark() throws IOException {
        if (text.at(0) != COMMENT_MARK.charAt(0) || text.at(1) != COMMENT_MARK.charAt(1)) {
            return false;
        }
        Reading spaced = new Reading(' ');
        spaced.advance(spaced.end);
        spaced.advance(spaced.end);
        List<HeaderFinder.Line> lines = spaced.head.below(null);
        return lines.size() == 2 && lines.get(0).width() == lines.get(1).width() + 1;
    }

    private Dialect dialect(char delimiter) {
        return new Dialect(delimiter, delimiter == '\t' && options.format() != InputFormat.CSV);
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

    private char delimiter() throws IOException {
        List<Reading> readings = new ArrayList<>();
        for (char candidate : CANDIDATES) {
            readings.add(new Reading(candidate));
        }
        Reading spaced = new Reading(' ');
        Reading best = best(readings);
        for (TextBuffer.Place from = text.keep(); from.position() < MOST_BYTES; ) {
            best.advance(from);
            if (best.hasValidHeader() && best.isOver()) {
                break;
            }
            for (Reading reading : readings) {
                reading.advance(from);
            }
            best = best(readings);
            if (best.splits() && best.head.isSure()) {
                break;
            }
            spaced.advance(from);
            TextBuffer.Place furthest = spaced.end;
            for (Reading reading : readings) {
                furthest = reading.end.position() > furthest.position() ? reading.end : furthest;
            }
            boolean found = best.head.isSure() || (prefers(spaced, best) && spaced.head.endsWithPuzzle());
            if (found || furthest.position() == from.position()) {
                break;
            }
            from = furthest;
        }
        return prefers(spaced, best) ? ' ' : best.splits() ? best.delimiter : usualDelimiter;
    }

    private static Reading best(List<Reading> readings) {
        Reading best = readings.get(0);
        for (Reading reading : readings) {
            best = reading.rank() > best.rank() ? reading : best;
        }
        return best;
    }

    /** Spaces are in titles and in lists, so they only split what nothing else does, and only if there is a need. */
    private boolean prefers(Reading spaced, Reading best) {
        return !best.splits()
                && (hints.needsSeveralColumns() || (spaced.hasValidHeader() && spaced.head.replaces(best.head)));
    }
}
