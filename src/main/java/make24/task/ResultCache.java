package make24.task;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import make24.puzzle.Puzzle;
import make24.table.Result;

/**
 * Results of puzzles that repeat, for one thread.
 *
 * <p>A result is kept only when its puzzle comes a second time. A file without repeats then costs two array accesses a
 * row, and nothing survives a garbage collection.
 */
final class ResultCache {
    private static final int RECENT_HASHES = 1 << 15;

    private final Function<Puzzle, Result> compute;
    private final int capacity;
    private final int[] recent = new int[RECENT_HASHES];
    private final Map<Puzzle, Result> results = new HashMap<>();

    ResultCache(Function<Puzzle, Result> compute, int capacity) {
        this.compute = compute;
        this.capacity = capacity;
    }

    Result get(Puzzle puzzle) {
        int hash = puzzle.hashCode();
        int pair = hash & (RECENT_HASHES - 2);
        if (recent[pair] != hash && recent[pair + 1] != hash) {
            recent[pair + 1] = recent[pair];
            recent[pair] = hash;
            return compute.apply(puzzle);
        }
        Result result = results.get(puzzle);
        if (result == null) {
            if (results.size() == capacity) {
                results.clear();
            }
            result = compute.apply(puzzle);
            results.put(puzzle, result);
        }
        return result;
    }
}
