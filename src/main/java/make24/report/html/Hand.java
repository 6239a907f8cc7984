package make24.report.html;

import java.util.ArrayList;
import java.util.List;
import make24.puzzle.Fraction;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle's numbers and its records: one, or one for each target of a range.
 *
 * @param number its place on the page; a dash if it is invalid, as it then has no card
 */
record Hand(String number, List<PageRow> rows) {
    private static final int MOST_CHARACTERS_IN_COLUMN = 30;

    static List<Hand> of(List<PageRow> rows) {
        List<Hand> hands = new ArrayList<>();
        int valid = 0;
        for (int start = 0, end = 1; start < rows.size(); start = end++) {
            while (end < rows.size() && rows.get(end).continues(rows.get(end - 1))) {
                end++;
            }
            String number = rows.get(start).numbers().isEmpty() ? "–" : Integer.toString(++valid);
            hands.add(new Hand(number, rows.subList(start, end)));
        }
        return hands;
    }

    PageRow first() {
        return rows.get(0);
    }

    boolean isValid() {
        return !first().numbers().isEmpty();
    }

    boolean hasRange() {
        return isValid() && rows.size() > 1;
    }

    /** Whether its numbers need a line of their own in a list. */
    boolean isLong() {
        return hasRange()
                || first().numbers().stream()
                                .mapToInt(number -> number.toString().length() + 1)
                                .sum()
                        > MOST_CHARACTERS_IN_COLUMN;
    }

    List<Formula> tiles() {
        return Formula.ofEach(first().numbers());
    }

    /** The target, or the first and the last. Empty if the records have none. */
    String goal() {
        Fraction lowest = first().target();
        return lowest == null
                ? ""
                : hasRange() ? lowest + " to " + rows.get(rows.size() - 1).target() : lowest.toString();
    }

    @Nullable
    Formula target() {
        return goal().isEmpty() ? null : Formula.of(goal());
    }

    List<OwnField> own() {
        return first().own();
    }
}
