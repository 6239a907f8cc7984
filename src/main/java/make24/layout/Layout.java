package make24.layout;

import java.util.ArrayList;
import java.util.List;
import make24.layout.LayoutOptions.Target;
import make24.layout.path.ColumnFinder;
import make24.layout.path.FieldPath;
import make24.layout.path.LayoutException;
import make24.layout.path.NestedKeys;
import make24.layout.path.OpenedRow;
import make24.puzzle.Fraction;
import make24.table.Columns;
import make24.table.Excerpt;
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
        fields = PuzzleFields.find(columns, firstRows, options);
        cells = new PuzzleCells(columns, fields, options);
        FieldPath answer = fields.answer();
        samples = answer == null ? null : new Samples(answer, cells.roles(), fields.numbers(), firstRows, samplesPath);
    }

    /** The layout of a file that starts with these rows. */
    public static Layout find(Columns columns, List<Row> firstRows, LayoutOptions options) throws LayoutException {
        return find(columns, firstRows, List.of(options)).get(0);
    }

    /** As {@link EarlierReport#readings}, for rows of any columns. */
    static List<Layout> find(Columns columns, List<Row> firstRows, List<LayoutOptions> choices) throws LayoutException {
        List<Layout> layouts = EarlierReport.readings(columns, alike(columns, firstRows), choices);
        if (!firstRows.isEmpty()) {
            layouts.get(0).cells.vet(firstRows.get(0));
        }
        return layouts;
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
                target == null ? options.target() : new Target.InColumn(target.key()),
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

    /** Those of the file's usual record. */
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
        List<@Nullable FieldPath> all = new ArrayList<>(fields.numbers());
        all.add(fields.target());
        all.add(fields.answer());
        return all.stream().anyMatch(field -> field != null && field.column() == column);
    }

    /** The target that all rows get only because they name none; null if they do, or an option gave it. */
    public @Nullable Fraction assumedTarget() {
        return PuzzleFields.patternsGiveTarget(options) ? null : fields.usualTarget();
    }

    /** Refuses to assume a target for rows whose file has a field or a title outside them that may name another. */
    public void requireNoOuterTarget(@Nullable String field) throws LayoutException {
        if (field != null && assumedTarget() != null) {
            throw new LayoutException(NestedKeys.listed(List.of(field))
                    + " may be the target, but is outside the rows; say what to make with --target N");
        }
    }

    /** For the summary, as in "numbers from a, b, c, d; target 24; standard rules". */
    public String describe() {
        String numbers = cells.isWholeRow()
                ? "the whole row"
                : String.join(", ", numberKeys()) + (options.patterns().isEmpty() ? "" : " by --pattern");
        String lists =
                roles().samplesPath().isEmpty() ? "" : "; samples from " + String.join(".", roles().samplesPath());
        return Excerpt.printable("numbers from " + numbers + "; " + describeTarget() + lists + "; " + options.game());
    }

    private String describeTarget() {
        if (options.targets() != null) {
            return "targets " + options.targets();
        }
        if (options.target() instanceof Target.Last) {
            return "the last number is the target";
        }
        if (options.target() instanceof Target.Usual && PuzzleFields.patternsGiveTarget(options)) {
            return "target by --pattern";
        }
        FieldPath field = fields.target();
        return field != null
                ? "target from " + field.key()
                : "target " + (options.target() instanceof Target.Fixed fixed ? fixed.value() : fields.usualTarget());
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
