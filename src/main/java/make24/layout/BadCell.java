package make24.layout;

/** Why a cell cannot be read. Files may be full of them, so it has no stack trace. */
final class BadCell extends Exception {
    private final String reason;

    BadCell(String reason) {
        super(reason, null, false, false);
        this.reason = reason;
    }

    String reason() {
        return reason;
    }
}
