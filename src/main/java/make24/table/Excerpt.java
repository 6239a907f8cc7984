package make24.table;

/** Users' text inside a message. */
public final class Excerpt {
    private static final int LONGEST = 40;

    private Excerpt() {}

    /** The text in quotes: on one line, cut short, and without characters that would steer a terminal. */
    public static String of(String text) {
        StringBuilder excerpt = new StringBuilder("\"");
        text.codePoints().limit(LONGEST).forEach(c -> excerpt.appendCodePoint(Character.isISOControl(c) ? ' ' : c));
        return excerpt.append(excerpt.length() <= text.length() ? "...\"" : "\"")
                .toString();
    }
}
