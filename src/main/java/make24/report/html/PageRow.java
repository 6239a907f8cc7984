package make24.report.html;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import make24.layout.ColumnRoles;
import make24.layout.number.GivenNumbers;
import make24.puzzle.Fraction;
import make24.task.Entry;
import make24.task.Label;
import make24.task.Result;
import org.jspecify.annotations.Nullable;

/**
 * What a page keeps of a record until the end of the run. It is small however large the record's cells were.
 *
 * @param line where the input row starts
 * @param copy which of that row's targets this is, from 0
 * @param numbers none if the row is invalid
 * @param answer the answer that was checked, or empty
 */
record PageRow(
        long line,
        int copy,
        List<Fraction> numbers,
        @Nullable Fraction target,
        List<OwnField> own,
        String answer,
        Result result) {

    static PageRow of(Entry entry) {
        GivenNumbers given = entry.numbers();
        List<Fraction> numbers = given == null || entry.result().label() == Label.INVALID
                ? List.of()
                : IntStream.range(0, given.size()).mapToObj(given::get).toList();
        return new PageRow(
                entry.row().line(),
                entry.row().copy(),
                numbers,
                entry.target(),
                OwnField.of(entry, !numbers.isEmpty()),
                Shortened.text(answer(entry)),
                entry.result());
    }

    /** An invalid row was not graded, and shows its cell. */
    private static String answer(Entry entry) {
        int column = entry.roles().answerColumn();
        return entry.input().puzzle() == null && column != ColumnRoles.NONE
                ? entry.row().text(column)
                : entry.input().answer();
    }

    /** Whether this is a further target of the same hand. */
    boolean continues(PageRow before) {
        return copy > before.copy && line == before.line && numbers.equals(before.numbers);
    }

    Label label() {
        return result.label();
    }

    String note() {
        return Shortened.text(Objects.toString(result.note(), ""));
    }
}
