package make24.job;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RecursiveAction;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import make24.report.Report;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/**
 * The ordered parallel stage. The calling thread reads chunks and writes finished ones in input order; a ForkJoin pool
 * does everything between. With one thread there is no pool, and the caller does that too.
 *
 * <p>The chunks in flight are bounded in number and in bytes, so memory does not depend on the input's length. A row
 * takes from under a microsecond to seconds, so each chunk is sized by how long the last one took, and one that proves
 * too slow is cut up.
 */
final class Pipeline implements AutoCloseable {
    private static final long CHUNK_NANOS = TimeUnit.MILLISECONDS.toNanos(10);
    private static final int MOST_CHUNK_ROWS = 1024;
    private static final int MOST_CHUNK_BYTES = 384 << 10;
    private static final int CHUNKS_PER_THREAD = 4;

    private final Sieve source;
    private final Checkpoints checkpoints;
    private final Tally tally;
    private final ThreadLocal<Worker> workers;
    private final @Nullable ForkJoinPool pool;
    private final int mostInFlight;
    private final Deque<Stage> inFlight = new ArrayDeque<>();
    private long bytesInFlight;
    private long rowsRead;
    private long lineWritten;
    private int chunkRows = 1;
    private boolean exhausted;

    Pipeline(Sieve source, Supplier<Worker> newWorker, int threads, Checkpoints checkpoints, Tally tally) {
        this.source = source;
        this.checkpoints = checkpoints;
        this.tally = tally;
        this.workers = ThreadLocal.withInitial(newWorker);
        this.pool = threads == 1
                ? null
                : new ForkJoinPool(threads, ForkJoinPool.defaultForkJoinWorkerThreadFactory, null, true);
        this.mostInFlight = threads == 1 ? 1 : threads * CHUNKS_PER_THREAD;
    }

    /** Writes the next rows. Returns false when there are none. */
    boolean advance() throws IOException {
        while (!exhausted && inFlight.size() < mostInFlight && bytesInFlight < (long) mostInFlight * MOST_CHUNK_BYTES) {
            Chunk chunk = read();
            if (!chunk.rows().isEmpty()) {
                Stage stage = new Stage(chunk);
                inFlight.add(stage);
                bytesInFlight += chunk.weight();
                if (pool != null) {
                    pool.execute(stage);
                }
            }
        }
        Stage oldest = inFlight.poll();
        if (oldest != null) {
            write(oldest);
        }
        return oldest != null;
    }

    /** The input line of the last row written. */
    long lineWritten() {
        return lineWritten;
    }

    /** A chunk either has exactly the rows of saved results, or ends before them. */
    private Chunk read() throws IOException {
        Checkpoints.Saved saved = checkpoints.upcoming();
        boolean known = saved != null && saved.start() == rowsRead;
        long count = chunkRows;
        if (saved != null) {
            count = known ? saved.results().size() : Math.min(count, saved.start() - rowsRead);
        }
        List<Row> rows = new ArrayList<>((int) count);
        long weight = 0;
        while (rows.size() < count && (known || weight < MOST_CHUNK_BYTES)) {
            Row row = source.next();
            if (row == null) {
                exhausted = true;
                break;
            }
            rows.add(row);
            weight += row.weight();
        }
        Chunk chunk = new Chunk(rowsRead, rows, weight, saved != null && known ? saved.results() : null);
        rowsRead += rows.size();
        if (known) {
            checkpoints.advance();
        }
        return chunk;
    }

    private void write(Stage stage) throws IOException {
        Worker.Done done = stage.await();
        for (Report.Part part : done.parts()) {
            part.write();
        }
        int count = done.results().size();
        Chunk chunk = stage.chunk;
        tally.add(done.tally());
        lineWritten = chunk.rows().get(count - 1).line();
        bytesInFlight -= chunk.weight();
        for (int i = stage.rest.size() - 1; i >= 0; i--) {
            inFlight.addFirst(stage.rest.get(i));
            bytesInFlight += stage.rest.get(i).chunk.weight();
        }
        if (chunk.known() != null) {
            tally.countResumed(count);
        } else {
            checkpoints.offer(chunk.start(), done.results(), done.nanos());
            chunkRows = Math.min(rowsPerChunk(done), 2 * chunkRows);
        }
    }

    private static int rowsPerChunk(Worker.Done done) {
        return (int) Math.max(
                1, Math.min(MOST_CHUNK_ROWS, CHUNK_NANOS * done.results().size() / (done.nanos() + 1)));
    }

    @Override
    public void close() {
        workers.remove();
        if (pool != null) {
            pool.shutdownNow();
        }
    }

    /** One chunk on its way through. The rows that its worker hands back become further stages. */
    private final class Stage extends RecursiveAction {
        final Chunk chunk;
        final List<Stage> rest = new ArrayList<>();
        private Worker.@Nullable Done done;
        private @Nullable IOException failure;

        Stage(Chunk chunk) {
            this.chunk = chunk;
        }

        @Override
        protected void compute() {
            try {
                done = workers.get().work(chunk);
            } catch (IOException e) {
                failure = e;
                return;
            }
            int step = rowsPerChunk(done);
            for (int from = done.results().size(); from < chunk.rows().size(); from += step) {
                Stage stage = new Stage(
                        chunk.slice(from, Math.min(from + step, chunk.rows().size())));
                rest.add(stage);
                if (pool != null) {
                    pool.execute(stage);
                }
            }
        }

        Worker.Done await() throws IOException {
            if (pool == null) {
                compute();
            } else {
                join();
            }
            if (done == null) {
                throw new IOException("a report could not be encoded", failure);
            }
            return done;
        }
    }
}
