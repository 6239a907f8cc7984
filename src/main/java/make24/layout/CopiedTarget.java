package make24.layout;

import java.util.List;
import make24.layout.number.GivenNumbers;
import make24.layout.path.FieldPath;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.spelling.Characters;
import make24.table.Json;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/**
 * Takes the target off the numbers of a report that is read with {@code --target last}. Numbers that the report copied
 * from its input still end with the target, and those that it wrote itself do not. A row shows which it has by its last
 * number, or by how many numbers its solution has. The first row that does speaks for those that do not. Immutable.
 */
final class CopiedTarget {
    private final EarlierReport report;
    private final Rules rules;
    private final boolean usuallyCopied;

    /** The first records have their numbers as the report has them, in this field. */
    CopiedTarget(EarlierReport report, Rules rules, FieldPath field, List<PuzzleRow> firstRecords) {
        this.report = report;
        this.rules = rules;
        Boolean copied = null;
        for (PuzzleRow record : firstRecords) {
            if (copied == null && record.numbers() != null && record.target() != null) {
                copied = isCopied(record.row(), record.numbers(), record.target());
            }
        }
        // A JSON report always writes its own numbers.
        boolean isOwnField = EarlierReport.isField(field.key(), "numbers")
                && (firstRecords.isEmpty() || firstRecords.get(0).row().cell(field.column()) instanceof Json);
        this.usuallyCopied = copied != null ? copied : !isOwnField;
    }

    GivenNumbers takeFrom(Row row, GivenNumbers numbers, Fraction target) {
        Boolean copied = isCopied(row, numbers, target);
        return (copied != null ? copied : usuallyCopied) ? numbers.withoutLast() : numbers;
    }

    /** Whether the row's last number is a copy of its target; null if the row does not show that. */
    private @Nullable Boolean isCopied(Row row, GivenNumbers numbers, Fraction target) {
        if (numbers.size() <= Puzzle.MIN_SIZE || !numbers.last().equals(target)) {
            return false;
        }
        String solution = rules.usesEveryNumber() ? report.solutionIn(row) : "";
        return solution.isEmpty() ? null : digits(solution) < digits(numbers.toString());
    }

    private static int digits(String text) {
        int digits = 0;
        for (int at = 0; at < text.length(); at++) {
            digits += Characters.isDigit(text.charAt(at)) ? 1 : 0;
        }
        return digits;
    }
}
