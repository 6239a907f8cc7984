package make24.table;

import java.util.List;
import java.util.Map;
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

    /** Empty for null, and JSON for a list or a map. */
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
}
