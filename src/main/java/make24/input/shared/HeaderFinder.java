package make24.input.shared;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import make24.table.Columns;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/**
 * The first records of a file, up to its first row, and which of them is the header. Those above it are titles. A line
 * that names the columns and has a row below it is the header, unless it may be a title and that row is a header with a
 * puzzle below it.
 */
public final class HeaderFinder {
    private static final int MOST_RECORDS = 20;
    private static final int MOST_CHARACTERS = 100_000;

    /** A record, with its cells also as text. */
    @SuppressWarnings("ArrayRecordComponent") // As a Row has them.
    public record Line(long number, @Nullable Object[] values, List<String> cells) {
        public Line(long number, @Nullable Object[] values) {
            this(number, values, texts(values));
        }

        private static List<String> texts(@Nullable Object[] values) {
            List<String> texts = new ArrayList<>();
            for (Object value : values) {
                texts.add(value == null ? "" : value.toString());
            }
            return texts;
        }

        public int width() {
            return Records.width(values);
        }

        public int filled() {
            int filled = 0;
            for (String cell : cells) {
                filled += cell.isBlank() ? 0 : 1;
            }
            return filled;
        }
    }

    private final HeaderHints hints;
    private final @Nullable Boolean told;
    private final List<Line> lines = new ArrayList<>();
    private @Nullable Line knownHeader;
    /** The line below the known header, if it is either its first row or the true header. */
    private @Nullable Line secondHeader;

    private int characters;
    private boolean sure;

    /** {@code told} is what the user said about there being a header, if anything. */
    public HeaderFinder(HeaderHints hints, @Nullable Boolean told) {
        this.hints = hints;
        this.told = told;
    }

    /** Whether the last line is certainly a row. */
    public boolean isSure() {
        return sure;
    }

    public boolean isComplete() {
        return sure || lines.size() == MOST_RECORDS || characters > MOST_CHARACTERS;
    }

    /** Takes a record that is not blank. */
    public void add(Line line) {
        List<String> cells = line.cells();
        if (Boolean.FALSE.equals(told)) {
            sure = true;
        } else if (secondHeader != null) {
            knownHeader = hasPuzzleUnder(secondHeader, line) ? secondHeader : knownHeader;
            sure = true;
        } else if (knownHeader != null && isRowOf(knownHeader, line)) {
            sure = hints.holdsPuzzle(cells) || !hints.mayBeTitle(knownHeader.cells()) || !hints.isKnownHeader(cells);
            secondHeader = sure ? null : line;
        } else if (hints.isKnownHeader(cells)) {
            // What looked like a header had no row below it, so it was a title such as "Puzzles, week 3".
            knownHeader = line;
        } else {
            sure = hints.isPuzzle(cells);
        }
        lines.add(line);
        characters += String.join(",", cells).length();
    }

    private boolean isRowOf(Line header, Line line) {
        boolean fits = line.cells().size() == header.cells().size() && line.width() <= header.width();
        return (header.width() > 1 && (fits || hints.holdsPuzzle(line.cells())))
                || (!hints.mayBeTitle(header.cells()) && !hints.isKnownHeader(line.cells()));
    }

    private boolean hasPuzzleUnder(Line header, Line line) {
        Columns columns = Columns.named(header.cells()).asFlat();
        Row row = new Row(line.number(), columns, Arrays.copyOf(line.values(), columns.size()), null);
        return hints.findsPuzzles(columns, List.of(row));
    }

    public boolean hasKnownHeader() {
        return knownHeader != null;
    }

    /** Whether this has a known header, and the other's, from another reading of the same lines, is at most a title. */
    public boolean replaces(HeaderFinder other) {
        Line rival = other.knownHeader;
        return knownHeader != null
                && (rival == null || (rival.number() < knownHeader.number() && hints.mayBeTitle(rival.cells())));
    }

    /** How many cells the header has, or the first row if there is none. */
    public int cellsOfFirst() {
        Line header = header();
        return header != null
                ? header.cells().size()
                : lines.isEmpty() ? 0 : lines.get(0).cells().size();
    }

    /** Whether the first row, if there is one yet, has as many cells as the header. */
    public boolean fitsFirstRow() {
        List<Line> rows = below(header());
        return rows.isEmpty() || rows.get(0).cells().size() == cellsOfFirst();
    }

    public boolean endsWithPuzzle() {
        return sure && hints.holdsPuzzle(lines.get(lines.size() - 1).cells());
    }

    public @Nullable Line header() {
        if (lines.isEmpty() || Boolean.FALSE.equals(told) || knownHeader != null) {
            return knownHeader;
        }
        Line widest = told != null ? lines.get(0) : null;
        for (Line line : lines) {
            if (hints.resemblesPuzzle(line.cells())) {
                break;
            }
            if (hints.mayBeHeader(line.cells()) && (widest == null || (widest.filled() == 1 && line.filled() > 1))) {
                widest = line;
            }
        }
        return widest;
    }

    public List<Line> below(@Nullable Line header) {
        List<Line> below = new ArrayList<>();
        for (Line line : lines) {
            if (header == null || line.number() > header.number()) {
                below.add(line);
            }
        }
        return below;
    }

    /** The titles. */
    public List<Line> above(@Nullable Line header) {
        return header == null
                ? List.of()
                : lines.subList(0, lines.size() - below(header).size() - 1);
    }
}
