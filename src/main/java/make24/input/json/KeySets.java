package make24.input.json;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import make24.input.shared.Line;
import make24.input.shared.LineJudge;
import make24.table.Columns;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** The columns of a file's JSON records. Records with the same keys get the same instance, on any thread. */
final class KeySets {
    private static final int MOST_REMEMBERED = 64;

    private final Map<List<String>, Columns> named = new ConcurrentHashMap<>();
    private final Map<Integer, Columns> headerless = new ConcurrentHashMap<>();
    /** Set by the first record, before any other thread starts. */
    private @Nullable Columns first;
    /** The names of the cells of arrays, if the file gives them. Only a reader that uses one thread changes them later. */
    private @Nullable Columns ofArrays;

    Columns named(List<String> keys) {
        if (first != null && !first.isHeaderless() && first.names().equals(keys)) {
            return first;
        }
        Columns columns = named.get(keys);
        return columns != null ? columns : remember(named, List.copyOf(keys), Columns.named(keys));
    }

    Columns nameArrays(List<String> names) {
        ofArrays = Columns.named(names);
        return ofArrays;
    }

    /** If the first record is an array of names, it names the later arrays, and the result is not null. */
    @Nullable
    Columns takeAsHeader(Row record, @Nullable Boolean told, LineJudge judge) {
        if (!record.columns().isHeaderless() || record.width() < 2 || Boolean.FALSE.equals(told)) {
            return null;
        }
        List<String> cells = new Line(record.line(), record.cells()).cells();
        return told != null || judge.kindOf(cells).namesColumns() ? nameArrays(cells) : null;
    }

    /** For an array or a lone value. One that is shorter than the names, or than the first, shares those columns. */
    Columns ofArray(int cells) {
        if (ofArrays != null && ofArrays.size() >= cells) {
            return ofArrays;
        }
        if (first != null && first.isHeaderless() && first.size() >= cells) {
            return first;
        }
        Columns columns = headerless.get(cells);
        return columns != null ? columns : remember(headerless, cells, Columns.headerless(Math.max(1, cells)));
    }

    private <K> Columns remember(Map<K, Columns> known, K key, Columns columns) {
        if (first == null) {
            first = columns;
        }
        if (known.size() >= MOST_REMEMBERED) {
            known.clear();
        }
        known.put(key, columns);
        return columns;
    }
}
