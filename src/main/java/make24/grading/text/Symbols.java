package make24.grading.text;

import org.jspecify.annotations.Nullable;

/** The characters that people and models write for each token. */
public final class Symbols {
    private Symbols() {}

    /** The token that a character is by itself, if any. */
    static @Nullable TokenKind sign(char c) {
        return switch (c) {
            case '+', '➕' -> TokenKind.PLUS;
            case '-', '−', '–', '‐', '‑', '➖' -> TokenKind.MINUS;
            case '*', '×', '·', '⋅', '∙', '∗', '✕', '✖' -> TokenKind.TIMES;
            case '/', '÷', '∕', '⁄', '➗' -> TokenKind.DIVIDE;
            case '(', '[', '{', '【' -> TokenKind.OPEN;
            case ')', ']', '}', '】' -> TokenKind.CLOSE;
            case '=', '≈' -> TokenKind.EQUALS;
            case '^' -> TokenKind.POWER;
            case '⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹' -> TokenKind.SUPERSCRIPT;
            case '%' -> TokenKind.REMAINDER;
            case '!' -> TokenKind.FACTORIAL;
            case '√' -> TokenKind.ROOT;
            case '∛', '∜' -> TokenKind.HIGHER_ROOT;
            case ',', '、' -> TokenKind.COMMA;
            case ':' -> TokenKind.COLON;
            case ';', '—', '|', '…' -> TokenKind.PAUSE;
            case '.', '。' -> TokenKind.STOP;
            case '?' -> TokenKind.QUESTION;
            case '•' -> TokenKind.BULLET;
            default -> null;
        };
    }

    /** Whether a character only quotes, emphasises or aligns. */
    static boolean isMarkup(char c) {
        return switch (c) {
            case '$', '`', '"', '\'', '“', '”', '‘', '’', '「', '」', '_', '#' -> true;
            default -> false;
        };
    }

    /** The opening bracket of this bracket's pair. */
    static char shape(char bracket) {
        return switch (bracket) {
            case ')' -> '(';
            case ']' -> '[';
            case '}' -> '{';
            case '】' -> '【';
            default -> bracket;
        };
    }

    /** Whether a character is a letter of words. Greek letters and the likes of {@code ℯ} or {@code ⁿ} are mathematics. */
    static boolean isProse(char c) {
        boolean isGreek = c >= 'Α' && c <= 'ω';
        boolean isLetterlike = (c >= 'ʰ' && c <= 'ˤ') || (c >= 'ᴀ' && c <= 'ᶿ') || (c >= '⁰' && c <= '↏');
        return Character.isLetter(c) && !isGreek && !isLetterlike;
    }

    public static boolean isLetter(char c) {
        // One comparison serves both cases: the bit makes a capital small, and what lies below 'a' wraps around.
        return (char) ((c | 0x20) - 'a') <= 'z' - 'a';
    }
}
