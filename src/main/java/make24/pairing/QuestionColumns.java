package make24.pairing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import make24.input.shared.OptionNeededException;
import make24.spelling.Words;
import make24.table.Columns;
import make24.table.Excerpt;

/** Finds the columns that {@code --answer FIRST..LAST} stands for. */
final class QuestionColumns {
    private static final String TO = "..";
    private static final int NONE = -1;

    private final Columns columns;

    private QuestionColumns(Columns columns) {
        this.columns = columns;
    }

    /** Their places from 0, in order. One column alone is one question. */
    static List<Integer> of(Columns columns, String range) throws OptionNeededException {
        if (columns.size() > 2
                && !columns.isHeaderless()
                && columns.names().stream().filter(name -> !name.isBlank()).count() < 2) {
            throw new OptionNeededException(
                    "its first line looks like a title, and homework must start with its header;"
                            + " delete the lines above the header");
        }
        QuestionColumns finder = new QuestionColumns(columns);
        // A question's own words may have two dots in them, so each pair is tried.
        for (int dots = range.indexOf(TO); dots >= 0; dots = range.indexOf(TO, dots + 1)) {
            List<Integer> found = finder.between(range.substring(0, dots), range.substring(dots + TO.length()));
            if (!found.isEmpty()) {
                return found;
            }
        }
        List<Integer> single = finder.between(range, range);
        if (single.isEmpty()) {
            throw new OptionNeededException(
                    "--answer " + Excerpt.of(range) + " is not a range of its " + Words.count(columns.size(), "column")
                            + "; give the first and the last question by name or position, as in --answer 3..14,"
                            + " or match rows to puzzles with --on");
        }
        return single;
    }

    /** Questions may be headed 1, 2, 3. Two numbers are names only if both are, and else both are positions. */
    private List<Integer> between(String first, String last) {
        int from = named(first, false);
        int to = named(last, true);
        if (from == NONE || to == NONE) {
            from = position(first) != NONE ? position(first) : from;
            to = position(last) != NONE ? position(last) : to;
        }
        List<Integer> questions = new ArrayList<>();
        for (int column = from; from != NONE && column <= to; column++) {
            if (questions.isEmpty() || !isAbout(column, questions.get(questions.size() - 1))) {
                questions.add(column);
            }
        }
        return questions;
    }

    /** Of several columns with one name, the first starts a range and the last ends it. */
    private int named(String name, boolean last) {
        int found = NONE;
        for (int column = 0; column < columns.size(); column++) {
            if (!name.isBlank() && name(column).equalsIgnoreCase(name.strip()) && (last || found == NONE)) {
                found = column;
            }
        }
        return found;
    }

    private int position(String text) {
        int position = text.strip().matches("[0-9]{1,5}") ? Integer.parseInt(text.strip()) : 0;
        return position >= 1 && position <= columns.size() ? position - 1 : NONE;
    }

    /** A quiz follows each question Q with "Points - Q" and "Feedback - Q", or with "Q [Score]" and "Q [Feedback]". */
    private boolean isAbout(int column, int question) {
        String asked = name(question);
        return Stream.of("Points - " + asked, "Feedback - " + asked, asked + " [Score]", asked + " [Feedback]")
                .anyMatch(name(column)::equals);
    }

    private String name(int column) {
        return columns.names().get(column).strip();
    }
}
