package make24.resume;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import make24.table.Json;
import make24.task.Result;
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

    private static final long SLOW_ROW_GRACE_NANOS = TimeUnit.SECONDS.toNanos(1);
    /** A quicker row takes no longer to solve again than to save and load. */
    private static final long QUICK_ROW_NANOS = 2_000;

    private static final long QUICK_ROW_GRACE_NANOS = TimeUnit.SECONDS.toNanos(8);

    private static final byte NULL = 0;
    private static final byte TEXT = 1;
    private static final byte NUMBER = 2;
    private static final byte LIST = 3;

    /** The results of consecutive rows, after {@code start} others. */
    public record Saved(long start, List<Result> results) {}

    private final @Nullable Journal journal;
    private final long began = System.nanoTime();
    private @Nullable Saved upcoming;
    private long savedUpTo;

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
            savedUpTo = upcoming.start() + upcoming.results().size();
        }
    }

    /** Takes results in input order, and keeps those that are new and worth it. */
    public synchronized void offer(long start, List<Result> results, long nanos) throws IOException {
        long perRow = nanos / results.size();
        long grace = perRow > SLOW_ROW_NANOS ? SLOW_ROW_GRACE_NANOS : QUICK_ROW_GRACE_NANOS;
        boolean worthKeeping = perRow > QUICK_ROW_NANOS && System.nanoTime() - began > grace;
        if (journal != null && worthKeeping && start >= savedUpTo) {
            journal.append(encode(start, results));
        }
    }

    private static byte[] encode(long start, List<Result> results) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeLong(start);
        for (Result result : results) {
            write(out, result.label());
            write(out, result.fields());
            write(out, result.note());
        }
        return bytes.toByteArray();
    }

    private static void write(DataOutputStream out, @Nullable Object value) throws IOException {
        if (value == null) {
            out.writeByte(NULL);
        } else if (value instanceof List<?> items) {
            out.writeByte(LIST);
            out.writeInt(items.size());
            for (Object item : items) {
                write(out, item);
            }
        } else {
            byte[] text = value.toString().getBytes(StandardCharsets.UTF_8);
            out.writeByte(value instanceof Json ? NUMBER : TEXT);
            out.writeInt(text.length);
            out.write(text);
        }
    }

    private static Saved decode(ByteBuffer in) {
        long start = in.getLong();
        List<Result> results = new ArrayList<>();
        while (in.hasRemaining()) {
            String label = String.valueOf(read(in));
            List<@Nullable Object> fields = readList(in.position(in.position() + 1));
            results.add(new Result(label, fields, (String) read(in)));
        }
        return new Saved(start, results);
    }

    private static @Nullable Object read(ByteBuffer in) {
        return switch (in.get()) {
            case LIST -> readList(in);
            case TEXT -> readText(in);
            case NUMBER -> new Json(readText(in));
            default -> null;
        };
    }

    private static List<@Nullable Object> readList(ByteBuffer in) {
        List<@Nullable Object> items = new ArrayList<>();
        for (int count = in.getInt(); count > 0; count--) {
            items.add(read(in));
        }
        return items;
    }

    private static String readText(ByteBuffer in) {
        byte[] text = new byte[in.getInt()];
        in.get(text);
        return new String(text, StandardCharsets.UTF_8);
    }
}
