package make24.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import make24.layout.LayoutOptions.Target;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.Solver;
import make24.table.Columns;
import make24.table.Excerpt;
import make24.table.Row;

/** Where the puzzle is in rows with given columns, and the reading of such rows. Immutable. */
public final class Layout {
    private static final int USUAL_TARGET = 24;
    private static final int USUAL_SIZE = 4;
    private static final String SAY_TARGET =
            "say what to make with --target N, --target last or --target-column COLUMN";
    private static final ColumnRoles WHOLE_ROW = new ColumnRoles(
            Columns.named(List.of("numbers")), List.of(0), ColumnRoles.NONE, ColumnRoles.NONE, List.of());

    private final Columns columns;
    private final LayoutOptions options;
    private final List<Integer> numberColumns;
    private final NumberCells cells;
    private final int targetColumn;
    private final boolean wholeRow;
    private final ColumnRoles shape;

    public Layout(Columns columns, LayoutOptions options) throws LayoutException {
        this.columns = columns;
        this.options = options;
        ColumnFinder finder = new ColumnFinder(columns);
        int answerColumn = options.answer() == null ? ColumnRoles.NONE : finder.given(options.answer(), "--answer");
        List<Integer> numbers = new ArrayList<>();
        for (String column : options.numbers()) {
            numbers.add(finder.given(column, "--numbers"));
        }
        int target = options.target() instanceof Target.InColumn given
                ? finder.given(given.column(), "--target-column")
                : ColumnRoles.NONE;
        if (numbers.isEmpty()) {
            numbers = columns.isHeaderless() ? finder.unused() : findNumbers(finder);
        }
        if (options.target() instanceof Target.Usual) {
            target = findTarget(finder);
        }
        targetColumn = target;
        numberColumns = List.copyOf(numbers);
        boolean unlabelled = columns.isHeaderless() && options.numbers().isEmpty();
        cells = new NumberCells(columns, numberColumns, unlabelled);
        wholeRow = unlabelled && numbers.size() == columns.size();
        shape = wholeRow ? WHOLE_ROW : new ColumnRoles(columns, numberColumns, target, answerColumn, List.of());
    }

    private static List<Integer> findNumbers(ColumnFinder finder) throws LayoutException {
        int named = finder.named(ColumnFinder.NUMBERS_NAMES, "numbers", "--numbers");
        List<Integer> found = named == ColumnRoles.NONE ? finder.series() : List.of(named);
        if (found.isEmpty()) {
            throw finder.problem("cannot tell where the numbers are; say with --numbers COLUMN[,COLUMN...],"
                    + " or with --no-header if the first row is a puzzle; a title needs a header below it");
        }
        return found;
    }

    private int findTarget(ColumnFinder finder) throws LayoutException {
        int named = finder.named(ColumnFinder.TARGET_NAMES, "target", "--target-column");
        if (named == ColumnRoles.NONE && columns.size() > 0) {
            if (options.rules() == Rules.TV_COUNTDOWN) {
                throw finder.problem("tv-countdown has no usual target; " + SAY_TARGET);
            }
            List<Integer> suspects = finder.unused(ColumnFinder.MAYBE_TARGET_NAMES);
            if (!suspects.isEmpty()) {
                throw finder.problem("column " + finder.key(suspects.get(0)) + " may be the target; " + SAY_TARGET);
            }
        }
        return named;
    }

    /** Stops a run whose first row shows that the whole file needs an option. */
    public void vet(Row first) throws LayoutException {
        if (!columns.isHeaderless()) {
            return;
        }
        try {
            int count = cells.read(first).length;
            if (cannotAssumeTarget(count)) {
                throw new LayoutException("line " + first.line() + ": " + unassumedTarget(count));
            }
        } catch (BadCell typoOrOtherColumns) {
            if (cells.hasListCell(first)) {
                throw new ColumnFinder(columns).problem("cannot tell where the numbers are; say with --numbers COLUMN");
            }
        }
    }

    /** The options that find the same columns in a JSON record with other keys, or the same keys in another order. */
    LayoutOptions pinned() {
        if (columns.isHeaderless()) {
            return options;
        }
        List<String> numbers = !options.numbers().isEmpty() || numberColumns.size() == 1 ? numberKeys() : List.of();
        return new LayoutOptions(
                options.rules(),
                numbers,
                targetColumn == ColumnRoles.NONE
                        ? options.target()
                        : new Target.InColumn(columns.keys().get(targetColumn)),
                shape.answerColumn() == ColumnRoles.NONE ? null : columns.keys().get(shape.answerColumn()));
    }

    public Columns columns() {
        return columns;
    }

    public ColumnRoles roles() {
        return shape;
    }

    /** The names of the columns that hold the numbers. */
    public List<String> numberKeys() {
        List<String> keys = new ArrayList<>();
        for (int column : numberColumns) {
            keys.add(columns.keys().get(column));
        }
        return keys;
    }

    /** For the summary, as in "numbers from a, b, c, d; target 24; standard rules". */
    public String describe() {
        String target = "target " + fixedTarget();
        if (targetColumn != ColumnRoles.NONE) {
            target = "target from " + columns.keys().get(targetColumn);
        } else if (options.target() instanceof Target.Last) {
            target = "the last number is the target";
        }
        String numbers = wholeRow ? "the whole row" : String.join(", ", numberKeys());
        return Excerpt.printable("numbers from " + numbers + "; " + target + "; " + options.rules() + " rules");
    }

    public PuzzleRow read(Row row) {
        int[] numbers = null;
        Integer target = null;
        String fault = row.fault();
        if (fault == null) {
            try {
                if (!(options.target() instanceof Target.Last) && targetColumn == ColumnRoles.NONE) {
                    target = fixedTarget();
                }
                numbers = cells.read(row);
                if (options.target() instanceof Target.Last && numbers.length > 0) {
                    target = numbers[numbers.length - 1];
                    numbers = Arrays.copyOf(numbers, numbers.length - 1);
                } else if (targetColumn != ColumnRoles.NONE) {
                    target = target(row);
                } else if (cannotAssumeTarget(numbers.length)) {
                    target = null;
                    throw new BadCell(cells.where() + unassumedTarget(numbers.length));
                }
                Puzzle puzzle = puzzle(numbers, target == null ? 0 : target);
                return new PuzzleRow(
                        shape,
                        wholeRow ? asOneField(row, spaced(numbers)) : row,
                        GivenNumbers.whole(numbers),
                        Fraction.of(puzzle.target()),
                        puzzle,
                        shape.answerColumn() < 0 ? "" : row.text(shape.answerColumn()),
                        "");
            } catch (BadCell bad) {
                fault = bad.reason();
            }
        }
        Fraction goal = target == null ? null : Fraction.of(target);
        return wholeRow
                ? PuzzleRow.invalid(shape, asOneField(row, cells.joined(row)), null, goal, fault)
                : PuzzleRow.invalid(shape, row, numbers == null ? null : GivenNumbers.whole(numbers), goal, fault);
    }

    private int fixedTarget() {
        return options.target() instanceof Target.Fixed fixed ? fixed.value() : USUAL_TARGET;
    }

    private boolean cannotAssumeTarget(int count) {
        return count >= Puzzle.MIN_SIZE
                && count != USUAL_SIZE
                && columns.isHeaderless()
                && options.target() instanceof Target.Usual;
    }

    private static String unassumedTarget(int count) {
        return "24 is not assumed for a row of " + count + " numbers without a header; " + SAY_TARGET;
    }

    private int target(Row row) throws BadCell {
        try {
            int target = NumberParser.target(row.cell(targetColumn));
            Puzzle.requirePlayable(options.rules(), target);
            return target;
        } catch (BadCell | IllegalArgumentException bad) {
            throw new BadCell(cells.where(targetColumn) + bad.getMessage());
        }
    }

    private Puzzle puzzle(int[] numbers, int target) throws BadCell {
        int most = options.answer() == null ? Solver.MAX_SIZE : Puzzle.MAX_SIZE;
        if (numbers.length < Puzzle.MIN_SIZE || numbers.length > most) {
            throw new BadCell(cells.where() + "a puzzle has 2 to " + most + " numbers, not " + numbers.length);
        }
        try {
            return Puzzle.of(options.rules(), target, numbers);
        } catch (IllegalArgumentException unplayable) {
            throw new BadCell(cells.where() + unplayable.getMessage());
        }
    }

    private static Row asOneField(Row row, String numbers) {
        return new Row(row.line(), WHOLE_ROW.columns(), new Object[] {numbers}, null);
    }

    public static String spaced(int[] numbers) {
        return GivenNumbers.whole(numbers).toString();
    }
}
