package make24.layout;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import make24.layout.LayoutOptions.Target;
import make24.layout.number.NumberParser;
import make24.layout.number.PuzzlePattern;
import make24.layout.path.BadCell;
import make24.layout.path.ColumnFinder;
import make24.layout.path.FieldPath;
import make24.layout.path.LayoutException;
import make24.layout.path.NestedKeys;
import make24.puzzle.Fraction;
import make24.puzzle.Game;
import make24.puzzle.Rules;
import make24.table.Cells;
import make24.table.Columns;
import make24.table.Excerpt;
import make24.table.Json;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/**
 * The fields that hold a row's puzzle and its answer.
 *
 * @param usualTarget the target of a row that has none, where one is safe to assume
 */
record PuzzleFields(
        List<FieldPath> numbers,
        @Nullable FieldPath target,
        @Nullable Fraction usualTarget,
        @Nullable FieldPath answer) {
    static final String SAY_TARGET = "say what to make with --target N, --target last or --target-column COLUMN";

    private static final Set<String> MAYBE_TARGET_NAMES = Set.of("result", "total", "output");

    /** The options come first, then the usual names at the top level, then those names at any depth. */
    static PuzzleFields find(Columns columns, List<Row> firstRows, LayoutOptions options) throws LayoutException {
        ColumnFinder finder = new ColumnFinder(columns, firstRows);
        FieldPath answer = options.answer() == null ? null : finder.given(options.answer(), "--answer");
        List<FieldPath> numbers = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (String column : options.numbers()) {
            numbers.add(once(finder.given(column, "--numbers"), "--numbers", taken, finder));
        }
        FieldPath target = null;
        if (options.target() instanceof Target.InColumn given) {
            taken.add(answer == null ? "" : answer.key());
            target = once(finder.given(given.column(), "--target-column"), "--target-column", taken, finder);
        }
        if (numbers.isEmpty()) {
            numbers = findNumbers(columns, finder, answer, options);
        }
        if (!options.patterns().isEmpty() && numbers.size() > 1) {
            throw finder.problem("--pattern reads one column; say which with --numbers COLUMN");
        }
        if (!(options.target() instanceof Target.Usual)) {
            return new PuzzleFields(numbers, target, null, answer);
        }
        target = findTarget(finder, numbers);
        if (target != null) {
            return new PuzzleFields(numbers, target, null, answer);
        }
        String doubt = doubtOfUsualTarget(columns, finder, options.rules());
        if (doubt != null && columns.size() > 0 && !patternsGiveTarget(options)) {
            throw finder.problem(doubt + "; " + SAY_TARGET);
        }
        return new PuzzleFields(
                numbers,
                null,
                doubt == null ? Fraction.of(options.rules().usualTarget().orElseThrow()) : null,
                answer);
    }

    static boolean patternsGiveTarget(LayoutOptions options) {
        for (PuzzlePattern pattern : options.patterns()) {
            if (pattern.hasTarget()) {
                return true;
            }
        }
        return false;
    }

    private static FieldPath once(FieldPath field, String option, Set<String> taken, ColumnFinder finder)
            throws LayoutException {
        if (!taken.add(field.key())) {
            throw finder.problem(option + " " + Excerpt.of(field.label()) + " is a column that is in use already");
        }
        return field;
    }

    private static List<FieldPath> findNumbers(
            Columns columns, ColumnFinder finder, @Nullable FieldPath answer, LayoutOptions options)
            throws LayoutException {
        if (columns.size() == 1 && !options.patterns().isEmpty()) {
            return List.of(answer != null ? answer : finder.path(0));
        }
        List<Integer> found = finder.unused();
        if (!columns.isHeaderless()) {
            int named = finder.named(ColumnFinder.NUMBERS_NAMES, "numbers", "--numbers");
            found = named == ColumnRoles.NONE ? finder.series() : List.of(named);
        }
        List<FieldPath> fields = new ArrayList<>();
        for (int column : found) {
            fields.add(finder.path(column));
        }
        if (fields.isEmpty() && !columns.isHeaderless()) {
            fields = nested(finder, ColumnFinder.NUMBERS_NAMES, null);
            if (fields.size() != 1) {
                throw finder.problem(
                        fields.isEmpty()
                                ? "cannot tell where the numbers are; say with --numbers COLUMN[,COLUMN...], or with --no-header if the first row is a puzzle; a title needs a header below it"
                                : both(fields, "numbers", "--numbers"));
            }
        }
        return fields;
    }

    /** Beside nested numbers, or else at the top level. */
    private static @Nullable FieldPath findTarget(ColumnFinder finder, List<FieldPath> numbers) throws LayoutException {
        List<FieldPath> siblings = numbers.size() == 1 && numbers.get(0).isNested()
                ? nested(finder, ColumnFinder.TARGET_NAMES, numbers.get(0))
                : List.of();
        if (siblings.size() > 1) {
            throw finder.problem(both(siblings, "target", "--target-column"));
        }
        if (siblings.size() == 1) {
            return siblings.get(0);
        }
        int named = finder.named(ColumnFinder.TARGET_NAMES, "target", "--target-column");
        return named == ColumnRoles.NONE ? null : finder.path(named);
    }

    private static List<FieldPath> nested(ColumnFinder finder, Set<String> names, @Nullable FieldPath sibling) {
        List<FieldPath> found = new ArrayList<>();
        for (NestedKeys.Key key : finder.nestedKeys()) {
            FieldPath field = finder.path(key);
            boolean placed = sibling == null ? !key.inList() : parent(sibling).equals(parent(field));
            if (placed && !key.isObject() && names.contains(ColumnFinder.normal(key.name()))) {
                found.add(field);
            }
        }
        return found;
    }

    private static String parent(FieldPath field) {
        return field.key().substring(0, field.key().lastIndexOf('.'));
    }

    private static String both(List<FieldPath> fields, String what, String option) {
        return NestedKeys.listed(List.of(fields.get(0).key())) + " and "
                + NestedKeys.listed(List.of(fields.get(1).key())) + " could both hold the " + what + "; choose with "
                + option;
    }

    /** Why the rules' usual target could be wrong for this file; null if nothing suggests that. */
    private static @Nullable String doubtOfUsualTarget(Columns columns, ColumnFinder finder, Rules rules) {
        if (rules.usualTarget().isEmpty()) {
            return rules + " has no usual target";
        }
        for (int column : finder.unused()) {
            String name = ColumnFinder.normal(columns.names().get(column));
            if (MAYBE_TARGET_NAMES.contains(name)
                    || mentionsTarget(name)
                    || (name.equals("answer")
                            && isOtherNumber(
                                    finder.firstValue(column),
                                    rules.usualTarget().getAsInt()))) {
                return "column " + finder.key(column) + " may be the target";
            }
        }
        return doubtAmong(finder.nestedKeys(), columns);
    }

    private static @Nullable String doubtAmong(List<NestedKeys.Key> keys, Columns columns) {
        for (NestedKeys.Key key : keys) {
            if (mentionsTarget(ColumnFinder.normal(key.name()))) {
                String path = new FieldPath(columns, key.column(), key.below()).key();
                return "field " + NestedKeys.listed(List.of(path)) + " may be the target";
            }
        }
        return null;
    }

    /** The objects of a later row may have keys that those of the first lack. */
    void requireNoOtherTarget(Row row) throws BadCell {
        for (int column = 0; column < row.cells().length; column++) {
            if (mayHideTarget(row.cell(column), column)) {
                String doubt = doubtAmong(NestedKeys.of(List.of(row), List.of(column)), row.columns());
                if (doubt != null) {
                    throw new BadCell(numbers.get(0).where() + doubt + "; " + SAY_TARGET);
                }
            }
        }
    }

    /** Text is taken for an object only where the numbers show that it is one. Few texts are worth parsing. */
    private boolean mayHideTarget(@Nullable Object cell, int column) {
        if (!Cells.isText(cell)) {
            return cell instanceof Map<?, ?>;
        }
        boolean isObject = cell instanceof Json json
                ? json.text().startsWith("{")
                : numbers.get(0).isNested() && numbers.get(0).column() == column;
        return isObject && mentionsTarget(Cells.text(cell).toLowerCase(Locale.ROOT));
    }

    static boolean mentionsTarget(String name) {
        return name.contains("target") || name.contains("goal");
    }

    private static boolean isOtherNumber(@Nullable Object cell, int usual) {
        try {
            return !new NumberParser(Game.of(Rules.STANDARD)).target(cell).is(usual);
        } catch (BadCell noNumber) {
            return false;
        }
    }
}
