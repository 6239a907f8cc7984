package make24.table;

import java.util.List;
import java.util.Map;
import make24.spelling.Characters;
import org.jspecify.annotations.Nullable;

/**
 * What can be done with any cell. A cell is null, a {@link String}, a {@link Json}, a {@link TypedValue}, or a list or
 * an ordered map of cells.
 */
public final class Cells {
    private Cells() {}

    /** Whether the cell is a string or JSON text. Ask this first: on Java 17, finding that it is no list is slow. */
    public static boolean isText(@Nullable Object cell) {
        return cell instanceof String || cell instanceof Json;
    }

    /** A cell's text. It is empty for null, and JSON for a list or a map. */
    public static String text(@Nullable Object cell) {
        if (cell instanceof String text) {
            return text;
        }
        if (cell instanceof Json json) {
            return json.text();
        }
        if (cell instanceof List<?> || cell instanceof Map<?, ?>) {
            return JsonValues.compact(cell);
        }
        return cell == null ? "" : cell.toString();
    }

    /** Whether the cell is null, blank or Python's NaN. */
    public static boolean isEmpty(@Nullable Object cell) {
        if (cell == null || (!isText(cell) && (cell instanceof List<?> || cell instanceof Map<?, ?>))) {
            return cell == null;
        }
        String text = cell.toString();
        // Cleaning a long response to find that it is not empty would take longer than grading it.
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (Characters.isDigit(c) || Character.isLetter(c)) {
                return cell instanceof Json && text.equals("NaN");
            }
        }
        return clean(text).isEmpty();
    }

    /** The text without padding, typographic characters, or the apostrophe that marks text in a spreadsheet. */
    public static String clean(String cell) {
        String text = cell;
        for (int at = 0; at < cell.length(); at++) {
            if (cell.charAt(at) > '~') {
                text = toAscii(cell);
                break;
            }
        }
        text = text.strip();
        return text.startsWith("'") && text.indexOf('\'', 1) < 0
                ? text.substring(1).strip()
                : text;
    }

    private static String toAscii(String text) {
        StringBuilder ascii = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char c = Characters.narrow(text.charAt(at));
            if (c == '−' || c == '–') {
                ascii.append('-');
            } else if (c == '、') {
                ascii.append(',');
            } else if (!Characters.isInvisible(c)) {
                ascii.append(Characters.isSpace(c) ? ' ' : c);
            }
        }
        return ascii.toString();
    }
}
