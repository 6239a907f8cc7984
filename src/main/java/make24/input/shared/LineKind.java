package make24.input.shared;

/** What a line of a table is. Of two ways to split one line into cells, the one with the earlier kind is the better. */
public enum LineKind {
    /** It has the column that {@code --numbers} names. */
    GIVEN_HEADER,
    /** It has {@code numbers}, {@code nums}, or a column that another option names. */
    HEADER,
    /** It names the numbers' columns, in words that titles have too: {@code Puzzles}, or {@code Week 1,Week 2}. */
    HEADER_OR_TITLE,
    PUZZLE,
    /** It is nearly all numbers, as in {@code 1,2,x,4}. */
    MISTYPED_PUZZLE,
    /** It is no header, as it has a number or a blank where a name would be. */
    ROW_OR_TITLE,
    /** It is a title, a header with unknown names, or a row of words. */
    TEXT;

    public boolean namesColumns() {
        return compareTo(HEADER_OR_TITLE) <= 0;
    }

    public boolean isPuzzle() {
        return this == PUZZLE || this == MISTYPED_PUZZLE;
    }
}
