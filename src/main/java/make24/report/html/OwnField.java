package make24.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import make24.spelling.Shortened;
import make24.table.Row;
import make24.task.Entry;

/** A cell that tells a reader which row this is or whose, such as an id or a pupil's name. */
record OwnField(String name, String value) {
    private static final int MOST_FIELDS = 6;
    private static final int LONGEST = 60;

    /** The first filled cells that the page does not show as the puzzle or the answer. */
    static List<OwnField> of(Entry entry, boolean showsPuzzle) {
        Row row = entry.row();
        List<Integer> shown = new ArrayList<>(List.of(entry.roles().answerColumn()));
        if (showsPuzzle) {
            shown.add(entry.roles().targetColumn());
            shown.addAll(entry.roles().numberColumns());
        }
        return IntStream.range(0, row.width())
                .filter(column -> !shown.contains(column) && !row.text(column).isBlank())
                .limit(MOST_FIELDS)
                .mapToObj(column -> new OwnField(
                        row.columns().isHeaderless()
                                ? ""
                                : Shortened.to(LONGEST, row.columns().names().get(column)),
                        Shortened.to(LONGEST, row.text(column))))
                .toList();
    }
}
