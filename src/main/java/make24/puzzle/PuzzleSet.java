package make24.puzzle;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An exact set of puzzles that takes about 15 bytes for a usual one, and 40 for six numbers near the limit.
 *
 * <p>A puzzle is kept as a key of bytes: its size, its game, its target, then its numbers, each in as few bytes as it
 * needs. Whole numbers that may be in any order are kept as the gaps between them.
 * Keys are spread over many small hash tables, so growing never holds two
 * copies of much, and no array is large enough to trouble the garbage collector.
 *
 * <p>Any number of threads may call {@link #contains} while none calls {@link #add}.
 */
public final class PuzzleSet {
    private static final int SHARD_BITS = 12;
    private static final int MAX_BYTES_PER_VALUE = 9;
    private static final int RULE_SETS = Rules.values().length;
    private static final int OPERATOR_SETS = Operators.values().length;

    private final @Nullable Shard[] shards = new Shard[1 << SHARD_BITS];
    private long size;

    /** An empty set. */
    public PuzzleSet() {}

    /** Adds the puzzle, and says whether it was new. */
    public boolean add(Puzzle puzzle) {
        byte[] key = key(puzzle);
        long hash = hash(key, 0, length(key, 0));
        Shard shard = shards[shardIndex(hash)];
        if (shard == null) {
            shard = new Shard();
            shards[shardIndex(hash)] = shard;
        }
        boolean added = shard.add(key, hash);
        if (added) {
            size++;
        }
        return added;
    }

    /** Whether an equal puzzle was added. */
    public boolean contains(Puzzle puzzle) {
        if (size == 0) {
            return false;
        }
        byte[] key = key(puzzle);
        long hash = hash(key, 0, length(key, 0));
        Shard shard = shards[shardIndex(hash)];
        return shard != null && shard.contains(key, hash);
    }

    /** How many different puzzles were added. */
    public long size() {
        return size;
    }

    /** The puzzle's key, followed by padding. */
    @SuppressWarnings("EnumOrdinal") // Keys never leave the process.
    private static byte[] key(Puzzle puzzle) {
        byte[] key = new byte[1 + MAX_BYTES_PER_VALUE * (puzzle.size() + 2)];
        key[0] = (byte) puzzle.size();
        int game = (bits(puzzle.classroom()) * RULE_SETS + puzzle.rules().ordinal()) * OPERATOR_SETS
                + puzzle.operators().ordinal();
        int end = write(key, 1, 2L * game + (puzzle.isWhole() ? 0 : 1));
        if (puzzle.classroom().inOrder()) {
            end = write(key, end, unsigned(puzzle.target()));
            for (int number : puzzle.numbersAsPlayed()) {
                end = write(key, end, number);
            }
        } else if (puzzle.isWhole()) {
            end = write(key, end, unsigned(puzzle.target()));
            end = write(key, end, unsigned(puzzle.number(0)));
            for (int i = 1; i < puzzle.size(); i++) {
                end = write(key, end, (long) puzzle.number(i) - puzzle.number(i - 1));
            }
        } else {
            end = write(key, end, packed(puzzle.exactTarget()));
            for (int i = 0; i < puzzle.size(); i++) {
                end = write(key, end, packed(puzzle.exactNumber(i)));
            }
        }
        return key;
    }

    @SuppressWarnings("EnumOrdinal") // Keys never leave the process.
    private static int bits(Classroom classroom) {
        if (!classroom.isPlayed()) {
            return 0;
        }
        int bits = classroom.inOrder() ? 1 : 0;
        for (Allowance allowance : classroom.allowed()) {
            bits |= 2 << allowance.ordinal();
        }
        return bits;
    }

    private static long packed(Fraction value) {
        return unsigned(value.numerator().longValue()) * Puzzle.MAX_MAGNITUDE
                + value.denominator().longValue();
    }

    /** Moves the sign to the lowest bit, so that small negative values stay short. */
    private static long unsigned(long value) {
        return (value << 1) ^ (value >> 63);
    }

    /** Seven bits a byte; the top bit says that more follow. Returns the position after the value. */
    private static int write(byte[] key, int start, long value) {
        int at = start;
        long rest = value;
        for (; rest >= 0x80; rest >>>= 7) {
            key[at++] = (byte) (rest | 0x80);
        }
        key[at] = (byte) rest;
        return at + 1;
    }

    private static int length(byte[] keys, int start) {
        int end = start + 1;
        for (int values = keys[start] + 2; values > 0; end++) {
            values -= keys[end] >= 0 ? 1 : 0;
        }
        return end - start;
    }

    private static long hash(byte[] keys, int start, int length) {
        long hash = 0;
        for (int i = start; i < start + length; i++) {
            hash = (hash + keys[i]) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        return hash;
    }

    private static int shardIndex(long hash) {
        return (int) (hash >>> (Long.SIZE - SHARD_BITS));
    }

    /** Keys laid end to end, and an open-addressed table of where each starts. */
    private static final class Shard {
        /** A slot holds a key's position above a few bits of its hash, which spare most comparisons. */
        private static final int TAG_BITS = 7;

        private static final int TAG_MASK = (1 << TAG_BITS) - 1;
        private static final int EMPTY = 0;

        private byte[] keys = new byte[32];
        private int[] slots = new int[8];
        private int count;
        /** Position 0 stays unused, so that no entry equals {@link #EMPTY}. */
        private int end = 1;

        boolean contains(byte[] key, long hash) {
            return slots[find(key, 0, length(key, 0), hash)] != EMPTY;
        }

        boolean add(byte[] key, long hash) {
            int length = length(key, 0);
            int slot = find(key, 0, length, hash);
            if (slots[slot] != EMPTY) {
                return false;
            }
            if (end + length > keys.length) {
                keys = Arrays.copyOf(keys, end + length + end / 8);
            }
            System.arraycopy(key, 0, keys, end, length);
            slots[slot] = entry(end, hash);
            end += length;
            if (++count > slots.length / 4 * 3) {
                growSlots();
            }
            return true;
        }

        private void growSlots() {
            slots = new int[2 * slots.length];
            for (int start = 1; start < end; ) {
                int length = length(keys, start);
                long hash = hash(keys, start, length);
                slots[find(keys, start, length, hash)] = entry(start, hash);
                start += length;
            }
        }

        /** The slot that holds the key, or the empty one where it belongs. No key is the start of another. */
        private int find(byte[] source, int start, int length, long hash) {
            int mask = slots.length - 1;
            for (int slot = (int) (hash >>> TAG_BITS) & mask; ; slot = (slot + 1) & mask) {
                int entry = slots[slot];
                int at = entry >>> TAG_BITS;
                if (entry == EMPTY
                        || (((entry ^ hash) & TAG_MASK) == 0
                                && Arrays.equals(
                                        keys, at, Math.min(at + length, end), source, start, start + length))) {
                    return slot;
                }
            }
        }

        private static int entry(int position, long hash) {
            return Math.multiplyExact(position, 1 << TAG_BITS) | ((int) hash & TAG_MASK);
        }
    }
}
