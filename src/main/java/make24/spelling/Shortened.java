package make24.spelling;

/** Cuts long text in the middle, because a long response has its answer at the end, and a path its name. */
public final class Shortened {
    private static final int LONGEST_TEXT = 400;

    private Shortened() {}

    public static String to(int longest, String text) {
        if (text.codePointCount(0, text.length()) <= longest) {
            return text;
        }
        return text.substring(0, text.offsetByCodePoints(0, longest / 2))
                + " […] "
                + text.substring(text.offsetByCodePoints(text.length(), -longest / 2));
    }

    /** An answer, a value or a note. */
    public static String text(String text) {
        return to(LONGEST_TEXT, text);
    }
}
