package make24.input.shared;

import java.util.List;
import make24.table.Columns;
import make24.table.Row;

/** What a reader needs to know about puzzles to tell a header from a title or a first row. */
public interface HeaderHints {
    /** Whether the cells name columns that are being looked for. */
    boolean isKnownHeader(List<String> cells);

    /** Whether the cells have some text wherever the numbers are said to be. */
    boolean mayBeHeader(List<String> cells);

    /** Whether a known header could also be a title, as "Puzzles" can. */
    boolean mayBeTitle(List<String> cells);

    /** Whether a JSON object with these keys has a puzzle's numbers. */
    boolean namesNumbers(List<String> keys);

    /** Whether an option says that a row has its numbers at or below this key. */
    boolean isGivenForNumbers(String key);

    /** Whether a field with this name and value casts doubt on the usual target. */
    boolean mayBeOtherTarget(String key, String value);

    /** Whether the cells are a puzzle and little else, so that they are no title. It may have a typo. */
    boolean isPuzzle(List<String> cells);

    /** Whether the cells hold the numbers of a puzzle, without a fault, whatever else they hold. */
    boolean holdsPuzzle(List<String> cells);

    /** Whether the cells are more likely a row than a header. */
    boolean resemblesPuzzle(List<String> cells);

    /** Whether puzzles are found in the first rows of a table. */
    boolean findsPuzzles(Columns columns, List<Row> rows);

    /** Whether a column past the first was asked for by position. */
    boolean needsSeveralColumns();
}
