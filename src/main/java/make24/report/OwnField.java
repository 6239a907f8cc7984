package make24.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import make24.table.Entry;
import make24.table.Row;
import make24.table.Shape;

/** A cell that tells a reader which row this is or whose, such as an id or a pupil's name. */
record OwnField(String name, String value) {
    private static final int MOST_FIELDS = 6;
    private static final int LONGEST = 60;

    /** The first filled cells that the page does not show as the puzzle or the answer. */
    static List<OwnField> of(Entry entry, List<Integer> numbersShown) {
        Row row = entry.row();
        List<Integer> shown = new ArrayList<>(List.of(entry.shape().answerColumn()));
        if (!numbersShown.isEmpty()) {
            shown.add(entry.shape().targetColumn());
            shown.addAll(numberColumns(entry, numbersShown));
        }
        return IntStream.range(0, row.cells().length)
                .filter(column -> !shown.contains(column) && !row.text(column).isBlank())
                .limit(MOST_FIELDS)
                .mapToObj(column -> new OwnField(
                        row.columns().isHeaderless()
                                ? ""
                                : Shortened.to(LONGEST, row.columns().names().get(column)),
                        Shortened.to(LONGEST, row.text(column))))
                .toList();
    }

    /** A shape does not list a series of columns, so it is found by its values: the last run, as ids come first. */
    private static List<Integer> numberColumns(Entry entry, List<Integer> numbers) {
        if (entry.shape().numbersColumn() != Shape.NONE) {
            return List.of(entry.shape().numbersColumn());
        }
        List<String> cells = IntStream.range(0, entry.row().cells().length)
                .mapToObj(column -> entry.row().text(column).strip())
                .toList();
        int first = Collections.lastIndexOfSubList(
                cells, numbers.stream().map(Object::toString).toList());
        return first < 0
                ? List.of()
                : IntStream.range(first, first + numbers.size()).boxed().toList();
    }

    /** Isolated, so that a right-to-left name does not reorder its neighbours. */
    String html() {
        return "<span>" + Html.inline("bdi", "name", Html.text(name)) + " "
                + Html.inline("bdi", "value", Html.text(value)) + "</span>";
    }
}
