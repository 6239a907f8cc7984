package make24.layout.path;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import make24.table.Cells;
import make24.table.Columns;
import make24.table.Excerpt;
import make24.table.NestedCells;
import org.jspecify.annotations.Nullable;

/** A column, or a place inside its cells such as {@code reward_model.ground_truth.0}. Immutable. */
public final class FieldPath {
    /**
     * How far a path leads in one cell: to its end, or to a list that it goes through.
     *
     * @param keys those taken below the column
     * @param containers for each key, the list or map that has it
     * @param partsTaken how many of the path's parts that took
     */
    public record Stop(
            List<String> keys,
            List<Object> containers,
            @Nullable Object value,
            int partsTaken) {
        /** The whole cell with something else at this place. */
        @Nullable
        public Object replacedBy(@Nullable Object member) {
            Object replaced = member;
            for (int level = keys.size() - 1; level >= 0; level--) {
                if (containers.get(level) instanceof Map<?, ?> object) {
                    Map<Object, @Nullable Object> copy = new LinkedHashMap<>(object);
                    copy.put(keys.get(level), replaced);
                    replaced = copy;
                } else {
                    List<@Nullable Object> copy = new ArrayList<>((List<?>) containers.get(level));
                    copy.set(Integer.parseInt(keys.get(level)), replaced);
                    replaced = copy;
                }
            }
            return replaced;
        }

        private Stop under(String key, Object container) {
            keys.add(0, key);
            containers.add(0, container);
            return this;
        }
    }

    private final int column;
    private final String key;
    private final String label;

    /** What stands between the dots below the column. A key with dots of its own takes several. */
    private final List<String> parts;

    /** The path below the column is null for the column itself. */
    public FieldPath(Columns columns, int column, @Nullable String below) {
        String suffix = below == null ? "" : "." + below;
        String name = columns.names().get(column).strip();
        this.column = column;
        this.key = columns.keys().get(column) + suffix;
        this.label = Excerpt.printable((name.isEmpty() ? Integer.toString(column + 1) : name) + suffix);
        this.parts = below == null ? List.of() : List.of(below.split("\\.", -1));
    }

    public int column() {
        return column;
    }

    public boolean isNested() {
        return !parts.isEmpty();
    }

    /** The path as an option would spell it, such as {@code info.numbers}. */
    public String key() {
        return key;
    }

    /** The path as a message spells it. A nameless column goes by its position. */
    public String label() {
        return label;
    }

    /** The start of a note about this field. */
    public String where() {
        return "column " + label + ": ";
    }

    /** A path through a list gives a list. */
    @Nullable
    public Object valueIn(OpenedRow row) throws BadCell {
        return parts.isEmpty() ? row.row().cell(column) : valueBelow(row.opened(column), 0);
    }

    /** What the parts from this one on lead to. */
    @Nullable
    public Object valueBelow(@Nullable Object node, int part) throws BadCell {
        Stop stop = stopBelow(node, part);
        if (!goesOn(stop) || !(stop.value() instanceof List<?> members)) {
            return stop.value();
        }
        List<@Nullable Object> values = new ArrayList<>(members.size());
        for (Object member : members) {
            values.add(valueBelow(member, stop.partsTaken()));
        }
        return values;
    }

    /** Whether the row has the field, or in a list at least one member does. */
    boolean occursIn(OpenedRow row) {
        return occursBelow(row.opened(column), 0);
    }

    private boolean occursBelow(@Nullable Object node, int part) {
        Stop stop = walk(node, part);
        if (stop != null && goesOn(stop) && stop.value() instanceof List<?> members && !members.isEmpty()) {
            return members.stream().anyMatch(member -> occursBelow(member, stop.partsTaken()));
        }
        return stop != null;
    }

    public Stop stopIn(OpenedRow row) throws BadCell {
        return stopBelow(parts.isEmpty() ? row.row().cell(column) : row.opened(column), 0);
    }

    /** Whether the stop is a list that the path goes through. */
    public boolean goesOn(Stop stop) {
        return stop.partsTaken() < parts.size();
    }

    private Stop stopBelow(@Nullable Object node, int part) throws BadCell {
        Stop stop = walk(node, part);
        if (stop == null) {
            throw new BadCell("the row has no such field");
        }
        return stop;
    }

    private @Nullable Stop walk(@Nullable Object cell, int part) {
        if (part == parts.size()) {
            return new Stop(new ArrayList<>(), new ArrayList<>(), cell, part);
        }
        Object node = NestedCells.open(cell);
        if (node instanceof Map<?, ?> object) {
            for (int end = parts.size(); end > part; end--) {
                String name = end == part + 1 ? parts.get(part) : String.join(".", parts.subList(part, end));
                Stop stop = object.containsKey(name) ? walk(object.get(name), end) : null;
                if (stop != null) {
                    return stop.under(name, object);
                }
            }
            return null;
        }
        if (node instanceof List<?> members) {
            int place = ColumnFinder.digits(parts.get(part));
            if (place < 0) {
                return new Stop(new ArrayList<>(), new ArrayList<>(), members, part);
            }
            Stop stop = place < members.size() ? walk(members.get(place), part + 1) : null;
            return stop == null ? null : stop.under(parts.get(part), members);
        }
        // All that is inside an empty cell is empty.
        return Cells.isEmpty(node) ? walk(null, parts.size()) : null;
    }
}
