package make24.grading.text;

import org.jspecify.annotations.Nullable;

/** What a word or phrase tells about the arithmetic near it. The spellings are in one resource for each language. */
public enum Cue {
    /** The token is no word. */
    NONE,
    /** A word that is not listed. A clause that has one is about something else. */
    UNKNOWN,
    /** A word that changes nothing, such as "the". */
    FILLER,
    IS,
    THEN,
    /** A word that opens a new clause. */
    BUT,

    /** A label that only an answer carries. */
    ANSWER,
    /** A weaker label, which working may carry too. */
    SOLUTION,
    /** Announces working that only explains an answer. */
    CHECK,
    /** Announces a new attempt. */
    HEADING,
    STEP,

    GOOD,
    TARGET,
    NUMBERS,
    MAKE,
    NOT,
    /** A negation that can also be a whole reply. */
    NO,
    CANNOT,
    /** Finds fault with a calculation before or after it. */
    BAD,
    /** A comparison other than "equals". */
    UNLIKE,
    /** Takes back what came before it. */
    RETRACTION,

    /** Says that there is no solution. */
    IMPOSSIBLE,
    /** Makes a guess or a condition of its sentence. */
    HEDGE,

    /** Does more arithmetic to the calculation before it. */
    EXTENSION,
    /** Does more arithmetic to the calculation after it. */
    PART_OF,
    YIELDS(TokenKind.EQUALS),
    ARROW(TokenKind.EQUALS),
    PLUS(TokenKind.PLUS),
    MINUS(TokenKind.MINUS),
    TIMES(TokenKind.TIMES),
    DIVIDE(TokenKind.DIVIDE),
    REMAINDER(TokenKind.REMAINDER),
    ROOT(TokenKind.ROOT),
    FUNCTION(TokenKind.FUNCTION);

    /** What the word stands for within arithmetic, if anything. */
    public final @Nullable TokenKind symbol;

    Cue() {
        this(null);
    }

    Cue(@Nullable TokenKind symbol) {
        this.symbol = symbol;
    }

    public boolean isLabel() {
        return this == ANSWER || this == SOLUTION;
    }

    public boolean isNegation() {
        return this == NOT || this == NO || this == CANNOT;
    }
}
