package make24.solver.tiles;

import org.jspecify.annotations.Nullable;

/** A map from positive longs. It boxes nothing, and its keys lie together, so a look-up seldom waits for memory. */
final class LongMap<V> {
    private long[] keys = new long[64];
    private @Nullable Object[] values = new Object[keys.length];
    private int size;

    @SuppressWarnings("unchecked") // Only put stores values.
    @Nullable
    V get(long key) {
        return (V) values[slot(key)];
    }

    /** The key is new. */
    void put(long key, V value) {
        if (++size > keys.length / 2) {
            long[] oldKeys = keys;
            @Nullable Object[] oldValues = values;
            keys = new long[2 * oldKeys.length];
            values = new Object[keys.length];
            for (int i = 0; i < oldKeys.length; i++) {
                store(oldKeys[i], oldValues[i]);
            }
        }
        store(key, value);
    }

    private void store(long key, @Nullable Object value) {
        int slot = slot(key);
        keys[slot] = key;
        values[slot] = value;
    }

    /** The slot that holds the key, or the free one where it belongs. */
    private int slot(long key) {
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> 40) & (keys.length - 1);
        while (keys[slot] != key && keys[slot] != 0) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }
}
