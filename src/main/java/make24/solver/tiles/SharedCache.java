package make24.solver.tiles;

import java.util.concurrent.atomic.AtomicLongArray;
import org.jspecify.annotations.Nullable;

/**
 * Values by positive long keys, for all threads, in bounded memory: a full cache starts again empty. A look-up takes no
 * lock, boxes nothing, and seldom waits for memory, as the keys lie together.
 */
final class SharedCache<V> {
    private static final int SLOT_BITS = 14;
    private static final int SLOTS = 1 << SLOT_BITS;
    private static final int MOST_VALUES = SLOTS * 5 / 8;
    private static final int MOST_BYTES = 12 << 20;

    /** An open hash table. A value is stored before its key, so whoever sees the key sees the value. */
    private static final class Table {
        final AtomicLongArray keys = new AtomicLongArray(SLOTS);
        final @Nullable Object[] values = new Object[SLOTS];
        int size;
        int bytes;
    }

    private volatile Table table = new Table();

    @SuppressWarnings("unchecked") // Only put stores values.
    @Nullable
    V get(long key) {
        Table current = table;
        for (int slot = firstSlot(key); ; slot = (slot + 1) % SLOTS) {
            long held = current.keys.get(slot);
            if (held == key || held == 0) {
                return held == key ? (V) current.values[slot] : null;
            }
        }
    }

    /** The value never changes again. If the key has one already, that one stays. */
    synchronized void put(long key, V value, int bytes) {
        if (table.size == MOST_VALUES || table.bytes > MOST_BYTES) {
            table = new Table();
        }
        Table current = table;
        int slot = firstSlot(key);
        for (long held; (held = current.keys.get(slot)) != 0; slot = (slot + 1) % SLOTS) {
            if (held == key) {
                return;
            }
        }
        current.values[slot] = value;
        current.keys.set(slot, key);
        current.size++;
        current.bytes += bytes;
    }

    private static int firstSlot(long key) {
        return (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
    }
}
