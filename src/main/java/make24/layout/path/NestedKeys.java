package make24.layout.path;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import make24.table.Cells;
import make24.table.Excerpt;
import make24.table.NestedCells;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** The keys that the first rows of a file have inside their cells, at any depth. */
public final class NestedKeys {
    private static final int MOST_KEYS = 2_000;
    private static final int MOST_LISTED = 30;
    private static final int MOST_LEVELS = 100;
    private static final int LONGEST_PATH = 200;

    /**
     * One key.
     *
     * @param below the path from the column down to the key
     * @param inList whether the path goes through a list
     * @param isObject whether its value has keys of its own
     */
    public record Key(int column, String below, String name, boolean inList, boolean isObject) {}

    private final List<Key> keys = new ArrayList<>();

    private NestedKeys() {}

    /** The keys inside the first filled cell of each of these columns. */
    public static List<Key> of(List<Row> rows, List<Integer> columns) {
        NestedKeys found = new NestedKeys();
        for (int column : columns) {
            found.add(column, "", firstValue(rows, column), false, 0);
        }
        return List.copyOf(found.keys);
    }

    private static @Nullable Object firstValue(List<Row> rows, int column) {
        for (Row row : rows) {
            if (!Cells.isEmpty(row.cell(column))) {
                return row.cell(column);
            }
        }
        return null;
    }

    private void add(int column, String prefix, @Nullable Object cell, boolean inList, int level) {
        Object node = level < MOST_LEVELS ? NestedCells.open(cell) : null;
        if (node instanceof List<?> members && !members.isEmpty()) {
            add(column, prefix, members.get(0), true, level + 1);
        } else if (node instanceof Map<?, ?> object) {
            for (Map.Entry<?, ?> field : object.entrySet()) {
                if (keys.size() < MOST_KEYS) {
                    String name = String.valueOf(field.getKey());
                    Object value = NestedCells.open(field.getValue());
                    keys.add(new Key(column, prefix + name, name, inList, value instanceof Map<?, ?>));
                    add(column, prefix + name + ".", value, inList, level + 1);
                }
            }
        }
    }

    /** An object's keys, for a message. */
    public static String listed(Map<?, ?> object) {
        return listed(object.keySet());
    }

    public static String listed(Collection<?> names) {
        StringJoiner text = new StringJoiner(", ");
        Iterator<?> rest = names.iterator();
        for (int count = 0; rest.hasNext() && count < MOST_LISTED; count++) {
            // A path is only of use whole.
            String name = String.valueOf(rest.next());
            text.add(name.length() < LONGEST_PATH ? '"' + Excerpt.printable(name) + '"' : Excerpt.of(name));
        }
        return text + (rest.hasNext() ? ", ..." : "");
    }
}
