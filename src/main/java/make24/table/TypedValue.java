package make24.table;

/** A cell of a typed file that is neither text nor JSON, such as a date. Its {@code toString} is its text. */
public interface TypedValue {
    /** Whether the text is a JSON number, and is written as one. */
    default boolean isNumber() {
        return false;
    }

    /** Whether this is a date or a time, which is what a spreadsheet makes of {@code 1-2-3}. */
    default boolean isDate() {
        return false;
    }
}
