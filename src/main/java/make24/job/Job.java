package make24.job;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import make24.input.shared.Input;
import make24.layout.Layout;
import make24.layout.LayoutException;
import make24.layout.LayoutOptions;
import make24.pipeline.Chunker;
import make24.pipeline.ExcludedPuzzles;
import make24.pipeline.Pipeline;
import make24.pipeline.PuzzleFilter;
import make24.pipeline.RowFeed;
import make24.publish.Publication;
import make24.report.Report;
import make24.report.Schema;
import make24.resume.Checkpoints;
import make24.resume.FileStates;
import make24.resume.Fingerprint;
import make24.resume.Journal;
import make24.score.Scorer;
import make24.score.Scores;
import make24.score.Tally;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** Takes sources to their reports, one after another. */
public final class Job {
    /** Told how far a job has come. */
    public interface Progress {
        /** The share that is done runs from 0 to 1, and is not finite when the source's length is unknown. */
        void update(long rows, double share);
    }

    /** The last step before a job's files go into place. */
    public interface Closing {
        void accept(Finished finished) throws IOException;
    }

    /**
     * What a job did.
     *
     * @param readAs how the source was read
     * @param guardedCells how many cells of a CSV report got an apostrophe
     */
    public record Finished(String readAs, Tally tally, Scores scores, long guardedCells) {
        public Exit exit() {
            return tally.invalid() + tally.gaveUp() > 0 ? Exit.PARTIAL : Exit.OK;
        }
    }

    private final Settings settings;
    private final Progress progress;
    private final FileStates excludedFiles;
    private @Nullable Exclusions exclusions;

    public Job(Settings settings, Progress progress) {
        this.settings = settings;
        this.progress = progress;
        this.excludedFiles = new FileStates(settings.excluded());
    }

    /** How each excluded file was read; none until a source needs them. */
    public List<Exclusions.Read> excluded() {
        return exclusions == null ? List.of() : exclusions.files();
    }

    /** What the reports of a source depend on, as it stands now. */
    public Fingerprint fingerprint(Source source) {
        List<Path> files = new ArrayList<>(settings.excluded());
        Path input = source.watched();
        if (input != null) {
            files.add(input);
        }
        return new Fingerprint(files, settings.identity(), input == null ? excludedFiles : excludedFiles.and(input));
    }

    /** Adds the reports to the publication, and commits it. After a failure it is not committed. */
    public Finished run(Source source, Fingerprint work, List<Output> outputs, Publication publication, Closing closing)
            throws Failure {
        try (Sinks sinks = new Sinks(outputs, publication);
                Journal journal = source.file() == null || sinks.files().isEmpty()
                        ? null
                        : new Journal(sinks.files().get(0), work)) {
            Finished finished;
            try {
                finished = write(source, sinks, new Checkpoints(journal));
            } catch (IOException | UncheckedIOException | LayoutException e) {
                // A file that was being written looks broken, but is not.
                work.requireUnchanged();
                throw e;
            }
            work.requireUnchanged();
            closing.accept(finished);
            publication.commit();
            if (journal != null) {
                journal.delete();
            }
            return finished;
        } catch (IOException e) {
            throw Failure.of(e, source.name());
        } catch (UncheckedIOException e) {
            throw Failure.of(Objects.requireNonNull(e.getCause()), source.name());
        } catch (LayoutException e) {
            throw Failure.usage(source.name() + ": " + e.reason());
        } catch (OutOfMemoryError e) {
            throw Failure.outOfMemory(source.name() + ": ");
        }
    }

    private Finished write(Source source, Sinks sinks, Checkpoints checkpoints) throws IOException, LayoutException {
        if (exclusions == null) {
            exclusions = new Exclusions(settings, source);
        }
        ExcludedPuzzles excluded = exclusions.puzzles();
        try (Input input = source.open(settings, excluded.puzzles())) {
            List<Row> firstRows = FirstRows.of(input, input.isLive());
            if (firstRows.isEmpty()) {
                refuseToReplace(sinks.files(), source);
            }
            LayoutOptions options = source.layout(settings);
            Layout layout = Layout.find(input.columns(), firstRows, options);
            layout.requireNoOuterTarget(source.outerTarget(input, settings));
            WorkerFactory workers = new WorkerFactory(settings, layout, firstRows);
            List<Report> reports = sinks.open(schema(layout, options, input), settings.template());
            Tally tally = new Tally();
            Scorer scorer = new Scorer(settings.scores());
            Pipeline.Sink sink = done -> {
                scorer.add(done.marks());
                sinks.write(done.parts(), input.isLive());
                checkpoints.offer(done.rows(), done.results(), done.nanos());
                tally.add(done.tally());
                if (tally.invalid() > settings.maxInvalid()) {
                    throw invalidRows(source, "has more invalid rows than --max-invalid allows", tally);
                }
                progress.update(tally.rows(), done.lastLine() / input.expectedLines());
            };
            PuzzleFilter filter = new PuzzleFilter(
                    new RowFeed(firstRows, input, options.copies()), layout, excluded, settings.unique());
            Pipeline pipeline = new Pipeline(
                    new Chunker(filter, checkpoints),
                    () -> workers.make(reports),
                    sink,
                    settings.threads(),
                    System::nanoTime);
            input.beforeWaiting(pipeline::beforeWaiting);
            pipeline.run();
            // The field may follow the rows.
            layout.requireNoOuterTarget(source.outerTarget(input, settings));
            tally.add(filter.tally());
            if (tally.rows() > 0 && tally.invalid() == tally.rows()) {
                throw invalidRows(source, "has no valid row", tally);
            }
            Scores scores = scorer.finish(tally.scored());
            sinks.finish(scores);
            return new Finished(input.description() + "; " + layout.describe(), tally, scores, sinks.guardedCells());
        }
    }

    private Schema schema(Layout layout, LayoutOptions options, Input input) {
        return new Schema(
                layout.roles(),
                settings.tasks().get().form(),
                input.hasTypes(),
                input.hasSemicolons(),
                input.hadBom(),
                settings.verbatim(),
                settings.title(),
                options.game(),
                options.targets(),
                Schema.Sheets.BOTH);
    }

    private static void refuseToReplace(List<Path> reports, Source source) throws Failure {
        for (Path report : reports) {
            if (Files.exists(report)) {
                throw new Failure(Exit.FAILED, source.name() + " has no rows, so " + report + " stays as it is");
            }
        }
    }

    private static Failure invalidRows(Source source, String problem, Tally tally) {
        return new Failure(Exit.FAILED, source.name() + " " + problem + tally.listFaults(source.name()));
    }
}
