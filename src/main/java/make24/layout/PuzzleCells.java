package make24.layout;

import java.util.ArrayList;
import java.util.List;
import make24.layout.LayoutOptions.Target;
import make24.layout.number.GivenNumbers;
import make24.layout.number.NumberCells;
import make24.layout.number.NumberParser;
import make24.layout.number.PuzzlePattern;
import make24.layout.path.BadCell;
import make24.layout.path.ColumnFinder;
import make24.layout.path.FieldPath;
import make24.layout.path.LayoutException;
import make24.layout.path.OpenedRow;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import make24.puzzle.Range;
import make24.solver.Solver;
import make24.spelling.Limits;
import make24.table.Columns;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** Reads the numbers and the target of a row into a puzzle, or says why there is none. Immutable. */
final class PuzzleCells {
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
    /** Decides whether 24 may be assumed. It is null if a field or an option gives the target. */
    private final @Nullable UsualTarget usual;
    /** Null unless this is a report that is read with {@code --target last}. */
    private final @Nullable CopiedTarget copiedTarget;

    /** The first rows have these columns. */
    PuzzleCells(Columns columns, List<Row> firstRows, LayoutOptions given) throws LayoutException {
        EarlierReport report = EarlierReport.of(columns);
        this.columns = columns;
        options = report == null ? given : report.asPlayed(given);
        fields = PuzzleFields.find(columns, firstRows, options);
        boolean unlabelled = columns.isHeaderless()
                && options.numbers().isEmpty()
                && options.patterns().isEmpty();
        parser = new NumberParser(options.game());
        cells = new NumberCells(fields.numbers(), parser, unlabelled);
        wholeRow = unlabelled && fields.numbers().size() == columns.size();
        mostNumbers = options.answer() == null ? Solver.maxSize(options.rules()) : Puzzle.MAX_SIZE;
        roles = wholeRow ? WHOLE_ROW : ownRoles();
        usual = options.target() instanceof Target.Usual && fields.target() == null
                ? new UsualTarget(columns, fields.all(), options.rules())
                : null;
        copiedTarget = report != null && given.target() instanceof Target.Last && fields.target() != null
                ? copiedTarget(report, firstRows)
                : null;
    }

    private CopiedTarget copiedTarget(EarlierReport report, List<Row> firstRows) throws LayoutException {
        PuzzleCells asWritten = new PuzzleCells(columns, firstRows, options);
        List<PuzzleRow> records = firstRows.stream()
                .map(row -> asWritten.read(new OpenedRow(row)))
                .toList();
        return new CopiedTarget(report, options.rules(), fields.numbers().get(0), records);
    }

    PuzzleFields fields() {
        return fields;
    }

    ColumnRoles roles() {
        return roles;
    }

    /** Null unless every row gets the usual target. */
    @Nullable
    UsualTarget assumed() {
        return options.patternsGiveTarget() ? null : usual;
    }

    /** Whether a row has no names and nothing but the puzzle, and so becomes one field. */
    boolean isWholeRow() {
        return wholeRow;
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
        return new ColumnRoles(
                columns,
                List.copyOf(numberColumns),
                target == null || target.isNested() || options.patternsGiveTarget()
                        ? ColumnRoles.NONE
                        : target.column(),
                answer == null ? ColumnRoles.NONE : answer.column(),
                List.of());
    }

    /** Stops a run whose first rows show that the whole file needs an option. */
    void vet(List<Row> firstRows) throws LayoutException {
        UsualTarget assumed = assumed();
        String doubt = assumed == null || columns.size() == 0 ? null : assumed.doubtOfRules();
        for (int row = 0; assumed != null && doubt == null && row < firstRows.size(); row++) {
            doubt = firstRows.get(row).fault() == null ? assumed.doubtIn(new OpenedRow(firstRows.get(row))) : null;
        }
        if (doubt != null) {
            throw new ColumnFinder(columns, firstRows).problem(doubt);
        }
        if (columns.isHeaderless() && options.patterns().isEmpty() && !firstRows.isEmpty()) {
            vetWithoutHeader(new OpenedRow(firstRows.get(0)));
        }
    }

    private void vetWithoutHeader(OpenedRow first) throws LayoutException {
        try {
            int count = cells.read(first).size();
            String doubt = usual == null ? null : usual.doubtOfSize(count);
            if (doubt != null) {
                throw new LayoutException("line " + first.row().line() + ": " + doubt);
            }
        } catch (BadCell typoOrOtherColumns) {
            if (cells.hasListCell(first)) {
                throw new ColumnFinder(columns).problem("cannot tell where the numbers are; say with --numbers COLUMN");
            }
        }
    }

    PuzzleRow read(OpenedRow opened) {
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
                    numbers = copiedTarget == null ? numbers : copiedTarget.takeFrom(row, numbers, target);
                } else if (usual != null) {
                    String doubt = prose == null ? usual.doubtOfSize(numbers.size()) : null;
                    doubt = doubt != null ? doubt : usual.doubtIn(opened);
                    if (doubt != null) {
                        target = null;
                        throw new BadCell(cells.where() + doubt);
                    }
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
        return options.target() instanceof Target.Fixed fixed ? fixed.value() : usual == null ? null : usual.value();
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
}
