package make24.input.shared;

import java.util.List;

/** What a reader needs to know about puzzles to tell a header from a title or a first row. */
public interface HeaderHints {
    /** Whether the cells name columns that are being looked for. */
    boolean isKnownHeader(List<String> cells);

    /** Whether the cells hold the numbers of a puzzle, without a fault. */
    boolean holdsPuzzle(List<String> cells);

    /** Whether the cells are meant as a puzzle, perhaps with a typo. */
    boolean resemblesPuzzle(List<String> cells);

    /** Whether a column past the first was asked for by position. */
    boolean needsSeveralColumns();
}
