package make24.layout;

import java.util.ArrayList;
import java.util.List;
import make24.grading.Grader;
import make24.grading.Verdict;
import make24.layout.LayoutOptions.Target;
import make24.layout.number.NumberParser;
import make24.layout.path.BadCell;
import make24.layout.path.ColumnFinder;
import make24.layout.path.LayoutException;
import make24.puzzle.Puzzle;
import make24.solver.Solver;
import make24.table.Columns;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/**
 * A file that make24 wrote. It holds its input's columns beside the puzzle as it was read, so the same options can fit
 * it in several ways. Its own targets and solutions tell which is right.
 */
public final class EarlierReport {
    private final Columns columns;
    private final List<Row> firstRows;

    /** The status or verdict of the last run that added its fields. */
    private final int label;

    /** The target that run used, as far as names tell; negative if there is none. */
    private final int target;

    private EarlierReport(Columns columns, List<Row> firstRows, int label) {
        this.columns = columns;
        this.firstRows = firstRows;
        this.label = label;
        this.target =
                is(columns, label - 1, "target") ? label - 1 : columns.keys().indexOf("target");
    }

    public static boolean isOne(Columns columns) {
        return label(columns) != ColumnRoles.NONE;
    }

    /** The last status or verdict that a report's first field follows, or {@link ColumnRoles#NONE}. */
    private static int label(Columns columns) {
        int column = columns.size() - 2;
        while (column >= 0
                && !(is(columns, column, "status")
                        && (is(columns, column + 1, "solution") || is(columns, column + 1, "reached")))
                && !(is(columns, column, "verdict") && is(columns, column + 1, "value"))) {
            column--;
        }
        return column >= 0 && columns.keys().contains("note") ? column : ColumnRoles.NONE;
    }

    private static boolean is(Columns columns, int column, String name) {
        return column >= 0 && isField(columns.keys().get(column), name);
    }

    /** Whether the key is this name, perhaps with a suffix as in {@code target_2}. */
    static boolean isField(String key, String name) {
        return key.equals(name)
                || (key.startsWith(name + "_") && ColumnFinder.digits(key.substring(name.length() + 1)) > 1);
    }

    /** Whether a report says of this row that it held no puzzle. */
    public static boolean marksInvalid(Row row) {
        int label = label(row.columns());
        return label != ColumnRoles.NONE && row.text(label).equals("invalid");
    }

    /**
     * The layout for the first of these options that fits the file. Where a report cannot settle whether its numbers end
     * with the target, the less likely layout follows.
     */
    static List<Layout> readings(Columns columns, List<Row> firstRows, List<LayoutOptions> choices)
            throws LayoutException {
        int label = label(columns);
        List<Layout> found =
                label == ColumnRoles.NONE ? List.of() : new EarlierReport(columns, firstRows, label).readings(choices);
        return found.isEmpty() ? List.of(new Layout(columns, firstRows, choices.get(0), List.of())) : found;
    }

    private List<Layout> readings(List<LayoutOptions> choices) throws LayoutException {
        List<Layout> likely = List.of();
        List<Layout> possible = new ArrayList<>();
        for (LayoutOptions choice : choices) {
            List<Layout> fitting = new ArrayList<>();
            for (LayoutOptions variant : variants(choice)) {
                Layout layout = fit(variant);
                if (layout != null) {
                    possible.add(layout);
                    // Unasked, the last number is the target only if the solutions say so.
                    if (choice.target() instanceof Target.Last || !(variant.target() instanceof Target.Last)) {
                        fitting.add(layout);
                    }
                }
            }
            likely = likely.isEmpty() ? fitting : likely;
        }
        for (int i = 0; possible.size() > 1 && i < possible.size(); i++) {
            if (solutionsConfirm(possible.get(i))) {
                return List.of(possible.get(i));
            }
        }
        return likely;
    }

    private List<LayoutOptions> variants(LayoutOptions given) throws LayoutException {

        int beforeTarget = target == label - 1 ? label - 2 : label - 1;
        boolean renamedNumbers = is(columns, beforeTarget, "numbers")
                && !columns.keys().get(beforeTarget).equals("numbers");
        LayoutOptions options = given.numbers().isEmpty() && renamedNumbers
                ? given.withNumbers(List.of(columns.keys().get(beforeTarget)), List.of())
                : given;
        if (target < 0 || !(given.target() instanceof Target.Usual || given.target() instanceof Target.Last)) {
            return List.of(options);
        }
        if (target != label - 1 && columns.keys().contains("target_2") && given.target() instanceof Target.Usual) {
            throw new ColumnFinder(columns)
                    .problem("\"target\" and \"target_2\" could both hold the target; choose with --target-column");
        }
        LayoutOptions apart =
                options.withTarget(new Target.InColumn(columns.keys().get(target)));
        LayoutOptions last = options.withTarget(new Target.Last());
        // A typed report's own numbers never hold the target.
        boolean asRead = options.numbers().isEmpty()
                && !firstRows.isEmpty()
                && columns.keys().contains("numbers")
                && !(firstRows.get(0).cell(columns.keys().indexOf("numbers")) instanceof String);
        return given.target() instanceof Target.Usual
                        || asRead
                        || !options.numbers().equals(given.numbers())
                ? List.of(apart, last)
                : List.of(last, apart);
    }

    /** Null unless the options read the first rows, and a last number is the report's target. */
    private @Nullable Layout fit(LayoutOptions options) {
        try {
            Layout layout = new Layout(columns, firstRows, options, List.of());

            NumberParser parser = new NumberParser(options.game());
            PuzzleReader reader = new PuzzleReader(layout);
            boolean readsAny = false;
            for (Row row : firstRows) {
                PuzzleRow read = reader.read(row);
                if (read.puzzle() != null
                        && options.target() instanceof Target.Last
                        && target >= 0
                        && !parser.target(row.cell(target)).equals(read.target())) {
                    return null;
                }
                readsAny |= read.puzzle() != null;
            }
            return readsAny || firstRows.stream().allMatch(EarlierReport::marksInvalid) ? layout : null;
        } catch (LayoutException | BadCell doesNotFit) {
            return null;
        }
    }

    private boolean solutionsConfirm(Layout layout) {
        Grader grader = new Grader(new Solver());
        PuzzleReader reader = new PuzzleReader(layout);
        boolean any = false;
        for (Row row : firstRows) {
            if (is(columns, label + 1, "solution") && !row.text(label + 1).isEmpty()) {
                Puzzle puzzle = reader.read(row).puzzle();
                if (puzzle == null || grader.grade(puzzle, row.text(label + 1)).verdict() != Verdict.CORRECT) {
                    return false;
                }
                any = true;
            }
        }
        return any;
    }
}
