package make24.resume;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import make24.task.Result;
import make24.task.ResultCodec;
import org.jspecify.annotations.Nullable;

/**
 * Saves the results of slow rows in a journal, and gives them back to a rerun.
 *
 * <p>The rerun reads the input and writes the reports from the start, so writers and filters know nothing of this.
 * Nothing is saved in the first seconds of a run, so a short one pays nothing.
 */
public final class Checkpoints {
    /** Saving a row this slow costs under a hundredth of solving it. */
    private static final long SLOW_ROW_NANOS = 50_000;

    /** A quicker row takes no longer to solve again than to save and load. */
    private static final long QUICK_ROW_NANOS = 2_000;

    /** A journal starts with a hash of all the inputs. That pays once slow rows, or all but the quickest, have taken so long. */
    private static final long SLOW_WORK_NANOS = TimeUnit.SECONDS.toNanos(1);

    private static final long WORK_NANOS = TimeUnit.SECONDS.toNanos(8);

    /** The results of so many consecutive rows, after {@code start} others. A row with samples has several. */
    public record Saved(long start, int rows, List<Result> results) {}

    private final @Nullable Journal journal;
    private @Nullable Saved upcoming;
    private long savedUpTo;
    private long rowsOffered;
    private long slowWork;
    private long work;

    /** Without a journal nothing is saved. */
    public Checkpoints(@Nullable Journal journal) throws IOException {
        this.journal = journal;
        advance();
    }

    /** The next results that a killed run left. */
    public synchronized @Nullable Saved upcoming() {
        return upcoming;
    }

    public synchronized void advance() throws IOException {
        byte[] record = journal == null ? null : journal.next();
        upcoming = record == null ? null : decode(ByteBuffer.wrap(record));
        if (upcoming != null) {
            savedUpTo = upcoming.start() + upcoming.rows();
        }
    }

    /** Takes the results of all rows in input order, and keeps those that are new and worth it. */
    public synchronized void offer(int rows, List<Result> results, long nanos) throws IOException {
        Saved done = new Saved(rowsOffered, rows, results);
        rowsOffered += rows;
        long perRow = nanos / Math.max(1, results.size());
        slowWork += perRow > SLOW_ROW_NANOS ? nanos : 0;
        work += perRow > QUICK_ROW_NANOS ? nanos : 0;
        boolean worthKeeping = (perRow > SLOW_ROW_NANOS && slowWork > SLOW_WORK_NANOS)
                || (perRow > QUICK_ROW_NANOS && work > WORK_NANOS);
        if (journal != null && worthKeeping && done.start() >= savedUpTo) {
            journal.append(encode(done));
        }
    }

    private static byte[] encode(Saved done) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeLong(done.start());
        out.writeInt(done.rows());
        for (Result result : done.results()) {
            ResultCodec.write(result, out);
        }
        return bytes.toByteArray();
    }

    private static Saved decode(ByteBuffer in) {
        long start = in.getLong();
        int rows = in.getInt();
        List<Result> results = new ArrayList<>();
        while (in.hasRemaining()) {
            results.add(ResultCodec.read(in));
        }
        return new Saved(start, rows, results);
    }
}
