package make24.grading.text;

import org.jspecify.annotations.Nullable;

/** The kinds of symbol in a response. Forbidden operations are kinds too, to tell a cheat from gibberish. */
public enum TokenKind {
    NUMBER(Role.NUMERAL),
    /** Digits that are no number as the puzzle writes them: they have a leading zero, or are too many. */
    ODD_NUMBER(Role.NUMERAL),
    DECIMAL(Role.NUMERAL),
    PLUS(Role.INFIX),
    MINUS(Role.INFIX),
    TIMES(Role.INFIX),
    DIVIDE(Role.INFIX),
    /** LaTeX's {@code \frac}, before two groups. */
    FRACTION(Role.PREFIX),
    OPEN(Role.PREFIX),
    CLOSE(Role.POSTFIX),
    EQUALS(Role.OTHER_ARITHMETIC),
    POWER(Role.INFIX, "powers are not allowed"),
    SUPERSCRIPT(Role.POSTFIX, "powers are not allowed"),
    FLOOR_DIVIDE(Role.INFIX, "floor division is not allowed"),
    REMAINDER(Role.INFIX, "remainders are not allowed"),
    FACTORIAL(Role.POSTFIX, "factorials are not allowed"),
    ROOT(Role.PREFIX, "roots are not allowed"),
    HIGHER_ROOT(Role.PREFIX, "roots other than square roots are not allowed"),
    FUNCTION(Role.PREFIX, "functions are not allowed"),
    /** The comma between a function's arguments. */
    NEXT_ARGUMENT(Role.INFIX),
    /** A word or symbol that is tied into arithmetic, and makes it unreadable. */
    FOREIGN(Role.OTHER_ARITHMETIC),

    /** A word, or a phrase that has a {@link Cue}. */
    WORD(Role.PROSE),
    /** A letter that may be a card, until {@link Punctuation} decides. */
    CARD(Role.PROSE),
    /** An unknown sign, until {@link Punctuation} decides. */
    SYMBOL(Role.PROSE),
    /** What opens an item of a list. Its detail is the item's number, or 0. */
    BULLET(Role.PAUSE),
    COMMA(Role.PAUSE),
    COLON(Role.PAUSE),
    /** A semicolon, dash, arrow, or a bracket around prose. */
    PAUSE(Role.PAUSE),
    /** A full stop, or a tag. */
    STOP(Role.STOP),
    QUESTION(Role.STOP),
    /** One or more line ends. Its detail is their count. */
    BREAK(Role.STOP),
    /** What lies beyond the tokens, on either side. */
    END(Role.STOP);

    private enum Role {
        NUMERAL,
        PREFIX,
        INFIX,
        POSTFIX,
        OTHER_ARITHMETIC,
        PROSE,
        PAUSE,
        STOP
    }

    // These are asked several times for each token, and code that is not yet optimised pays for every comparison.
    private final boolean arithmetic;
    private final boolean numeral;
    private final boolean infix;
    private final boolean startsOperand;
    private final boolean endsOperand;
    private final boolean endsClause;
    private final boolean endsSentence;

    /** Why an answer may not use this, unless a classroom game allows it; null if every answer may. */
    public final @Nullable String objection;

    TokenKind(Role role) {
        this(role, null);
    }

    TokenKind(Role role, @Nullable String objection) {
        this.arithmetic = role.compareTo(Role.PROSE) < 0;
        this.numeral = role == Role.NUMERAL;
        this.infix = role == Role.INFIX;
        this.startsOperand = numeral || role == Role.PREFIX;
        this.endsOperand = numeral || role == Role.POSTFIX;
        this.endsSentence = role == Role.STOP;
        this.endsClause = endsSentence || role == Role.PAUSE;
        this.objection = objection;
    }

    public boolean isArithmetic() {
        return arithmetic;
    }

    public boolean isNumeral() {
        return numeral;
    }

    public boolean isInfix() {
        return infix;
    }

    public boolean startsOperand() {
        return startsOperand;
    }

    public boolean endsOperand() {
        return endsOperand;
    }

    public boolean endsClause() {
        return endsClause;
    }

    public boolean endsSentence() {
        return endsSentence;
    }
}
