package make24.puzzle;

/** What the letters of playing cards are worth. {@code A} is always 1 and {@code T} always 10. */
public enum Cards {
    /** {@code J}, {@code Q} and {@code K} are 11, 12 and 13. */
    RANKS,
    /** {@code J}, {@code Q} and {@code K} are 10. */
    FACES_TEN;

    /** What a letter in either case is worth, or 0 if it is no card. */
    public int value(char letter) {
        int rank = switch (letter) {
            case 'A', 'a' -> 1;
            case 'T', 't' -> 10;
            case 'J', 'j' -> 11;
            case 'Q', 'q' -> 12;
            case 'K', 'k' -> 13;
            default -> 0;
        };
        return this == FACES_TEN ? Math.min(rank, 10) : rank;
    }
}
