package make24.pipeline;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import make24.dataset.FileProblem;
import make24.dataset.OpenFile;
import make24.dataset.RecordReader;
import make24.layout.PuzzleRow;
import make24.puzzle.Puzzle;
import make24.report.Report;
import make24.score.Marker;
import make24.score.Scored;
import make24.score.Tally;
import make24.table.Memo;
import make24.table.Row;
import make24.task.Entry;
import make24.task.Label;
import make24.task.PuzzleFacts;
import make24.task.Result;
import make24.task.ResultForm;
import make24.task.Task;
import org.jspecify.annotations.Nullable;

/** One thread's work: rows to puzzles to results to encoded parts of each report. */
public final class Worker {
    /** After this long a worker hands back the rest of its chunk, so that others can share slow rows. */
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private static final int ROWS_BETWEEN_CLOCK_READS = 16;

    /**
     * The outcome of a chunk's first rows.
     * @param file as the chunk's
     * @param start as the chunk's
     * @param end the position after the last row done
     * @param rows how many were done
     * @param weight as the chunk's
     * @param lastLine the input line of the last row done
     * @param marks none unless scores were asked for
     */
    public record Done(
            OpenFile file,
            long start,
            long end,
            int rows,
            long weight,
            long lastLine,
            List<Result> results,
            List<Report.Part> parts,
            Tally tally,
            List<Scored> marks,
            long nanos) {}

    private final Memo<OpenFile, RecordReader> readers = Memo.ofLast(OpenFile::newReader);
    private final Task task;
    private final boolean labelIsStatus;
    private final PuzzleFacts facts;
    private final KeptLabels selection;
    private final @Nullable Marker marker;
    private final PartMaker partMaker;

    public Worker(Task task, PuzzleFacts facts, KeptLabels selection, @Nullable Marker marker, List<Report> reports) {
        this.task = task;
        this.labelIsStatus = task.form().kind() == ResultForm.Kind.SOLVE;
        this.facts = facts;
        this.selection = selection;
        this.marker = marker;
        this.partMaker = new PartMaker(reports);
    }

    /** Each stage is a short loop of its own, in which the processor overlaps the cache misses of several rows. */
    Done work(Chunk chunk, LongSupplier clock) throws IOException {
        long began = clock.getAsLong();
        List<PuzzleRow> records = new ArrayList<>(chunk.rows().size());
        int[] ends = read(chunk.rows(), readers.get(chunk.file()), records);
        List<Result> known = chunk.known();
        List<Result> results = known != null ? known : run(records, ends, clock, began + PATIENCE_NANOS);
        int rows = Arrays.binarySearch(ends, results.size()) + 1;
        Tally tally = new Tally(chunk.file().name());
        tally.countResumed(known == null ? 0 : known.size());
        List<Scored> marks = new ArrayList<>();
        List<Entry> entries = select(records, ends, results, tally, marks);
        long nanos = clock.getAsLong() - began;
        List<Report.Part> parts;
        try {
            parts = partMaker.encode(entries, results.size() > rows);
        } catch (IOException e) {
            throw new FileProblem(chunk.file().name(), e);
        }
        return new Done(
                chunk.file(),
                chunk.start(),
                chunk.after(rows),
                rows,
                chunk.weight(),
                rows == 0 ? 0 : chunk.rows().get(rows - 1).line(),
                results,
                parts,
                tally,
                marks,
                nanos);
    }

    /** Gives, for each row, where its records end. */
    private static int[] read(List<Row> rows, RecordReader reader, List<PuzzleRow> records) throws IOException {
        int[] ends = new int[rows.size()];
        for (int row = 0; row < ends.length; row++) {
            reader.read(rows.get(row), records);
            ends[row] = records.size();
        }
        return ends;
    }

    /** The results of the first row, and of as many more as there is time for. */
    private List<Result> run(List<PuzzleRow> records, int[] ends, LongSupplier clock, long deadline) {
        List<Result> results = new ArrayList<>(records.size());
        for (int row = 0; row < ends.length; row++) {
            if (row % ROWS_BETWEEN_CLOCK_READS == 1 && clock.getAsLong() - deadline > 0) {
                break;
            }
            while (results.size() < ends[row]) {
                results.add(task.run(records.get(results.size())));
            }
        }
        return results;
    }

    private List<Entry> select(
            List<PuzzleRow> records, int[] ends, List<Result> results, Tally tally, List<Scored> marks) {
        List<Entry> entries = new ArrayList<>(results.size());
        int row = 0;
        for (int i = 0; i < results.size(); i++) {
            PuzzleRow record = records.get(i);
            Result result = results.get(i);
            row += i == ends[row] ? 1 : 0;
            if (!counts(record, result, tally)) {
                continue;
            }
            if (marker != null) {
                marks.add(marker.mark(record, result, row, row == 0 ? i : i - ends[row - 1]));
            }
            if (selection.labels().isEmpty() || selection.labels().contains(result.label())) {
                tally.countWritten(result.label());
                entries.add(new Entry(record, result));
            } else {
                tally.countHidden(result.label());
            }
        }
        return entries;
    }

    /** Notes a record that lacks a result, and says whether its puzzle is of the kind wanted. */
    private boolean counts(PuzzleRow record, Result result, Tally tally) {
        Puzzle puzzle = record.puzzle();
        boolean anyPuzzle = selection.statuses().isEmpty();
        Label status = anyPuzzle || labelIsStatus || puzzle == null ? result.label() : facts.status(puzzle);
        if (puzzle == null) {
            tally.countInvalid(record.fault());
        } else if (status == Label.GAVE_UP) {
            tally.countGaveUp();
        }
        if (anyPuzzle || selection.statuses().contains(status)) {
            return true;
        }
        tally.countDropped(Tally.Filter.ONLY, 1);
        return false;
    }
}
