package make24.input;

/** The input limits. A record that passes one is refused before it fills a 64 MB heap. */
final class Limits {
    static final int RECORD_CHARACTERS = 3_000_000;
    static final int COLUMNS = 10_000;
    /** Counted inside quotes too: the parser holds every cell of a record before the columns can be counted. */
    static final int DELIMITERS = 500_000;

    static final int JSON_DEPTH = 100;

    private Limits() {}

    static InputException tooManyColumns(long line) {
        return new InputException(line, "the record has more than the limit of 10,000 columns");
    }
}
