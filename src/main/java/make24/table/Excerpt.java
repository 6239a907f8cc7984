package make24.table;

/** Users' text inside a message. */
public final class Excerpt {
    private static final int LONGEST = 40;

    private Excerpt() {}

    /** The text in quotes, {@link #printable} and cut short. */
    public static String of(String text) {
        StringBuilder start = new StringBuilder();
        text.codePoints().limit(LONGEST).forEach(start::appendCodePoint);
        return '"' + printable(start.toString()) + (start.length() < text.length() ? "...\"" : "\"");
    }

    /** The text on one line, without characters that would steer a terminal. */
    public static String printable(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] = Character.isISOControl(characters[i]) ? ' ' : characters[i];
        }
        return new String(characters);
    }
}
