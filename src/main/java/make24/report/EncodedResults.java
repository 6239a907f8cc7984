package make24.report;

import make24.task.Result;
import org.jspecify.annotations.Nullable;

/** The bytes that an encoder made of results that recur, so that it makes them once. For one thread. */
public final class EncodedResults {
    private static final int SLOTS = 1 << 14;

    private final @Nullable Result[] results = new Result[SLOTS];
    private final byte[] @Nullable [] encodings = new byte[SLOTS][];

    @SuppressWarnings("ReferenceEquality")
    public byte @Nullable [] get(Result result) {
        int slot = result.recurrence() & (SLOTS - 1);
        return results[slot] == result ? encodings[slot] : null;
    }

    public static boolean isWorthKeeping(Result result) {
        return result.recurrence() != Result.ONCE;
    }

    public void keep(Result result, byte[] bytes) {
        int slot = result.recurrence() & (SLOTS - 1);
        results[slot] = result;
        encodings[slot] = bytes;
    }
}
