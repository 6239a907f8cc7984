package make24.input.shared;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes a table's lines up to its first row, and tells which of them is the header. Those above it are titles.
 *
 * <p>The header is the line that names the columns and has a row below it. When the next line names the columns too,
 * and both have the same number of cells, the second is the header only if the third has its puzzle under it.
 */
public final class HeaderFinder {
    private static final int MOST_LINES = 20;
    private static final int MOST_CHARACTERS = 100_000;

    private final LineJudge judge;
    private final @Nullable Boolean told;
    private final List<Line> lines = new ArrayList<>();
    private final List<LineKind> kinds = new ArrayList<>();
    private @Nullable Line names;
    private boolean namesMayBeTitle;
    /** A second line of names, which is either the true header or a bad first row. */
    private @Nullable Line rival;

    private int characters;
    private boolean hasRow;

    /** {@code told} is what the user said about there being a header, if anything. */
    public HeaderFinder(LineJudge judge, @Nullable Boolean told) {
        this.judge = judge;
        this.told = told;
    }

    /** Whether a row has come, or else so much that no more lines will be taken for titles. */
    public boolean isComplete() {
        return hasRow || lines.size() == MOST_LINES || characters > MOST_CHARACTERS;
    }

    /** Takes a line that is not blank. */
    public void add(Line line) {
        LineKind kind = kindOf(line);
        if (Boolean.FALSE.equals(told)) {
            hasRow = true;
        } else if (rival != null) {
            names = kind.isPuzzle() ? rival : names;
            hasRow = true;
        } else if (isRow(line, kind)) {
            rival = kind.namesColumns() && namesMayBeTitle ? line : null;
            hasRow = rival == null;
        } else if (kind.namesColumns()) {
            // Any earlier names had no row below them, so they were a title such as "Puzzles, week 3".
            names = line;
            namesMayBeTitle = kind == LineKind.HEADER_OR_TITLE;
        }
        lines.add(line);
        kinds.add(kind);
        characters += String.join(",", line.cells()).length();
    }

    /** Whether the line, if it came next, would belong to the table that has begun. */
    public boolean fits(Line line) {
        return rival != null || isRow(line, kindOf(line));
    }

    private LineKind kindOf(Line line) {
        Line above = rival != null ? rival : names;
        return judge.kindOf(line.cells(), above == null ? List.of() : above.cells());
    }

    private boolean isRow(Line line, LineKind kind) {
        if (kind.isPuzzle() || names == null) {
            return kind.isPuzzle();
        }
        boolean sameShape =
                names.width() > 1 && line.cells().size() == names.cells().size() && line.width() <= names.width();
        return sameShape || (!namesMayBeTitle && !kind.namesColumns());
    }

    /** The header so far, if it has known names. */
    public @Nullable Line names() {
        return names;
    }

    public boolean namesMayBeTitle() {
        return namesMayBeTitle;
    }

    public boolean endsWithPuzzle() {
        return !kinds.isEmpty() && kinds.get(kinds.size() - 1).isPuzzle();
    }

    /** Without known names, it is the first line of text that has several cells, or else the first line of text. */
    public @Nullable Line header() {
        if (lines.isEmpty() || Boolean.FALSE.equals(told) || names != null) {
            return names;
        }
        Line header = told != null ? lines.get(0) : null;
        for (int i = 0; i < lines.size(); i++) {
            boolean hasSeveral = lines.get(i).filledCells() > 1;
            if (kinds.get(i) == LineKind.TEXT) {
                header = header == null || (header.filledCells() == 1 && hasSeveral) ? lines.get(i) : header;
            } else if (hasSeveral || kinds.get(i).isPuzzle()) {
                break;
            }
        }
        return header;
    }

    public List<Line> titles() {
        return lines.subList(0, Math.max(0, lines.indexOf(header())));
    }

    /** The lines below the header. */
    public List<Line> rows() {
        return lines.subList(lines.indexOf(header()) + 1, lines.size());
    }
}
