package make24.layout;

import java.util.List;
import make24.layout.LayoutOptions.Target;
import make24.layout.path.ColumnFinder;
import make24.layout.path.LayoutException;
import make24.table.Columns;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** A file that make24 wrote. Its header shows which columns the earlier run added to those of its input. */
public final class EarlierReport {
    private final Columns columns;
    /** The status or verdict of the last run that added its fields. */
    private final int label;

    private EarlierReport(Columns columns, int label) {
        this.columns = columns;
        this.label = label;
    }

    /** Null unless the columns have a note, and a status or verdict with the field that a report puts after it. */
    static @Nullable EarlierReport of(Columns columns) {
        for (int column = columns.keys().contains("note") ? columns.size() - 2 : -1; column >= 0; column--) {
            EarlierReport report = new EarlierReport(columns, column);
            if (report.is(column, "status")
                    ? report.is(column + 1, "solution") || report.is(column + 1, "reached")
                    : report.is(column, "verdict") && report.is(column + 1, "value")) {
                return report;
            }
        }
        return null;
    }

    public static boolean isOne(Columns columns) {
        return of(columns) != null;
    }

    /** Whether a report says of this row that it held no puzzle. */
    public static boolean marksInvalid(Row row) {
        EarlierReport report = of(row.columns());
        return report != null && row.text(report.label).equals("invalid");
    }

    /** Whether the key is this name, perhaps with a suffix as in {@code target_2}. */
    static boolean isField(String key, String name) {
        return key.equals(name)
                || (key.startsWith(name + "_") && ColumnFinder.digits(key.substring(name.length() + 1)) > 1);
    }

    private boolean is(int column, String name) {
        return column >= 0 && isField(columns.keys().get(column), name);
    }

    /** The options, with the columns that the earlier run added where they leave the choice open. */
    LayoutOptions asPlayed(LayoutOptions given) throws LayoutException {
        boolean addedTarget = is(label - 1, "target");
        int numbers = addedTarget ? label - 2 : label - 1;
        LayoutOptions options = given;
        if (given.numbers().isEmpty() && !given.patterns().isEmpty()) {
            // A pattern needs no --numbers for an input of one column.
            boolean hadOneColumn = numbers == (is(numbers, "numbers") ? 1 : 0);
            options = hadOneColumn ? given.withNumbers(List.of(key(0)), given.patterns()) : given;
        } else if (given.numbers().isEmpty()
                && is(numbers, "numbers")
                && !key(numbers).equals("numbers")) {
            options = given.withNumbers(List.of(key(numbers)), List.of());
        }
        int target = addedTarget ? label - 1 : columns.keys().indexOf("target");
        if (target < 0 || !(given.target() instanceof Target.Usual || given.target() instanceof Target.Last)) {
            return options;
        }
        if (!addedTarget && columns.keys().contains("target_2") && given.target() instanceof Target.Usual) {
            throw new ColumnFinder(columns)
                    .problem("\"target\" and \"target_2\" could both hold the target; choose with --target-column");
        }
        return options.withTarget(new Target.InColumn(key(target)));
    }

    private String key(int column) {
        return columns.keys().get(column);
    }

    /** The solution that the report has in this row; empty if it has none. */
    String solutionIn(Row row) {
        return is(label + 1, "solution") ? row.text(label + 1) : "";
    }
}
