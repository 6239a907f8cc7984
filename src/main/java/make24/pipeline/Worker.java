package make24.pipeline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import make24.job.Settings;
import make24.layout.Layout;
import make24.layout.PuzzleReader;
import make24.layout.PuzzleRow;
import make24.puzzle.Puzzle;
import make24.report.Report;
import make24.score.Tally;
import make24.table.Row;
import make24.task.Entry;
import make24.task.Label;
import make24.task.Result;
import make24.task.Task;
import org.jspecify.annotations.Nullable;

/** One thread's work: rows to puzzles to results to encoded parts of each report. */
public final class Worker {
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
    public record Done(
            long start,
            long weight,
            long lastLine,
            List<Result> results,
            List<Report.Part> parts,
            Tally tally,
            long nanos) {}

    private final PuzzleReader reader;
    private final Task task;
    private final @Nullable Label only;
    private final List<Report.Encoder> encoders = new ArrayList<>();

    public Worker(Settings settings, Layout layout, List<Report> reports) {
        this.reader = new PuzzleReader(layout);
        this.task = settings.tasks().get();
        this.only = settings.only() == null ? null : Label.of(settings.only());
        for (Report report : reports) {
            encoders.add(report.newEncoder());
        }
    }

    /** Each stage is a short loop of its own, in which the processor overlaps the cache misses of several rows. */
    Done work(Chunk chunk) throws IOException {
        long began = System.nanoTime();
        List<PuzzleRow> readings = read(chunk.rows());
        List<Result> known = chunk.known();
        List<Result> results = known != null ? known : run(readings, began);
        Tally tally = new Tally();
        tally.countResumed(known == null ? 0 : known.size());
        List<Entry> entries = select(readings, results, tally);
        long nanos = System.nanoTime() - began;
        List<Report.Part> parts = new ArrayList<>();
        for (Report.Encoder encoder : encoders) {
            parts.add(encoder.encode(entries));
        }
        long lastLine = chunk.rows().get(results.size() - 1).line();
        return new Done(chunk.start(), chunk.weight(), lastLine, results, parts, tally, nanos);
    }

    private List<PuzzleRow> read(List<Row> rows) {
        List<PuzzleRow> readings = new ArrayList<>(rows.size());
        for (Row row : rows) {
            readings.add(reader.read(row));
        }
        return readings;
    }

    /** The results of the first row, and of as many more as patience allows. */
    private List<Result> run(List<PuzzleRow> readings, long began) {
        List<Result> results = new ArrayList<>(readings.size());
        for (int i = 0; i < readings.size(); i++) {
            if (i % ROWS_BETWEEN_CLOCK_READS == 1 && System.nanoTime() - began > PATIENCE_NANOS) {
                break;
            }
            results.add(task.run(readings.get(i)));
        }
        return results;
    }

    private List<Entry> select(List<PuzzleRow> readings, List<Result> results, Tally tally) {
        List<Entry> entries = new ArrayList<>(results.size());
        for (int i = 0; i < results.size(); i++) {
            if (count(readings.get(i), results.get(i), tally)) {
                entries.add(new Entry(readings.get(i), results.get(i)));
            }
        }
        return entries;
    }

    /** Counts a row, and says whether it goes into the reports. */
    private boolean count(PuzzleRow reading, Result result, Tally tally) {
        Puzzle puzzle = reading.puzzle();
        Label status = only == null || puzzle == null ? result.label() : task.status(puzzle, result);
        if (puzzle == null) {
            tally.countInvalid(reading.fault());
        } else if (status == Label.GAVE_UP) {
            tally.countGaveUp();
        }
        if (only != null && only != status) {
            tally.countDropped("only");
            return false;
        }
        tally.countWritten(result.label().toString());
        return true;
    }
}
