package make24.layout;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import make24.layout.LayoutOptions.Target;
import make24.layout.path.ColumnFinder;
import make24.layout.path.FieldPath;
import make24.layout.path.LayoutException;
import make24.layout.path.NestedKeys;
import make24.table.Columns;
import make24.table.Excerpt;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** The fields that hold a row's puzzle and its answer. */
record PuzzleFields(
        List<FieldPath> numbers,
        @Nullable FieldPath target,
        @Nullable FieldPath answer) {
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
        return new PuzzleFields(
                numbers, options.target() instanceof Target.Usual ? findTarget(finder, numbers) : target, answer);
    }

    List<FieldPath> all() {
        List<FieldPath> all = new ArrayList<>(numbers);
        if (target != null) {
            all.add(target);
        }
        if (answer != null) {
            all.add(answer);
        }
        return all;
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
                                ? "cannot tell where the numbers are; say with --numbers COLUMN[,COLUMN...], or with --no-header"
                                        + " if the first row is a puzzle; a title needs a header below it"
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
}
