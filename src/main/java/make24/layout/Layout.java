package make24.layout;

import java.util.ArrayList;
import java.util.List;
import make24.layout.LayoutOptions.Target;
import make24.layout.number.GivenNumbers;
import make24.layout.path.ColumnFinder;
import make24.layout.path.FieldPath;
import make24.layout.path.LayoutException;
import make24.layout.path.NestedKeys;
import make24.layout.path.OpenedRow;
import make24.puzzle.Fraction;
import make24.table.Columns;
import make24.table.OuterValue;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** Where the puzzle is in rows with given columns, and the reading of such rows. Any thread may use it. */
public final class Layout {
    private final Columns columns;
    private final LayoutOptions options;
    private final PuzzleFields fields;
    private final PuzzleCells cells;
    private final @Nullable Samples samples;

    /** For columns in which nothing is nested. */
    public Layout(Columns columns, LayoutOptions options) throws LayoutException {
        this(columns, List.of(), options, List.of());
    }

    /** The first rows have these columns. If they show no list of samples, lists are expected at the given path. */
    Layout(Columns columns, List<Row> firstRows, LayoutOptions options, List<String> samplesPath)
            throws LayoutException {
        this.columns = columns;
        this.options = options;
        cells = new PuzzleCells(columns, firstRows, options);
        fields = cells.fields();
        FieldPath answer = fields.answer();
        samples = answer == null ? null : new Samples(answer, cells.roles(), fields.numbers(), firstRows, samplesPath);
    }

    /**
     * The layout of a file that starts with these rows. A JSON log may start with records of settings, so there it is
     * that of the first record which has numbers.
     */
    public static Layout find(Columns columns, List<Row> firstRows, LayoutOptions options) throws LayoutException {
        int first = columns.isFlat() ? 0 : firstWithNumbers(firstRows, options);
        Columns usual = first == 0 ? columns : firstRows.get(first).columns();
        List<Row> rows = alike(usual, firstRows.subList(first, firstRows.size()));
        Layout layout = new Layout(usual, rows, options, List.of());
        layout.cells.vet(rows);
        return layout;
    }

    /** If none has, it is the first record of the commonest kind, so that the message is not about the settings. */
    private static int firstWithNumbers(List<Row> rows, LayoutOptions options) {
        int commonest = 0;
        int mostAlike = 0;
        for (int first = 0; rows.size() > 1 && first < rows.size(); first++) {
            Row row = rows.get(first);
            try {
                PuzzleCells cells = new PuzzleCells(row.columns(), List.of(row), options);
                GivenNumbers numbers = cells.read(new OpenedRow(row)).numbers();
                if (numbers != null && numbers.size() > 1) {
                    return first;
                }
            } catch (LayoutException otherRecord) {
                // The row will be invalid, and its note will say why.
            }
            int alike = alike(row.columns(), rows).size();
            commonest = alike > mostAlike ? first : commonest;
            mostAlike = Math.max(alike, mostAlike);
        }
        return commonest;
    }

    /** JSON records may each have other keys. */
    static List<Row> alike(Columns columns, List<Row> rows) {
        List<Row> alike = new ArrayList<>();
        for (Row row : rows) {
            if (row.columns().keys().equals(columns.keys())) {
                alike.add(row);
            }
        }
        return alike;
    }

    /** The layout of a later JSON record with other keys, or the same keys in another order. */
    Layout forColumns(Columns others) throws LayoutException {
        if (columns.isHeaderless()) {
            return new Layout(others, List.of(), options, roles().samplesPath());
        }
        FieldPath target = fields.target();
        FieldPath answer = fields.answer();
        LayoutOptions pinned = new LayoutOptions(
                options.game(),
                !options.numbers().isEmpty() || fields.numbers().size() == 1 ? numberKeys() : List.of(),
                options.patterns(),
                target == null || options.target() instanceof Target.Last
                        ? options.target()
                        : new Target.InColumn(target.key()),
                answer == null ? null : answer.key());
        return new Layout(others, List.of(), pinned, roles().samplesPath());
    }

    /** Whether a column of this name holds the target, unasked. */
    public static boolean namesTarget(String column) {
        return ColumnFinder.TARGET_NAMES.contains(ColumnFinder.normal(column));
    }

    public Columns columns() {
        return columns;
    }

    /** What the columns of the file's usual record are for. */
    public ColumnRoles roles() {
        return samples == null ? cells.roles() : samples.roles();
    }

    /** The names of the fields that hold the numbers. */
    private List<String> numberKeys() {
        List<String> keys = new ArrayList<>();
        for (FieldPath field : fields.numbers()) {
            keys.add(field.key());
        }
        return keys;
    }

    /** Whether reading a row looks into this column. */
    public boolean uses(int column) {
        return fields.all().stream().anyMatch(field -> field.column() == column);
    }

    boolean hasTargetField() {
        return fields.target() != null;
    }

    /** The target that all rows get only because they name none; null if they do, or an option gave it. */
    public @Nullable Fraction assumedTarget() {
        UsualTarget assumed = cells.assumed();
        return assumed == null ? null : assumed.value();
    }

    /** Refuses to assume a target for rows whose title, folder or surrounding object may name another. */
    public void requireNoOuterTarget(List<OuterValue> values) throws LayoutException {
        UsualTarget assumed = cells.assumed();
        String doubt = assumed == null || assumed.value() == null ? null : assumed.doubtOutside(values);
        if (doubt != null) {
            throw new LayoutException(doubt);
        }
    }

    /** For the summary, as in {@code numbers in column "nums"; target in column "goal"; standard rules}. */
    public String describe() {
        String numbers = cells.isWholeRow()
                ? "each row is one puzzle"
                : (options.patterns().isEmpty() ? "numbers in " : "numbers found by --pattern in ")
                        + inColumns(numberKeys());
        List<String> lists = roles().samplesPath();
        String answers = lists.isEmpty() ? "" : "; lists of answers in " + inColumns(List.of(String.join(".", lists)));
        return numbers + "; " + describeTarget() + answers + "; " + options.game();
    }

    private static String inColumns(List<String> keys) {
        return (keys.size() == 1 ? "column " : "columns ") + NestedKeys.listed(keys);
    }

    private String describeTarget() {
        if (options.targets() != null) {
            return "targets " + options.targets();
        }
        if (options.target() instanceof Target.Last && !hasTargetField()) {
            return "the last number is the target";
        }
        if (options.target() instanceof Target.Usual && options.patternsGiveTarget()) {
            return "target found by --pattern";
        }
        FieldPath field = fields.target();
        if (field != null) {
            return "target in " + inColumns(List.of(field.key()));
        }
        Fraction target = options.target() instanceof Target.Fixed fixed ? fixed.value() : assumedTarget();
        return target == null ? "no target" : "target " + target + " for every row";
    }

    /** Adds the row's record, or one for each of its samples. */
    public void read(Row row, List<PuzzleRow> records) {
        if (samples == null) {
            records.add(cells.read(new OpenedRow(row)));
        } else {
            samples.read(new OpenedRow(row), cells, records);
        }
    }
}
