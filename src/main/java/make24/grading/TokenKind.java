package make24.grading;

import org.jspecify.annotations.Nullable;

/** The kinds of symbol in an answer. Forbidden operations are kinds too, to tell a cheat from gibberish. */
enum TokenKind {
    NUMBER,
    /** Digits that are no number as the puzzle writes them: they have a leading zero, or are too many. */
    ODD_NUMBER,
    PLUS,
    MINUS,
    TIMES,
    DIVIDE,
    /** LaTeX's {@code \frac}, before two groups. */
    FRACTION,
    OPEN,
    CLOSE,
    EQUALS,
    /** A quote, full stop or the like, which may stand at either end of an expression. */
    MARK,
    /** Markdown's bold at either end of an expression, and a power within it. */
    STARS("powers are not allowed"),
    POWER("powers are not allowed"),
    SUPERSCRIPT("powers are not allowed"),
    FLOOR_DIVIDE("floor division is not allowed"),
    REMAINDER("remainders are not allowed"),
    FACTORIAL("factorials are not allowed"),
    ROOT("roots are not allowed"),
    FUNCTION("functions are not allowed"),
    /** The comma between a function's arguments. */
    COMMA,
    DECIMAL("decimals are not allowed"),
    END;

    /** Why an answer may not use this; null if it may. */
    final @Nullable String objection;

    TokenKind() {
        this.objection = null;
    }

    TokenKind(String objection) {
        this.objection = objection;
    }

    boolean isDecoration() {
        return this == MARK || this == STARS;
    }

    boolean isNumeral() {
        return this == NUMBER || this == ODD_NUMBER || this == DECIMAL;
    }
}
