package make24.report.html;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import make24.layout.ColumnRoles;
import make24.layout.GivenNumbers;
import make24.task.Entry;
import make24.task.Field;
import make24.task.Label;
import make24.task.Result;
import org.jspecify.annotations.Nullable;

/**
 * What a page keeps of a record until the end of the run. It is small however large the record's cells were.
 *
 * @param numbers none if the row is invalid
 * @param answer the answer that was checked, or empty
 */
record PageRow(
        List<Integer> numbers, int target, List<OwnField> own, String answer, List<Field<?>> fields, Result result) {

    private static final int LONGEST_TEXT = 400;

    static PageRow of(Entry entry, List<Field<?>> fields) {
        GivenNumbers read = entry.numbers();
        List<Integer> numbers = read == null || entry.result().label() == Label.INVALID
                ? List.of()
                : Arrays.stream(read.numerators()).boxed().toList();
        int answerColumn = entry.roles().answerColumn();
        return new PageRow(
                numbers,
                entry.target() == null ? 0 : entry.target().numerator().intValue(),
                OwnField.of(entry, numbers),
                answerColumn == ColumnRoles.NONE
                        ? ""
                        : Shortened.to(LONGEST_TEXT, entry.row().text(answerColumn)),
                fields,
                entry.result());
    }

    boolean isValid() {
        return !numbers.isEmpty();
    }

    /** The status or the verdict. */
    String label() {
        return result.label().toString();
    }

    String note() {
        return Shortened.to(LONGEST_TEXT, Objects.toString(result.note(), ""));
    }

    /** A field's text; empty if it has no value or was not asked for. */
    String text(String name) {
        return Shortened.to(LONGEST_TEXT, Objects.toString(field(name), ""));
    }

    List<String> list(String name) {
        return field(name) instanceof List<?> items
                ? items.stream().map(Object::toString).toList()
                : List.of();
    }

    private @Nullable Object field(String name) {
        return fields.stream()
                .filter(field -> field.name().equals(name))
                .findFirst()
                .map(result::get)
                .orElse(null);
    }
}
