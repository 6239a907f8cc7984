package make24.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import make24.layout.LayoutOptions.Target;
import make24.layout.number.GivenNumbers;
import make24.layout.path.ColumnFinder;
import make24.layout.path.LayoutException;
import make24.puzzle.Fraction;
import make24.table.Columns;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** The layout of a second file: by the input's options where it has those columns, else by itself. */
public final class BorrowedLayout {
    private final Columns columns;
    private final List<Row> firstRows;
    private final LayoutOptions input;
    private final boolean hasInputsColumns;

    private BorrowedLayout(Columns columns, List<Row> firstRows, LayoutOptions input, boolean hasInputsColumns) {
        this.columns = columns;
        this.firstRows = firstRows;
        this.input = input;
        this.hasInputsColumns = hasInputsColumns;
    }

    /**
     * The likeliest layout, and after it any that the file does not rule out.
     *
     * @param inputHeader null if unknown, and empty if the options are about this file alone
     */
    public static List<Layout> of(
            Columns columns, List<Row> firstRows, LayoutOptions input, @Nullable List<String> inputHeader)
            throws LayoutException {
        BorrowedLayout file = new BorrowedLayout(
                columns, Layout.alike(columns, firstRows), input, columns.keys().equals(inputHeader));
        boolean isLikeInput = inputHeader != null && Collections.indexOfSubList(columns.keys(), inputHeader) == 0;
        // Every file has a first column, so a position counts most in a file that has no names to go by.
        boolean positions = isLikeInput || columns.isHeaderless() || !file.namesItsNumbers();
        List<LayoutOptions> choices = List.of(file.borrowing(positions), file.borrowing(!positions));
        List<Layout> layouts = new ArrayList<>(Layout.find(columns, firstRows, choices));
        if (input.target() instanceof Target.Last && file.endsWithItsTarget(layouts.get(0))) {
            layouts.add(Layout.find(columns, firstRows, choices.get(0).withTarget(input.target())));
        }
        return layouts;
    }

    /** Whether the first rows' numbers end with the target that another field gives too. */
    private boolean endsWithItsTarget(Layout layout) {
        PuzzleReader reader = new PuzzleReader(layout);
        for (Row row : firstRows) {
            PuzzleRow read = reader.read(row);
            GivenNumbers numbers = read.numbers();
            if (read.puzzle() == null || numbers == null || !numbers.last().equals(read.target())) {
                return false;
            }
        }
        return !firstRows.isEmpty() && !EarlierReport.isOne(columns);
    }

    private LayoutOptions borrowing(boolean positions) {
        boolean borrowsNumbers = input.numbers().isEmpty()
                ? input.patterns().isEmpty() || !readsWithoutPatterns()
                : has(input.numbers(), positions);
        String answer = input.answer();
        // An answer plays no part here, but in a row without names it must not be taken for a number.
        boolean setsAnswerAside =
                answer != null && (columns.isHeaderless() || hasMadeUpNames()) && has(List.of(answer), positions);
        LayoutOptions options = input.withAnswer(setsAnswerAside ? answer : null);
        if (!borrowsNumbers) {
            options = options.withNumbers(List.of(), List.of());
        }
        boolean borrowsTarget = !namesItsTarget(options);
        if (input.target() instanceof Target.InColumn target) {
            borrowsTarget = has(List.of(target.column()), positions);
        } else if (input.target() instanceof Target.Last) {
            borrowsTarget = input.numbers().isEmpty()
                    ? borrowsTarget || hasInputsColumns || EarlierReport.isOne(columns)
                    : borrowsNumbers;
        } else if (input.target() instanceof Target.Each) {
            borrowsTarget = false;
        }
        return borrowsTarget ? options : options.withTarget(new Target.Usual());
    }

    private boolean hasMadeUpNames() {
        return columns.size() > 0 && columns.keys().get(0).equals("column1") && EarlierReport.isOne(columns);
    }

    private boolean namesItsNumbers() {
        return !hasMadeUpNames() && alone() != null;
    }

    private boolean readsWithoutPatterns() {
        Layout layout = alone();
        return layout != null
                && !firstRows.isEmpty()
                && new PuzzleReader(layout).read(firstRows.get(0)).puzzle() != null;
    }

    /** Where the numbers are without any option; null if the file does not say. */
    private @Nullable Layout alone() {
        try {
            return new Layout(
                    columns,
                    firstRows,
                    LayoutOptions.of(input.game()).withTarget(new Target.Fixed(Fraction.ONE)),
                    List.of());
        } catch (LayoutException unnamed) {
            return null;
        }
    }

    private boolean namesItsTarget(LayoutOptions options) {
        try {
            return PuzzleFields.patternsGiveTarget(options)
                    || !new ColumnFinder(columns)
                            .unused(ColumnFinder.TARGET_NAMES)
                            .isEmpty()
                    || PuzzleFields.find(columns, firstRows, options.withTarget(new Target.Usual()))
                                    .target()
                            != null;
        } catch (LayoutException noTarget) {
            return false;
        }
    }

    private boolean has(List<String> wanted, boolean positions) {
        ColumnFinder finder = new ColumnFinder(columns, firstRows);
        try {
            for (String column : wanted) {
                if (finder.given(column, "").column() == ColumnFinder.position(column) && !positions) {
                    return false;
                }
            }
            return true;
        } catch (LayoutException missing) {
            return false;
        }
    }
}
