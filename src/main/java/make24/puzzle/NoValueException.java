package make24.puzzle;

/** A power, root or factorial has no value that a puzzle can use. The message is for the user. */
public final class NoValueException extends ArithmeticException {
    private static final long serialVersionUID = 1;

    /** Why there is no value. */
    public enum Reason {
        /** There is no such real number, as for {@code 0 ^ -1}, {@code sqrt(-4)} or {@code .5!}. */
        UNDEFINED,
        /** The value is not a fraction, as for {@code sqrt(2)}. */
        IRRATIONAL,
        /** The value exists, but has too many digits to compute, as for {@code 9 ^ (9 ^ 9)}. */
        TOO_LARGE
    }

    private final Reason reason;

    NoValueException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    /** Why there is no value. */
    public Reason reason() {
        return reason;
    }

    /** A stack trace would take longer to make than the rest of an answer takes to grade. */
    @Override
    public synchronized Throwable fillInStackTrace() {
        return this;
    }
}
