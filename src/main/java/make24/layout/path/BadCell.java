package make24.layout.path;

/** Why a cell cannot be read. Files may be full of them, so it has no stack trace. */
public final class BadCell extends Exception {
    private final String reason;

    public BadCell(String reason) {
        super(reason, null, false, false);
        this.reason = reason;
    }

    public String reason() {
        return reason;
    }
}
