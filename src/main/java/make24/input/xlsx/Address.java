package make24.input.xlsx;

/** A cell's place. Both count from 1, so {@code B7} is column 2 and row 7. */
record Address(int column, int row) {
    static final int LAST_COLUMN = 16_384;

    /** Throws {@link NumberFormatException} for anything but letters and then digits, with or without {@code $}. */
    static Address of(String name) {
        String bare = name.replace("$", "");
        int column = 0;
        int at = 0;
        for (; at < bare.length() && bare.charAt(at) >= 'A' && column <= LAST_COLUMN; at++) {
            column = 26 * column + Character.toUpperCase(bare.charAt(at)) - 'A' + 1;
        }
        if (column < 1 || column > LAST_COLUMN) {
            throw new NumberFormatException(name);
        }
        return new Address(column, Integer.parseInt(bare, at, bare.length(), 10));
    }
}
