package make24.generator;

/** Fewer puzzles qualify, or could be found, than were asked for. The message is for the user. */
public final class TooFewPuzzles extends RuntimeException {
    private final boolean foundSome;

    TooFewPuzzles(String message, boolean foundSome) {
        super(message);
        this.foundSome = foundSome;
    }

    /** Whether any were found, so that a lower count may do. */
    public boolean foundSome() {
        return foundSome;
    }
}
