package make24.generator;

/** Fewer puzzles qualify, or could be found, than were asked for. The message is for the user. */
public final class TooFewPuzzles extends RuntimeException {
    TooFewPuzzles(String message) {
        super(message);
    }
}
