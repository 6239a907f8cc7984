package make24.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The columns of a row. Rows with the same columns share one instance, so caches may compare by identity. */
public final class Columns {
    private final List<String> names;
    private final List<String> keys;
    private final boolean headerless;
    private final boolean flat;
    private final @Nullable ColumnTypes types;

    private Columns(List<String> names, boolean headerless, boolean flat, @Nullable ColumnTypes types) {
        this.flat = flat;
        this.types = types;
        this.names = List.copyOf(names);
        this.headerless = headerless;
        // Given names come first, so that a made-up key never takes one of them.
        Names taken = new Names(names);
        Set<String> seen = new HashSet<>();
        List<String> unique = new ArrayList<>();
        for (String name : names) {
            if (name.isEmpty()) {
                unique.add(taken.claim("column" + (unique.size() + 1)));
            } else {
                unique.add(seen.add(name) ? name : taken.claim(name));
            }
        }
        this.keys = List.copyOf(unique);
    }

    public static Columns named(List<String> names) {
        return new Columns(names, false, false, null);
    }

    public static Columns typed(List<String> names, ColumnTypes types) {
        return new Columns(names, false, false, types);
    }

    public static Columns headerless(int count) {
        return new Columns(Collections.nCopies(count, ""), true, false, null);
    }

    /** These columns, as those of a CSV file or a sheet. */
    public Columns asFlat() {
        return new Columns(names, headerless, true, types);
    }

    /** Whether cells cannot nest, so that a list or an object can only stand in one as text. */
    public boolean isFlat() {
        return flat;
    }

    /** These columns and nameless ones after them. */
    public Columns widenedTo(int count) {
        List<String> wider = new ArrayList<>(names);
        wider.addAll(Collections.nCopies(count - size(), ""));
        return new Columns(wider, headerless, flat, types);
    }

    /** These columns and one more, under the first free form of the name. The types do not cover it. */
    public Columns plus(String name) {
        List<String> wider = new ArrayList<>(headerless ? keys : names);
        wider.add(new Names(keys).claim(name));
        return new Columns(wider, false, flat, types);
    }

    /** The same for a column of whole numbers, or else of text, that the types cover. */
    public Columns plus(String name, boolean isWhole) {
        Columns wider = plus(name);
        return types == null
                ? wider
                : new Columns(wider.names, false, flat, types.plus(wider.keys.get(size()), isWhole));
    }

    /** The first of these columns, up to this count. */
    public Columns first(int count) {
        return count == size() ? this : new Columns(names.subList(0, count), headerless, flat, types);
    }

    /** The columns' types; null unless the file declares them. */
    public @Nullable ColumnTypes types() {
        return types;
    }

    /** The names as the file has them: some may be empty or repeated. */
    public List<String> names() {
        return names;
    }

    /** A different, non-empty name for each column. */
    public List<String> keys() {
        return keys;
    }

    public boolean isHeaderless() {
        return headerless;
    }

    public int size() {
        return names.size();
    }
}
