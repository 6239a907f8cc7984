package make24.job;

/** How a run ends, worst first. */
public enum Exit {
    /** The reader of the output left. Shells report the same code for any tool that this ends. */
    PIPE_CLOSED(141),
    USAGE(2),
    FAILED(1),
    BUSY(4),
    /** The reports are complete, and some rows are invalid or were given up. */
    PARTIAL(3),
    OK(0);

    private final int code;

    Exit(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }

    public Exit orWorse(Exit other) {
        return compareTo(other) <= 0 ? this : other;
    }
}
