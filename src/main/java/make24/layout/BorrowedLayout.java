package make24.layout;

import java.util.List;
import make24.layout.LayoutOptions.Target;
import make24.table.Columns;

/** The layout of a second file: by the input's options where it has those columns, else by itself. */
public final class BorrowedLayout {
    private BorrowedLayout() {}

    public static Layout of(Columns columns, LayoutOptions input) throws LayoutException {
        boolean hasOwnNames = !columns.isHeaderless() && namesItsNumbers(columns, input);
        boolean borrowsNumbers = !input.numbers().isEmpty() && has(columns, input.numbers(), hasOwnNames);
        boolean hasOwnTarget =
                !new ColumnFinder(columns).unused(ColumnFinder.TARGET_NAMES).isEmpty();
        boolean borrowsTarget = !hasOwnTarget;
        if (input.target() instanceof Target.InColumn target) {
            borrowsTarget = has(columns, List.of(target.column()), hasOwnNames);
        } else if (input.target() instanceof Target.Last && !input.numbers().isEmpty()) {
            borrowsTarget = borrowsNumbers;
        }
        String answer = input.answer();
        return new Layout(
                columns,
                new LayoutOptions(
                        input.rules(),
                        borrowsNumbers ? input.numbers() : List.of(),
                        borrowsTarget ? input.target() : new Target.Usual(),
                        answer != null && has(columns, List.of(answer), hasOwnNames) ? answer : null));
    }

    private static boolean namesItsNumbers(Columns columns, LayoutOptions input) {
        try {
            return !new Layout(columns, new LayoutOptions(input.rules(), List.of(), new Target.Fixed(1), null))
                    .numberKeys()
                    .isEmpty();
        } catch (LayoutException unnamed) {
            return false;
        }
    }

    /** Every file has a first column, so a position counts only in a file that has no names to go by. */
    private static boolean has(Columns columns, List<String> wanted, boolean hasOwnNames) {
        ColumnFinder finder = new ColumnFinder(columns);
        try {
            for (String column : wanted) {
                if (finder.given(column, "") == ColumnFinder.position(column) && hasOwnNames) {
                    return false;
                }
            }
            return true;
        } catch (LayoutException missing) {
            return false;
        }
    }
}
