package make24.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import make24.layout.LayoutOptions.Target;
import make24.layout.number.GivenNumbers;
import make24.layout.path.ColumnFinder;
import make24.layout.path.LayoutException;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import make24.table.Columns;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** The layout of an excluded file: by the input's options where it has those columns, and else by its own names. */
public final class ExcludedLayout {
    private final Columns columns;
    private final List<Row> firstRows;
    private final LayoutOptions input;
    private final boolean isReport;
    /** Whether the file's columns have no names, or only those that a report made up for them. */
    private final boolean nameless;
    /** Every file has a first column, so a position counts only in a file like the input, or with no names to go by. */
    private final boolean takesPositions;

    private final Layout layout;
    private final boolean mayEndWithTarget;

    /** The input's header is null if it is unknown, and empty if the options are about the excluded files alone. */
    public ExcludedLayout(Columns columns, List<Row> firstRows, LayoutOptions input, @Nullable List<String> inputHeader)
            throws LayoutException {
        this.columns = columns;
        this.firstRows = Layout.alike(columns, firstRows);
        this.input = input;
        isReport = EarlierReport.isOne(columns);
        nameless = columns.isHeaderless() || (isReport && columns.keys().get(0).equals("column1"));
        takesPositions = nameless
                || (inputHeader != null && Collections.indexOfSubList(columns.keys(), inputHeader) == 0)
                || byOwnNames() == null;
        LayoutOptions options = borrowed(columns.keys().equals(inputHeader));
        layout = Layout.find(columns, firstRows, options);
        mayEndWithTarget =
                (isReport || input.target() instanceof Target.Last) && !(options.target() instanceof Target.Last);
    }

    public Layout layout() {
        return layout;
    }

    /** The record's puzzle, if it has one. If its last number may be its target once more, also the puzzle without that. */
    public List<Puzzle> puzzlesIn(PuzzleRow record) {
        List<Puzzle> puzzles = new ArrayList<>(2);
        if (record.puzzle() != null) {
            puzzles.add(record.puzzle());
        }
        GivenNumbers numbers = record.numbers();
        if (mayEndWithTarget
                && numbers != null
                && numbers.size() > 0
                && numbers.last().equals(record.target())) {
            try {
                puzzles.add(numbers.withoutLast().toPuzzle(input.game(), numbers.last()));
            } catch (IllegalArgumentException noPuzzle) {
                // Then the row has only one reading.
            }
        }
        return puzzles;
    }

    private LayoutOptions borrowed(boolean hasInputsColumns) {
        boolean takesNumbers = input.numbers().isEmpty() ? !isPlainBesidePatterns() : has(input.numbers());
        String answer = input.answer();
        // An answer plays no part here, but in a row without names it must not be taken for a number.
        LayoutOptions options = input.withAnswer(answer != null && nameless && has(List.of(answer)) ? answer : null);
        options = takesNumbers ? options : options.withNumbers(List.of(), List.of());
        boolean takesTarget;
        if (input.target() instanceof Target.InColumn target) {
            takesTarget = has(List.of(target.column()));
        } else if (input.target() instanceof Target.Last && !isReport) {
            takesTarget = input.numbers().isEmpty() ? hasInputsColumns || !namesItsTarget(options) : takesNumbers;
        } else {
            takesTarget = !(input.target() instanceof Target.Each) && !namesItsTarget(options);
        }
        return takesTarget ? options : options.withTarget(new Target.Usual());
    }

    /** Whether the input has prose, and this file starts with a puzzle that is not in prose. */
    private boolean isPlainBesidePatterns() {
        Layout own = input.patterns().isEmpty() || firstRows.isEmpty() ? null : byOwnNames();
        return own != null && new PuzzleReader(own).read(firstRows.get(0)).puzzle() != null;
    }

    /** Where the numbers are without any option; null if the file does not say. */
    private @Nullable Layout byOwnNames() {
        LayoutOptions anyTarget = LayoutOptions.of(input.game()).withTarget(new Target.Fixed(Fraction.ONE));
        try {
            return Layout.find(columns, firstRows, anyTarget);
        } catch (LayoutException unnamed) {
            return null;
        }
    }

    private boolean namesItsTarget(LayoutOptions options) {
        try {
            return options.patternsGiveTarget()
                    || new Layout(columns, firstRows, options.withTarget(new Target.Usual()), List.of())
                            .hasTargetField();
        } catch (LayoutException toldWhenItIsRead) {
            return true;
        }
    }

    private boolean has(List<String> wanted) {
        ColumnFinder finder = new ColumnFinder(columns, firstRows);
        try {
            for (String column : wanted) {
                if (finder.given(column, "").column() == ColumnFinder.position(column) && !takesPositions) {
                    return false;
                }
            }
            return true;
        } catch (LayoutException missing) {
            return false;
        }
    }
}
