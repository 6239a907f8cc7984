package make24.layout.path;

/** The columns do not say where the puzzle is. The message names the option that does. */
public final class LayoutException extends Exception {
    private final String reason;

    public LayoutException(String reason) {
        super(reason, null, false, false);
        this.reason = reason;
    }

    public String reason() {
        return reason;
    }
}
