package make24.spelling;

/** The characters that stand for digits and spaces in text that people and models write. */
public final class Characters {
    private static final int FULL_WIDTH_OFFSET = '！' - '!';

    private Characters() {}

    /** Whether this is one of the ASCII digits. {@link #narrow} full-width ones first. */
    public static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** The ASCII character that a full-width one stands for, else the character itself. */
    public static char narrow(char c) {
        return c >= '！' && c <= '～' ? (char) (c - FULL_WIDTH_OFFSET) : c;
    }

    /** Narrows the first so many characters in place. */
    public static void narrow(char[] text, int length) {
        for (int i = 0; i < length; i++) {
            if (text[i] >= '！') {
                text[i] = narrow(text[i]);
            }
        }
    }

    /** Includes line ends, no-break spaces, and what is {@link #isInvisible invisible}. */
    public static boolean isSpace(char c) {
        return c < 0x80 ? Character.isWhitespace(c) : Character.isSpaceChar(c) || isInvisible(c);
    }

    /** The zero-width space, a byte-order mark, or the selector that follows an emoji. */
    public static boolean isInvisible(char c) {
        return c == 0x200B || c == 0xFEFF || c == 0xFE0F;
    }
}
