package make24.table;

import java.util.IdentityHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers a function's results by identity, for keys that mostly repeat the last one. Bounded; for one thread. */
public final class Memo<K, V> {
    private static final int MOST_KEYS = 64;

    private final Function<K, V> function;
    private final int mostKeys;
    private final IdentityHashMap<K, V> known = new IdentityHashMap<>();
    private @Nullable K lastKey;
    private @Nullable V lastValue;

    public Memo(Function<K, V> function) {
        this(function, MOST_KEYS);
    }

    private Memo(Function<K, V> function, int mostKeys) {
        this.function = function;
        this.mostKeys = mostKeys;
    }

    /** For keys that are too large to keep, and that do not come back. */
    public static <K, V> Memo<K, V> ofLast(Function<K, V> function) {
        return new Memo<>(function, 1);
    }

    @SuppressWarnings("ReferenceEquality")
    public V get(K key) {
        V value = lastValue;
        if (value == null || key != lastKey) {
            if (known.size() == mostKeys) {
                known.clear();
            }
            value = known.computeIfAbsent(key, function);
            lastKey = key;
            lastValue = value;
        }
        return value;
    }
}
