package make24.layout.header;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import make24.input.shared.LineKind;
import make24.layout.LayoutOptions;
import make24.layout.LayoutOptions.Target;
import make24.layout.path.ColumnFinder;
import make24.layout.path.LayoutException;
import make24.table.Columns;

/** The names and positions of the columns that a header may have: the usual ones, and those that the options give. */
final class ExpectedColumns {
    private static final int LONGEST_NAME = 200;

    private final Set<String> numbersNames = new HashSet<>();
    private final Set<String> otherNames = new HashSet<>();
    private final List<Integer> numbersPositions = new ArrayList<>();
    private final int answerPosition;
    private int leastWidth;

    ExpectedColumns(LayoutOptions options) {
        for (String column : options.numbers()) {
            int position = expect(column, numbersNames);
            if (position >= 0) {
                numbersPositions.add(position);
            }
        }
        if (options.target() instanceof Target.InColumn target) {
            expect(target.column(), otherNames);
        }
        answerPosition = options.answer() == null ? ColumnFinder.NONE : expect(options.answer(), otherNames);
    }

    /** Returns the position that an option gives. For a path, it notes each start of it as a name instead. */
    private int expect(String column, Set<String> names) {
        int dot = column.indexOf('.');
        int position = ColumnFinder.position(dot < 0 ? column : column.substring(0, dot));
        leastWidth = Math.max(leastWidth, position + 1);
        for (int end = column.length(); position < 0 && end > 0; end = column.lastIndexOf('.', end - 1)) {
            names.add(ColumnFinder.normal(column.substring(0, end)));
        }
        return position;
    }

    /** How many cells a row needs for all the positions given. */
    int leastWidth() {
        return leastWidth;
    }

    /** The positions of the numbers; none if neither the options nor the header tell. */
    List<Integer> numbersUnder(List<String> header) {
        if (!numbersPositions.isEmpty() || header.isEmpty()) {
            return numbersPositions;
        }
        ColumnFinder finder = new ColumnFinder(Columns.named(header));
        List<Integer> named = finder.unused(numbersNames.isEmpty() ? ColumnFinder.NUMBERS_NAMES : numbersNames);
        try {
            return named.isEmpty() && numbersNames.isEmpty() ? finder.series() : named;
        } catch (LayoutException brokenSeries) {
            return finder.unused();
        }
    }

    /** The cells at these positions, or without any, all but the answer. */
    List<String> candidates(List<String> cells, List<Integer> positions) {
        List<String> chosen = new ArrayList<>();
        for (int position : positions) {
            chosen.add(position < cells.size() ? cells.get(position) : "");
        }
        for (int position = 0; positions.isEmpty() && position < cells.size(); position++) {
            chosen.add(position == answerPosition ? "" : cells.get(position));
        }
        return chosen;
    }

    /** Whether {@code --numbers} gives positions, and the line has nothing there. */
    boolean isBlankWhereGiven(List<String> cells) {
        return !numbersPositions.isEmpty()
                && String.join("", candidates(cells, numbersPositions)).isBlank();
    }

    /** Which kind of header the cells are, or else {@link LineKind#TEXT}. */
    LineKind kindOfNames(List<String> cells, boolean rowLike) {
        if (rowLike && !numbersPositions.isEmpty()) {
            return LineKind.TEXT;
        }
        List<String> names = normal(numbersPositions.isEmpty() ? candidates(cells, numbersPositions) : cells);
        if (!Collections.disjoint(names, numbersNames)) {
            return LineKind.GIVEN_HEADER;
        } else if (!Collections.disjoint(names, otherNames)) {
            return LineKind.HEADER;
        }
        boolean namesTarget = !Collections.disjoint(names, ColumnFinder.TARGET_NAMES);
        List<String> ofNumbers = normal(candidates(cells, numbersPositions));
        if (!namesTarget) {
            // Otherwise the hand 1, 2, 3, 4 would be a series. Beside "target", such names are those that pandas gave.
            ofNumbers.replaceAll(name -> PuzzleLines.isNumeric(name, false) ? "" : name);
        }
        boolean namesNumbers = !Collections.disjoint(ofNumbers, ColumnFinder.NUMBERS_NAMES)
                || (numbersPositions.isEmpty() ? hasSeries(ofNumbers) : namesTarget);
        if (!namesNumbers) {
            return LineKind.TEXT;
        }
        return cells.contains("numbers") || cells.contains("nums") ? LineKind.HEADER : LineKind.HEADER_OR_TITLE;
    }

    private static List<String> normal(List<String> cells) {
        List<String> names = new ArrayList<>();
        for (String cell : cells) {
            names.add(cell.length() > LONGEST_NAME ? "" : ColumnFinder.normal(cell));
        }
        return names;
    }

    private static boolean hasSeries(List<String> names) {
        try {
            return !new ColumnFinder(Columns.named(names)).series().isEmpty();
        } catch (LayoutException brokenSeries) {
            return true;
        }
    }

    /** What pandas writes for a table without names: a nameless index, then 0, 1, 2. */
    static boolean isPandasIndexed(List<String> cells) {
        boolean counts = cells.size() > 2 && cells.get(0).isEmpty();
        for (int i = 1; counts && i < cells.size(); i++) {
            counts = cells.get(i).equals(Integer.toString(i - 1));
        }
        return counts;
    }
}
