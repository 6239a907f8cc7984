package make24.table;

/** How a spreadsheet names its columns. */
public final class ColumnLetters {
    private ColumnLetters() {}

    /** A for 1, Z for 26, AA for 27. */
    public static String of(int column) {
        return column <= 0 ? "" : of((column - 1) / 26) + (char) ('A' + (column - 1) % 26);
    }
}
