package make24.job;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import make24.puzzle.Puzzle;
import make24.report.Report;
import make24.solver.Status;
import make24.table.Entry;
import make24.table.Result;
import make24.table.Row;
import make24.task.Layout;
import make24.task.PuzzleReader;
import make24.task.Reading;
import make24.task.Task;
import org.jspecify.annotations.Nullable;

/** One thread's work: rows to puzzles to results to encoded parts of each report. */
final class Worker {
    /** After this long a worker hands back the rest of its chunk, so that others can share slow rows. */
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private static final int ROWS_BETWEEN_CLOCK_READS = 16;

    /**
     * The outcome of a chunk's first rows, as many as there are results.
     *
     * @param start as the chunk's
     * @param weight as the chunk's
     * @param lastLine the input line of the last row done
     */
    record Done(
            long start,
            long weight,
            long lastLine,
            List<Result> results,
            List<Report.Part> parts,
            Tally tally,
            long nanos) {}

    private final PuzzleReader reader;
    private final Task task;
    private final @Nullable String only;
    private final List<Report.Encoder> encoders = new ArrayList<>();

    Worker(Settings settings, Layout layout, List<Report> reports) {
        this.reader = new PuzzleReader(layout);
        this.task = settings.tasks().get();
        this.only = settings.only() == null ? null : settings.only().toString();
        for (Report report : reports) {
            encoders.add(report.newEncoder());
        }
    }

    Done work(Chunk chunk) throws IOException {
        long began = System.nanoTime();
        List<Row> rows = chunk.rows();
        List<Result> known = chunk.known();
        List<Result> results = new ArrayList<>(rows.size());
        List<Entry> entries = new ArrayList<>(rows.size());
        Tally tally = new Tally();
        for (int i = 0; i < rows.size(); i++) {
            if (i % ROWS_BETWEEN_CLOCK_READS == 1 && known == null && System.nanoTime() - began > PATIENCE_NANOS) {
                break;
            }
            Reading reading = reader.read(rows.get(i));
            Result result = known == null ? task.run(reading) : known.get(i);
            results.add(result);
            if (count(reading, result, tally)) {
                entries.add(reading.with(result));
            }
        }
        long nanos = System.nanoTime() - began;
        List<Report.Part> parts = new ArrayList<>();
        for (Report.Encoder encoder : encoders) {
            parts.add(encoder.encode(entries));
        }
        tally.countResumed(known == null ? 0 : results.size());
        return new Done(
                chunk.start(), chunk.weight(), rows.get(results.size() - 1).line(), results, parts, tally, nanos);
    }

    /** Counts a row, and says whether it goes into the reports. */
    private boolean count(Reading reading, Result result, Tally tally) {
        Puzzle puzzle = reading.puzzle();
        String status = only == null || puzzle == null ? result.label() : task.status(puzzle, result);
        if (puzzle == null) {
            tally.countInvalid(reading.fault());
        } else if (status.equals(Status.GAVE_UP.toString())) {
            tally.countGaveUp();
        }
        if (only != null && !only.equals(status)) {
            tally.countDropped("only");
            return false;
        }
        tally.countWritten(result.label());
        return true;
    }
}
