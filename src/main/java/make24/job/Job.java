package make24.job;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import make24.dataset.DataFile;
import make24.dataset.Dataset;
import make24.dataset.Reading;
import make24.dataset.RowRewrite;
import make24.input.shared.InputOptions;
import make24.layout.Layout;
import make24.layout.LayoutOptions;
import make24.layout.path.LayoutException;
import make24.pairing.PuzzleFile;
import make24.pipeline.Chunker;
import make24.pipeline.ExcludedPuzzles;
import make24.pipeline.Pipeline;
import make24.pipeline.PuzzleFilter;
import make24.pipeline.RowFeed;
import make24.publish.Publication;
import make24.report.Report;
import make24.report.Schema;
import make24.report.TemplateReport;
import make24.resume.Checkpoints;
import make24.resume.FileStates;
import make24.resume.Fingerprint;
import make24.resume.Journal;
import make24.score.Scorer;
import make24.score.Scores;
import make24.score.Tally;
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

    private final Settings settings;
    private final Reading asGiven;
    private final Progress progress;
    private final FileStates sideFiles;
    private @Nullable Exclusions exclusions;
    private RowRewrite.@Nullable Factory pairing;

    public Job(Settings settings, InputStream standardInput, Progress progress) {
        this.asGiven = new Reading(standardInput, settings.input(), settings.layout());
        this.settings = settings;
        this.progress = progress;
        this.sideFiles = new FileStates(settings.sideFiles());
    }

    /** How each excluded file was read; none until a source needs them. */
    public List<Exclusions.Read> excluded() {
        return exclusions == null ? List.of() : exclusions.files();
    }

    /** What the reports of a source depend on, as it stands now. */
    public Fingerprint fingerprint(Source source) {
        List<Path> inputs = source.files().stream().map(DataFile::watched).toList();
        List<Path> files = new ArrayList<>(settings.sideFiles());
        files.addAll(inputs);
        // The names of several files go into their report.
        String names = inputs.size() > 1 ? inputs.toString() : "";
        return new Fingerprint(files, settings.identity() + names, sideFiles.and(inputs));
    }

    /** Adds the reports to the publication, and commits it. After a failure it is not committed. */
    public Finished run(Source source, Fingerprint work, List<Output> outputs, Publication publication, Closing closing)
            throws Failure {
        try (Sinks sinks = new Sinks(outputs, publication);
                Journal journal = !isResumable(source) || sinks.files().isEmpty()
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
        } catch (RuntimeException | StackOverflowError | LinkageError e) {
            throw Failure.unforeseen(source.name() + ": ", e);
        }
    }

    /** A run can be resumed only if its rows come from regular files, which give the same rows again. */
    private static boolean isResumable(Source source) {
        return !source.files().isEmpty() && source.files().stream().allMatch(DataFile::isRegular);
    }

    /** The puzzles of another file are loaded once, for all sources. */
    private Reading reading() throws Failure {
        PuzzleFile puzzles = settings.puzzles();
        if (puzzles == null) {
            return asGiven;
        }
        LayoutOptions layout = settings.layout();
        try {
            pairing = pairing != null
                    ? pairing
                    : puzzles.load(
                            asGiven.standardInput(),
                            InputOptions.of(settings.input().encoding()),
                            layout);
        } catch (IOException e) {
            throw Failure.of(e, puzzles.name());
        }
        // The other layout options were about the file of puzzles.
        LayoutOptions ofAnswers = LayoutOptions.of(layout.game()).withAnswer(layout.answer());
        return new Reading(asGiven.standardInput(), settings.input(), ofAnswers, Layout::find, pairing);
    }

    private Finished write(Source source, Sinks sinks, Checkpoints checkpoints) throws IOException, LayoutException {
        if (exclusions == null) {
            exclusions = new Exclusions(settings.excluded().files(), source, asGiven);
        }
        ExcludedPuzzles excluded = exclusions.puzzles();
        try (Dataset dataset = source.open(reading(), settings.threads(), excluded.puzzles())) {
            Dataset.Shape shape = dataset.shape();
            if (shape.firstRecords().isEmpty()) {
                refuseToReplace(sinks.files(), source);
            } else if (settings.template() != null) {
                TemplateReport.requireKnownNames(settings.template(), schema(shape));
            }
            WorkerFactory workers = new WorkerFactory(settings, shape.firstRecords());
            List<Report> reports = sinks.open(schema(shape), settings.template());
            Tally tally = new Tally();
            Scorer scorer = new Scorer(settings.scores());
            Pipeline.Sink sink = done -> {
                scorer.add(done.marks());
                sinks.write(done.parts(), done.file());
                checkpoints.offer(done.rows(), done.results(), done.nanos());
                tally.add(done.tally());
                if (tally.invalid() > settings.maxInvalid()) {
                    throw invalidRows(source, "has more invalid rows than --max-invalid allows", tally);
                }
                progress.update(tally.rows(), done.file().shareAt(done.lastLine()));
            };
            RowFeed rows = new RowFeed(dataset);
            PuzzleFilter filter = new PuzzleFilter(rows, excluded, settings.unique());
            Pipeline pipeline = new Pipeline(
                    new Chunker(filter, checkpoints),
                    () -> workers.make(reports),
                    sink,
                    settings.threads(),
                    System::nanoTime);
            rows.beforeWaiting(pipeline::beforeWaiting);
            pipeline.run();
            tally.add(filter.tally());
            if (tally.rows() > 0 && tally.invalid() == tally.rows()) {
                throw invalidRows(source, "has no valid row", tally);
            }
            Scores scores = scorer.finish(tally.scored());
            sinks.finish(scores);
            return new Finished(dataset.description(), tally, scores, sinks.guardedCells(), dataset.ignored());
        }
    }

    private Schema schema(Dataset.Shape shape) {
        return new Schema(
                shape.roles(),
                settings.tasks().get().form(),
                shape.typed(),
                shape.semicolons(),
                shape.bom(),
                settings.verbatim(),
                settings.page(),
                settings.layout().game(),
                settings.layout().targets(),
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
        return new Failure(Exit.FAILED, source.name() + " " + problem + tally.listFaults());
    }
}
