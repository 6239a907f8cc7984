package make24.input.shared;

/** The input limits. A record that passes one is refused before it fills a 64 MB heap. */
public final class InputLimits {
    public static final int RECORD_CHARACTERS = 3_000_000;
    public static final int COLUMNS = 10_000;
    /** Counted inside quotes too: the parser holds every cell of a record before the columns can be counted. */
    public static final int DELIMITERS = 500_000;

    public static final int JSON_DEPTH = 100;

    private InputLimits() {}

    public static InputException tooManyColumns(long line) {
        return new InputException(line, "the record has more than the limit of 10,000 columns");
    }
}
