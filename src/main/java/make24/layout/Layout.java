package make24.layout;

import java.util.ArrayList;
import java.util.List;
import make24.generator.Range;
import make24.layout.LayoutOptions.Target;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import make24.solver.Solver;
import make24.spelling.Limits;
import make24.table.Columns;
import make24.table.Excerpt;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** Where the puzzle is in rows with given columns, and the reading of such rows. Any thread may use it. */
public final class Layout {
    private static final int USUAL_SIZE = 4;
    private static final ColumnRoles WHOLE_ROW = new ColumnRoles(
            Columns.named(List.of("numbers")), List.of(0), ColumnRoles.NONE, ColumnRoles.NONE, List.of());

    private final Columns columns;
    private final LayoutOptions options;
    private final PuzzleFields fields;
    private final NumberParser parser;
    private final NumberCells cells;
    private final boolean wholeRow;
    private final int mostNumbers;
    private final ColumnRoles roles;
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
        boolean unlabelled = columns.isHeaderless()
                && options.numbers().isEmpty()
                && options.patterns().isEmpty();
        parser = new NumberParser(options.game());
        cells = new NumberCells(fields.numbers(), parser, unlabelled);
        wholeRow = unlabelled && fields.numbers().size() == columns.size();
        mostNumbers = options.answer() == null ? Solver.maxSize(options.rules()) : Puzzle.MAX_SIZE;
        roles = wholeRow ? WHOLE_ROW : ownRoles();
        FieldPath answer = fields.answer();
        samples = answer == null ? null : new Samples(answer, roles, fields.numbers(), firstRows, samplesPath);
    }

    /** The layout of a file that starts with these rows. */
    public static Layout find(Columns columns, List<Row> firstRows, LayoutOptions options) throws LayoutException {
        Layout layout = EarlierReport.readings(columns, alike(columns, firstRows), List.of(options))
                .get(0);
        if (!firstRows.isEmpty()) {
            layout.vet(firstRows.get(0));
        }
        return layout;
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

    private ColumnRoles ownRoles() {
        List<Integer> numberColumns = new ArrayList<>();
        for (FieldPath field : fields.numbers()) {
            if (!field.isNested() && options.patterns().isEmpty()) {
                numberColumns.add(field.column());
            }
        }
        FieldPath target = fields.target();
        FieldPath answer = fields.answer();
        boolean ownTarget = target != null && !target.isNested() && !PuzzleFields.patternsGiveTarget(options);
        return new ColumnRoles(
                columns,
                List.copyOf(numberColumns),
                target != null && ownTarget ? target.column() : ColumnRoles.NONE,
                answer == null ? ColumnRoles.NONE : answer.column(),
                List.of());
    }

    /** Stops a run whose first row shows that the whole file needs an option. */
    public void vet(Row first) throws LayoutException {
        if (!columns.isHeaderless() || !options.patterns().isEmpty()) {
            return;
        }
        OpenedRow row = new OpenedRow(first);
        try {
            int count = cells.read(row).size();
            if (cannotAssumeTarget(count)) {
                throw new LayoutException("line " + first.line() + ": " + unassumedTarget(count));
            }
        } catch (BadCell typoOrOtherColumns) {
            if (cells.hasListCell(row)) {
                throw new ColumnFinder(columns).problem("cannot tell where the numbers are; say with --numbers COLUMN");
            }
        }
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

    public Columns columns() {
        return columns;
    }

    LayoutOptions options() {
        return options;
    }

    /** Those of the file's usual record. */
    public ColumnRoles roles() {
        return samples == null ? roles : samples.roles();
    }

    /** The names of the fields that hold the numbers. */
    public List<String> numberKeys() {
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

    /** For the summary, as in "numbers from a, b, c, d; target 24; standard rules". */
    public String describe() {
        String numbers = wholeRow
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
            records.add(readPuzzle(new OpenedRow(row)));
        } else {
            samples.read(new OpenedRow(row), this::readPuzzle, records);
        }
    }

    /** The row's first record. */
    public PuzzleRow read(Row row) {
        List<PuzzleRow> records = new ArrayList<>(1);
        read(row, records);
        return records.get(0);
    }

    private PuzzleRow readPuzzle(OpenedRow opened) {
        Row row = opened.row();
        GivenNumbers numbers = null;
        Fraction target = null;
        String fault = row.fault();
        if (fault == null) {
            try {
                target = givenTarget(row);
                PuzzlePattern.Found prose = options.patterns().isEmpty() ? null : findInProse(opened);
                numbers = prose == null ? cells.read(opened) : numbers(prose);
                if (options.target() instanceof Target.Last && numbers.size() > 0) {
                    target = numbers.last();
                    numbers = numbers.withoutLast();
                } else if (prose != null && prose.target() != null && options.target() instanceof Target.Usual) {
                    target = target(prose.target(), cells.where());
                } else if (fields.target() != null) {
                    target = target(fields.target(), opened);
                } else if (prose == null && cannotAssumeTarget(numbers.size())) {
                    target = null;
                    throw new BadCell(cells.where() + unassumedTarget(numbers.size()));
                }
                Puzzle puzzle = puzzle(numbers, target);
                return new PuzzleRow(
                        roles, wholeRow ? asOneField(row, numbers.toString()) : row, numbers, target, puzzle, "", "");
            } catch (BadCell bad) {
                fault = bad.reason();
            }
        }
        return wholeRow
                ? PuzzleRow.invalid(roles, asOneField(row, cells.joined(opened)), null, target, fault)
                : PuzzleRow.invalid(roles, row, numbers, target, fault);
    }

    /** The target that needs no look at the row's cells, if there is one. */
    private @Nullable Fraction givenTarget(Row row) {
        Range range = options.targets();
        if (range != null) {
            return Fraction.of((long) range.low() + row.copy());
        }
        return options.target() instanceof Target.Fixed fixed ? fixed.value() : fields.usualTarget();
    }

    private PuzzlePattern.Found findInProse(OpenedRow row) throws BadCell {
        try {
            return PuzzlePattern.find(
                    options.patterns(), fields.numbers().get(0).valueIn(row));
        } catch (BadCell bad) {
            throw new BadCell(cells.where() + bad.reason());
        }
    }

    private GivenNumbers numbers(PuzzlePattern.Found prose) throws BadCell {
        try {
            return parser.numbers(prose.numbers());
        } catch (BadCell bad) {
            throw new BadCell(cells.where() + bad.reason());
        }
    }

    private boolean cannotAssumeTarget(int count) {
        return count >= Puzzle.MIN_SIZE
                && count != USUAL_SIZE
                && columns.isHeaderless()
                && options.target() instanceof Target.Usual
                && fields.target() == null;
    }

    private static String unassumedTarget(int count) {
        return "24 is not assumed for a row of " + count + " numbers without a header; " + PuzzleFields.SAY_TARGET;
    }

    private Fraction target(FieldPath field, OpenedRow row) throws BadCell {
        try {
            return playable(parser.target(field.valueIn(row)));
        } catch (BadCell | IllegalArgumentException bad) {
            throw new BadCell(field.where() + bad.getMessage());
        }
    }

    private Fraction target(String text, String where) throws BadCell {
        try {
            return playable(parser.target(text));
        } catch (BadCell | IllegalArgumentException bad) {
            throw new BadCell(where + bad.getMessage());
        }
    }

    private Fraction playable(Fraction target) {
        Puzzle.requirePlayable(options.rules(), target);
        return target;
    }

    private Puzzle puzzle(GivenNumbers numbers, @Nullable Fraction target) throws BadCell {
        if (numbers.size() < Puzzle.MIN_SIZE || numbers.size() > mostNumbers) {
            throw new BadCell(cells.where() + Limits.wrongSize(Puzzle.MIN_SIZE, mostNumbers, numbers.size()));
        }
        if (target == null) {
            throw new BadCell(cells.where() + "the --pattern that matches finds no target");
        }
        try {
            return numbers.toPuzzle(options.game(), target);
        } catch (IllegalArgumentException unplayable) {
            throw new BadCell(cells.where() + unplayable.getMessage());
        }
    }

    private static Row asOneField(Row row, String numbers) {
        return new Row(row.line(), WHOLE_ROW.columns(), new Object[] {numbers}, null).asCopy(row.copy());
    }

    /** Numbers as a report's own field has them: {@code 1 2 3 4}. */
    public static String spaced(int[] numbers) {
        return GivenNumbers.whole(numbers).toString();
    }
}
