package make24.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a list or an object that stands in a cell: as JSON, or as pandas saves one in CSV. That is Python's spelling,
 * where NumPy leaves out commas and wraps values, as in {@code {'a': array([1, 2]), 'b': None}}. No JSON library reads it.
 */
final class LiteralParser {
    private static final Pattern NUMBER = Pattern.compile("-?(?:0|[1-9][0-9]*+)(?:\\.[0-9]++)?(?:[eE][+-]?[0-9]++)?");
    private static final int MOST_LEVELS = 100;

    private static final String ESCAPES = "nrtbf";
    private static final String ESCAPED = "\n\r\t\b\f";

    private static final class Malformed extends Exception {
        Malformed() {
            super(null, null, false, false);
        }
    }

    private final String text;
    private int at;

    private LiteralParser(String text) {
        this.text = text;
    }

    /** Null unless the whole text is one value. */
    static @Nullable Object parse(String text) {
        LiteralParser parser = new LiteralParser(text);
        try {
            Object value = parser.value(0);
            parser.peek();
            return parser.at == text.length() ? value : null;
        } catch (Malformed e) {
            return null;
        }
    }

    private @Nullable Object value(int depth) throws Malformed {
        require(depth <= MOST_LEVELS);
        return switch (peek()) {
            case '[' -> list(']', depth);
            case '(' -> list(')', depth);
            case '{' -> object(depth);
            case '"', '\'' -> string();
            default -> word(depth);
        };
    }

    private List<@Nullable Object> list(char closing, int depth) throws Malformed {
        List<@Nullable Object> members = new ArrayList<>();
        for (at++; !accept(closing); accept(',')) {
            members.add(value(depth + 1));
        }
        return members;
    }

    private Map<String, @Nullable Object> object(int depth) throws Malformed {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        for (at++; !accept('}'); accept(',')) {
            String key = Cells.text(value(depth + 1));
            require(accept(':'));
            members.put(key, value(depth + 1));
        }
        return members;
    }

    private String string() throws Malformed {
        char quote = text.charAt(at++);
        StringBuilder escaped = null;
        for (int from = at; at < text.length(); ) {
            char c = text.charAt(at++);
            if (c == quote) {
                return escaped == null
                        ? text.substring(from, at - 1)
                        : escaped.append(text, from, at - 1).toString();
            }
            if (c == '\\') {
                escaped = escaped == null ? new StringBuilder() : escaped;
                escaped.append(text, from, at - 1).appendCodePoint(escape());
                from = at;
            }
        }
        throw new Malformed();
    }

    private int escape() throws Malformed {
        require(at < text.length());
        char c = text.charAt(at++);
        int digits = c == 'x' ? 2 : c == 'u' ? 4 : c == 'U' ? 8 : 0;
        if (digits == 0) {
            int known = ESCAPES.indexOf(c);
            require(known >= 0 || "\\/'\"".indexOf(c) >= 0);
            return known < 0 ? c : ESCAPED.charAt(known);
        }
        int point = 0;
        for (; digits > 0; digits--) {
            require(at < text.length() && Character.digit(text.charAt(at), 16) >= 0);
            point = 16 * point + Character.digit(text.charAt(at++), 16);
        }
        require(Character.isValidCodePoint(point));
        return point;
    }

    private @Nullable Object word(int depth) throws Malformed {
        int from = at;
        while (at < text.length() && text.charAt(at) > ' ' && ",:()[]{}'\"".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        String word = text.substring(from, at);
        if ((word.startsWith("np.") || word.equals("array") || word.equals("list")) && accept('(')) {
            Object wrapped = value(depth + 1);
            // What follows is a dtype.
            at = text.indexOf(')', at) + 1;
            require(at > 0);
            return wrapped;
        }
        return switch (word) {
            case "null", "None", "NaN", "nan", "Infinity", "-Infinity", "inf", "-inf" -> null;
            case "true", "True", "np.True_" -> new Json("true");
            case "false", "False", "np.False_" -> new Json("false");
            default -> number(word);
        };
    }

    private static Json number(String word) throws Malformed {
        // NumPy writes "8." for 8.0.
        String number = word.contains(".e") ? word.replace(".e", ".0e") : word.endsWith(".") ? word + "0" : word;
        require(NUMBER.matcher(number).matches());
        return new Json(number);
    }

    private boolean accept(char c) {
        boolean found = peek() == c;
        at += found ? 1 : 0;
        return found;
    }

    /** The next character that is not a space, or NUL at the end. */
    private char peek() {
        while (at < text.length() && text.charAt(at) <= ' ') {
            at++;
        }
        return at < text.length() ? text.charAt(at) : '\0';
    }

    private static void require(boolean holds) throws Malformed {
        if (!holds) {
            throw new Malformed();
        }
    }
}
