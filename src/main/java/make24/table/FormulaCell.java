package make24.table;

import org.jspecify.annotations.Nullable;

/**
 * A spreadsheet's formula. As one of a puzzle's numbers it is its result: {@code =4*6} is 24. As an answer it is the
 * formula, since that is what was typed.
 *
 * @param formula with its equals sign
 * @param result the number or the error, such as {@code #DIV/0!}, that was saved with it; null if it was not calculated
 */
public record FormulaCell(String formula, @Nullable String result) implements TypedValue {
    /** Any cell's text as it was typed. */
    public static String asTyped(@Nullable Object cell) {
        return cell instanceof FormulaCell typed ? typed.formula : Cells.text(cell);
    }

    @Override
    public boolean isNumber() {
        return result != null && !result.startsWith("#");
    }

    @Override
    public String toString() {
        return result != null ? result : formula;
    }
}
