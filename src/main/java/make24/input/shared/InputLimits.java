package make24.input.shared;

/** The input limits. A record that passes one is refused before it fills a 64 MB heap. */
public final class InputLimits {
    public static final int RECORD_CHARACTERS = 3_000_000;
    public static final int COLUMNS = 10_000;
    /** With the blank ones that end a record. The CSV parser holds them all before the columns can be counted. */
    public static final int CELLS = 500_000;

    public static final int JSON_DEPTH = 100;

    private InputLimits() {}

    public static InputException tooManyColumns(long line) {
        return new InputException(line, "the record has more than the limit of 10,000 columns");
    }

    public static InputException tooLong(long line) {
        return new InputException(
                line, "the record is longer than the limit of 3,000,000 characters; is a quote left open?");
    }
}
