package make24.task;

import java.util.Arrays;
import java.util.function.Function;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * Results of puzzles that repeat, for one thread.
 *
 * <p>Rows stream through the processor's cache and push this one out, so each pointer followed costs as much as reading
 * a row. Hence flat arrays, and keys that hold a small puzzle whole. A result is kept only when its puzzle comes a
 * second time: in a file without repeats, nothing survives a garbage collection.
 */
final class ResultCache {
    private static final int SLOT_BITS = 15;
    private static final long FREE = 0;

    /** If the table fills with fewer repeats than this, looking costs more than it saves, and stops for a while. */
    private static final int FEWEST_REPEATS = 100;

    private static final int ROWS_OF_REST = 200_000;

    private static final int BITS_FOR_NUMBERS = 40;
    private static final int BITS_FOR_TARGET = 19;
    private static final int MOST_NUMBERS_IN_KEY = (1 << (Long.SIZE - 1 - BITS_FOR_TARGET - BITS_FOR_NUMBERS)) - 1;

    private final Function<Puzzle, Result> compute;
    private final int capacity;
    private final long[] keys = new long[1 << SLOT_BITS];
    private final @Nullable Result[] results = new Result[keys.length];
    /** To compare with, where a key is only a hash. */
    private final @Nullable Puzzle[] puzzles = new Puzzle[keys.length];

    private int seen;
    private long repeats;
    private int stored;
    private int resting;

    /** All puzzles must have the same game. */
    ResultCache(Function<Puzzle, Result> compute, int capacity) {
        this.compute = compute;
        this.capacity = capacity;
    }

    Result get(Puzzle puzzle) {
        if (resting > 0) {
            resting--;
            return compute.apply(puzzle);
        }
        long key = key(puzzle);
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
        while (keys[slot] != key) {
            if (keys[slot] == FREE) {
                keys[slot] = key;
                if (++seen > keys.length / 2) {
                    resting = repeats < FEWEST_REPEATS ? ROWS_OF_REST : 0;
                    clear();
                }
                return compute.apply(puzzle);
            }
            slot = (slot + 1) & (keys.length - 1);
        }
        repeats++;
        Result result = results[slot];
        return result != null && (key > 0 || puzzle.equals(puzzles[slot])) ? result : store(slot, puzzle);
    }

    private Result store(int slot, Puzzle puzzle) {
        Result result = compute.apply(puzzle).recurringAs(stored + 1);
        results[slot] = result;
        puzzles[slot] = puzzle;
        if (++stored > capacity) {
            clear();
        }
        return result;
    }

    private void clear() {
        Arrays.fill(keys, FREE);
        Arrays.fill(results, null);
        Arrays.fill(puzzles, null);
        seen = 0;
        repeats = 0;
        stored = 0;
    }

    /** Positive if it is the whole puzzle: its size, its target and its numbers side by side. Else a negative hash. */
    private static long key(Puzzle puzzle) {
        int width = BITS_FOR_NUMBERS / puzzle.size();
        if (!puzzle.isWhole()
                || puzzle.classroom().inOrder()
                || puzzle.size() > MOST_NUMBERS_IN_KEY
                || puzzle.hasNegative()
                || puzzle.number(puzzle.size() - 1) >> width != 0
                || puzzle.target() >> BITS_FOR_TARGET != 0) {
            return Long.MIN_VALUE | puzzle.hashCode();
        }
        long numbers = 0;
        for (int i = 0; i < puzzle.size(); i++) {
            numbers = (numbers << width) | puzzle.number(i);
        }
        return ((((long) puzzle.size() << BITS_FOR_TARGET) | puzzle.target()) << BITS_FOR_NUMBERS) | numbers;
    }
}
