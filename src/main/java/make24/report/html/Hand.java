package make24.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import make24.puzzle.Range;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle's numbers and its records: one, or one for each target of a range.
 *
 * @param number its place on the page; a dash if it is invalid, as it then has no card
 * @param range the targets that each hand is tried on, if there are several
 */
record Hand(String number, List<PageRow> rows, @Nullable Range range) {
    private static final int MOST_CHARACTERS_IN_COLUMN = 30;

    static List<Hand> of(List<PageRow> rows, @Nullable Range range) {
        List<Hand> hands = new ArrayList<>();
        int valid = 0;
        for (int start = 0, end = 1; start < rows.size(); start = end++) {
            while (end < rows.size() && rows.get(end).continues(rows.get(end - 1))) {
                end++;
            }
            String number = rows.get(start).numbers().isEmpty() ? "–" : Integer.toString(++valid);
            hands.add(new Hand(number, rows.subList(start, end), range));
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
        return isValid() && range != null;
    }

    /** Whether its numbers need a line of their own in a list. */
    boolean isLong() {
        return first().numbers().stream()
                        .mapToInt(number -> number.toString().length() + 1)
                        .sum()
                > MOST_CHARACTERS_IN_COLUMN;
    }

    List<Formula> tiles() {
        return first().formulas(first().numbers());
    }

    /** For a title, which has no markup. */
    String plainGoal() {
        return target().pieces().stream()
                .map(piece -> piece.text()
                        + (piece.numerator().isEmpty() ? "" : piece.numerator() + "/" + piece.denominator()))
                .collect(Collectors.joining());
    }

    private String goal() {
        return range == null ? Objects.toString(first().target(), "") : range.low() + " to " + range.high();
    }

    Formula target() {
        return first().formula(goal());
    }

    List<OwnField> own() {
        return first().own();
    }
}
