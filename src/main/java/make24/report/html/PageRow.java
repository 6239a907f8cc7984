package make24.report.html;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import make24.layout.ColumnRoles;
import make24.layout.number.GivenNumbers;
import make24.puzzle.Fraction;
import make24.report.Schema;
import make24.spelling.Shortened;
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
        Decimals decimals,
        boolean hasFaceCard,
        boolean keepsOrder,
        List<OwnField> own,
        String answer,
        Result result) {

    static PageRow of(Entry entry, Schema schema) {
        GivenNumbers given = entry.numbers();
        List<Fraction> numbers = given == null || entry.result().label() == Label.INVALID
                ? List.of()
                : IntStream.range(0, given.size()).mapToObj(given::get).toList();
        return new PageRow(
                entry.row().line(),
                entry.row().copy(),
                numbers,
                entry.target(),
                schema.game().fractions()
                        ? decimals(entry, numbers, schema.page().decimals())
                        : Decimals.NONE,
                given != null && given.hasFaceCard(),
                schema.game().classroom().inOrder(),
                OwnField.of(entry, !numbers.isEmpty()),
                Shortened.text(answer(entry)),
                entry.result());
    }

    private static Decimals decimals(Entry entry, List<Fraction> numbers, Set<Fraction> ofOptions) {
        List<Fraction> values = new ArrayList<>(numbers);
        Set<Fraction> writtenSo = new HashSet<>(ofOptions);
        GivenNumbers given = entry.numbers();
        if (given != null) {
            writtenSo.addAll(given.decimals());
        }
        Fraction target = entry.target();
        if (target != null) {
            values.add(target);
            // A target that is nested or in prose has no cell of its own, and follows the numbers.
            int column = entry.roles().targetColumn();
            if (column == ColumnRoles.NONE
                    ? given != null && !given.decimals().isEmpty()
                    : !entry.row().text(column).contains("/")) {
                writtenSo.add(target);
            }
        }
        return Decimals.of(values, writtenSo);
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

    /** From anything whose text is our ASCII arithmetic about this puzzle. */
    Formula formula(Object ascii) {
        return Formula.of(ascii, decimals);
    }

    @Nullable
    Formula formulaOrNull(@Nullable Object ascii) {
        return ascii == null ? null : formula(ascii);
    }

    List<Formula> formulas(@Nullable List<?> ascii) {
        return ascii == null ? List.of() : ascii.stream().map(this::formula).toList();
    }

    /** In characters. A stacked fraction is as wide as its longer term. */
    int widestNumber() {
        return formulas(numbers).stream().mapToInt(Formula::width).max().orElse(0);
    }

    boolean isSolved() {
        return label() == Label.SOLVED;
    }

    Label label() {
        return result.label();
    }

    String note() {
        return Shortened.text(Objects.toString(result.note(), ""));
    }
}
