package make24.table;

import org.jspecify.annotations.Nullable;

/** Opens cells that hold a list or an object as text. */
public final class NestedCells {
    private NestedCells() {}

    /** The list or map that the cell spells, in JSON or as Python prints it. Any other cell comes back as it is. */
    public static @Nullable Object open(@Nullable Object cell) {
        Object opened = (cell instanceof Json || cell instanceof String) && startsNested(cell.toString())
                ? LiteralParser.parse(cell.toString())
                : null;
        return opened != null ? opened : cell;
    }

    private static boolean startsNested(String text) {
        int at = 0;
        while (at < text.length() && text.charAt(at) <= ' ') {
            at++;
        }
        // A tuple counts only if it is of texts, since arithmetic starts with a bracket too.
        return text.startsWith("[", at)
                || text.startsWith("{", at)
                || text.startsWith("array(", at)
                || text.startsWith("('", at)
                || text.startsWith("(\"", at);
    }
}
