package make24.pipeline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import make24.dataset.Dataset;
import make24.dataset.OpenFile;
import make24.input.shared.Input;
import make24.input.shared.InputException;
import make24.input.shared.RowBlock;
import make24.layout.LayoutOptions;
import make24.puzzle.Game;
import make24.puzzle.PuzzleSet;
import make24.puzzle.Rules;
import make24.resume.Checkpoints;
import make24.solver.Solver;
import make24.table.Columns;
import make24.table.Row;
import make24.task.CheckTask;
import make24.task.PuzzleFacts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class PipelineTest {
    private static final Columns COLUMNS = Columns.named(List.of("numbers"));

    private final AtomicLong rowsRead = new AtomicLong();
    private final List<Worker.Done> written = new ArrayList<>();

    /** So many rows, singly or in blocks. Those on the given lines cannot be parsed. */
    private final class Rows implements Input {
        private final long count;
        private final boolean inBlocks;
        private final Set<Long> broken;

        Rows(long count, boolean inBlocks, Long... broken) {
            this.count = count;
            this.inBlocks = inBlocks;
            this.broken = Set.of(broken);
        }

        private Row row(long line) throws InputException {
            if (broken.contains(line)) {
                throw new InputException(line, "broken");
            }
            return new Row(line, COLUMNS, new Object[] {"3 8"}, null);
        }

        @Override
        public Row next() throws IOException {
            return rowsRead.get() == count ? null : row(rowsRead.incrementAndGet());
        }

        @Override
        public boolean isAtBlock() {
            return inBlocks;
        }

        @Override
        public RowBlock nextBlock(int rows) {
            long from = rowsRead.get();
            long to = rowsRead.addAndGet(Math.min(rows, count - from));
            return from == to
                    ? null
                    : new RowBlock() {
                        @Override
                        public int size() {
                            return (int) (to - from) * 4;
                        }

                        @Override
                        public void parseInto(Collection<Row> parsed) throws IOException {
                            for (long line = from + 1; line <= to; line++) {
                                parsed.add(row(line));
                            }
                        }
                    };
        }

        @Override
        public Columns columns() {
            return COLUMNS;
        }

        @Override
        public String description() {
            return "rows";
        }

        @Override
        public double expectedLines() {
            return 0;
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void writesEveryRowInOrder(boolean inBlocks) throws Exception {
        run(new Rows(30_000, inBlocks), 4, System::nanoTime, written::add);
        assertWrittenInOrder(30_000);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void handsBackTheRestOfAChunkThatProvesSlow(boolean inBlocks) throws Exception {
        // Time stands still until the chunks are large, and then each look at the clock takes a second.
        AtomicLong time = new AtomicLong();
        run(new Rows(5000, inBlocks), 1, () -> time.addAndGet(rowsRead.get() > 3000 ? 1_000_000_000 : 0), written::add);
        assertWrittenInOrder(5000);
        assertTrue(written.stream().anyMatch(done -> done.rows() > 500));
        assertTrue(written.stream().allMatch(done -> done.lastLine() <= 3000 || done.rows() == 1));
    }

    @Test
    void readsNoFurtherAheadOfAStalledWriterThanItsBound() {
        IOException stop = new IOException();
        Pipeline.Sink stalling = done -> {
            for (long before = -1; done.lastLine() > 10_000; LockSupport.parkNanos(100_000_000)) {
                if (before == rowsRead.get()) {
                    throw stop;
                }
                before = rowsRead.get();
            }
        };
        assertSame(stop, assertThrows(IOException.class, () -> run(new Rows(10_000_000, false), 2, () -> 0, stalling)));
        assertTrue(rowsRead.get() < 50_000);
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "false, 9000", "true, 1", "true, 8192", "true, 9000"})
    void theFirstFaultEndsTheRunAfterTheRowsBeforeIt(boolean inBlocks, long line) {
        Rows rows = new Rows(30_000, inBlocks, line, line + 2, line + 1100);
        IOException fault = assertThrows(IOException.class, () -> run(rows, 4, () -> 0, written::add));
        assertEquals("line " + line + ": broken", fault.getMessage());
        assertWrittenInOrder(line - 1);
    }

    private void assertWrittenInOrder(long count) {
        long rows = 0;
        for (Worker.Done done : written) {
            rows += done.rows();
            assertEquals(rows, done.lastLine());
        }
        assertEquals(count, rows);
    }

    private static void run(Input input, int threads, LongSupplier clock, Pipeline.Sink sink) throws IOException {
        Game game = Game.of(Rules.STANDARD);
        Dataset rows = Dataset.of(OpenFile.of("rows", input, LayoutOptions.of(game)));
        PuzzleFilter filter = new PuzzleFilter(new RowFeed(rows), new ExcludedPuzzles(new PuzzleSet(), null), false);
        Supplier<Worker> workers = () -> new Worker(
                new CheckTask(new Solver(), Game.of(Rules.STANDARD), Set.of(), /* strict= */ false),
                new PuzzleFacts(Solver::new, game.rules()),
                new KeptLabels(Set.of(), Set.of()),
                null,
                List.of());
        new Pipeline(new Chunker(filter, new Checkpoints(null)), workers, sink, threads, clock).run();
    }
}
