package make24.table;

import java.util.IdentityHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers a function's results by identity, for keys that mostly repeat the last one. Bounded; for one thread. */
public final class Memo<K, V> {
    private static final int MOST_KEYS = 64;

    private final Function<K, V> function;
    private final IdentityHashMap<K, V> known = new IdentityHashMap<>();
    private @Nullable K lastKey;
    private @Nullable V lastValue;

    public Memo(Function<K, V> function) {
        this.function = function;
    }

    @SuppressWarnings("ReferenceEquality")
    public V get(K key) {
        V value = lastValue;
        if (value == null || key != lastKey) {
            if (known.size() == MOST_KEYS) {
                known.clear();
            }
            value = known.computeIfAbsent(key, function);
            lastKey = key;
            lastValue = value;
        }
        return value;
    }
}
