package make24.pipeline;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The ordered parallel stage. Each thread of a ForkJoin pool takes its turn to read a chunk, works on it beside the
 * others, and then writes whatever is next in input order. Rows thus stay on the core that parsed them, and no thread
 * exists only to pass them on.
 *
 * <p>The chunks in flight are bounded in number and in bytes, so memory does not depend on the input's length. A row
 * takes from under a microsecond to seconds, so each chunk is sized by how long the last one took, and the rest of one
 * that proves slow is cut up and handed back.
 */
public final class Pipeline {
    private static final long CHUNK_NANOS = TimeUnit.MILLISECONDS.toNanos(10);
    private static final int MOST_CHUNK_ROWS = 1024;

    // A slower row leaves more objects behind. With fewer such rows, they are still in the core's cache when encoded.
    private static final long QUICK_ROW_NANOS = 1_000;
    private static final int MOST_SLOWER_ROWS = 256;

    private static final int CHUNKS_PER_THREAD = 16;
    private static final long BYTES_PER_THREAD = 4L * Chunker.MOST_CHUNK_BYTES;

    /** Receives finished work in input order, from one thread at a time. */
    public interface Sink {
        void write(Worker.Done done) throws IOException;
    }

    private final Chunker chunker;
    private final Supplier<Worker> newWorker;
    private final Sink sink;
    private final int threads;
    private final LongSupplier clock;
    private final ForkJoinPool pool;
    private final CountDownLatch ended = new CountDownLatch(1);

    // The lock is never held while reading, working or writing.
    @GuardedBy("this")
    private final NavigableMap<Long, Chunk> handedBack = new TreeMap<>();

    @GuardedBy("this")
    private final NavigableMap<Long, Worker.Done> unwritten = new TreeMap<>();

    @GuardedBy("this")
    private int threadsStarted;

    @GuardedBy("this")
    private int chunksInFlight;

    @GuardedBy("this")
    private long bytesInFlight;

    @GuardedBy("this")
    private int chunkRows = 1;

    /** The position up to which all is written. */
    @GuardedBy("this")
    private long written;

    /** A fault in the input ends the run only when the rows before it are written, as one of them may have another. */
    @GuardedBy("this")
    private @Nullable IOException fault;

    @GuardedBy("this")
    private long faultPosition = Long.MAX_VALUE;

    @GuardedBy("this")
    private @Nullable Server reader;

    @GuardedBy("this")
    private boolean writing;

    @GuardedBy("this")
    private boolean exhausted;

    @GuardedBy("this")
    private @Nullable Throwable failure;

    /** The clock counts nanoseconds. */
    public Pipeline(Chunker chunker, Supplier<Worker> newWorker, Sink sink, int threads, LongSupplier clock) {
        this.clock = clock;
        this.chunker = chunker;
        this.newWorker = newWorker;
        this.sink = sink;
        this.threads = threads;
        this.pool = new ForkJoinPool(threads);
    }

    /** Returns when every row is written. After a failure it does not wait for threads that are reading or solving. */
    public void run() throws IOException {
        recruit();
        try {
            ended.await();
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        } finally {
            pool.shutdown();
        }
        rethrowFailure();
    }

    private synchronized void rethrowFailure() throws IOException {
        if (failure instanceof IOException e) {
            throw e;
        } else if (failure instanceof UncheckedIOException e) {
            throw e.getCause();
        } else if (failure instanceof Error e) {
            throw e;
        } else if (failure != null) {
            throw new IllegalStateException(failure);
        }
    }

    /**
     * For the reading thread, when it is about to wait for a pipe. The pipe's writer may in turn be waiting for the
     * rows that it has sent, so they are worked on and written first.
     */
    public void beforeWaiting() {
        Server server = readingServer();
        Chunk chunk = chunker.gathered();
        if (!chunk.isEmpty()) {
            admit(chunk);
            for (; chunk != null; chunk = takeHandedBack()) {
                server.process(chunk);
            }
        }
    }

    /** One of the threads. */
    private final class Server implements Runnable {
        private @Nullable Worker worker;

        @Override
        public void run() {
            try {
                for (Chunk chunk; (chunk = take(this)) != null; ) {
                    process(chunk);
                }
            } catch (Throwable e) {
                fail(e);
            }
        }

        void process(Chunk unparsed) {
            try {
                Chunk chunk = unparsed.parsed();
                if (chunk.fault() != null) {
                    noteFault(chunk);
                }
                if (!chunk.isEmpty()) {
                    worker = worker == null ? newWorker.get() : worker;
                    for (Worker.Done due = submit(chunk, worker.work(chunk, clock));
                            due != null;
                            due = afterWriting(due)) {
                        write(due);
                    }
                }
            } catch (Throwable e) {
                fail(e);
            }
        }
    }

    /** The next rows to work on, or null when the run is over. */
    private @Nullable Chunk take(Server server) throws InterruptedException {
        int rows;
        synchronized (this) {
            while (!isOver() && handedBack.isEmpty() && !mayRead()) {
                wait();
            }
            if (isOver() || !handedBack.isEmpty()) {
                return takeHandedBack();
            }
            reader = server;
            rows = chunkRows;
        }
        Chunk chunk = chunker.next(rows);
        synchronized (this) {
            reader = null;
            exhausted |= chunk.isEmpty();
            admit(chunk);
        }
        return chunk;
    }

    private synchronized @Nullable Chunk takeHandedBack() {
        recruit();
        return isOver() || handedBack.isEmpty()
                ? null
                : handedBack.pollFirstEntry().getValue();
    }

    private synchronized Server readingServer() {
        return Objects.requireNonNull(reader);
    }

    @GuardedBy("this")
    private boolean mayRead() {
        return reader == null
                && !exhausted
                && chunksInFlight < threads * CHUNKS_PER_THREAD
                && bytesInFlight < threads * BYTES_PER_THREAD;
    }

    private synchronized void admit(Chunk chunk) {
        if (!chunk.isEmpty()) {
            chunksInFlight++;
            bytesInFlight += chunk.weight();
        }
        noteFault(chunk);
    }

    private synchronized void noteFault(Chunk chunk) {
        if (chunk.fault() != null && chunk.end() < faultPosition) {
            fault = chunk.fault();
            faultPosition = chunk.end();
            exhausted = true;
        }
        recruit();
    }

    /** Takes a worker's result, and gives it something to write if that is now its job. */
    private synchronized Worker.@Nullable Done submit(Chunk chunk, Worker.Done done) {
        int finished = done.rows();
        int fitting = (int) Math.max(1, Math.min(MOST_CHUNK_ROWS, CHUNK_NANOS * finished / (done.nanos() + 1)));
        if (chunk.known() == null) {
            boolean quick = done.nanos() < QUICK_ROW_NANOS * finished;
            chunkRows = Math.min(fitting, quick ? 2 * chunkRows : Math.min(2 * chunkRows, MOST_SLOWER_ROWS));
        }
        for (int from = finished; from < chunk.rows().size(); from += fitting) {
            Chunk rest = chunk.slice(from, Math.min(from + fitting, chunk.rows().size()));
            handedBack.put(rest.start(), rest);
            chunksInFlight++;
            recruit();
        }
        unwritten.put(done.start(), done);
        return writing ? null : claimWriting();
    }

    private void write(Worker.Done done) {
        try {
            // A block of blank lines has positions, but no rows.
            if (done.rows() > 0) {
                sink.write(done);
            }
        } catch (Throwable e) {
            fail(e);
        }
    }

    private synchronized Worker.@Nullable Done afterWriting(Worker.Done done) {
        written = done.end();
        chunksInFlight--;
        bytesInFlight -= done.weight();
        Worker.Done next = claimWriting();
        recruit();
        return next;
    }

    @GuardedBy("this")
    private Worker.@Nullable Done claimWriting() {
        Worker.Done next = failure == null && written < faultPosition ? unwritten.remove(written) : null;
        writing = next != null;
        return next;
    }

    private synchronized void fail(Throwable cause) {
        failure = failure == null ? cause : failure;
        recruit();
    }

    @GuardedBy("this")
    private boolean isOver() {
        return failure != null || (exhausted && chunksInFlight == 0);
    }

    /** Follows every change: gets one more thread going if there is work for it, or ends the run. */
    private synchronized void recruit() {
        if (failure == null && written == faultPosition) {
            failure = fault;
        }
        if (isOver()) {
            notifyAll();
            if (!writing) {
                ended.countDown();
            }
        } else if (mayRead() || !handedBack.isEmpty()) {
            notify();
            if (threadsStarted < threads) {
                threadsStarted++;
                pool.execute(new Server());
            }
        }
    }
}
