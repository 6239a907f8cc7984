package make24.job;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import make24.input.shared.Input;
import make24.layout.Layout;
import make24.layout.LayoutException;
import make24.pipeline.Chunker;
import make24.pipeline.Pipeline;
import make24.pipeline.PuzzleFilter;
import make24.pipeline.Worker;
import make24.publish.Publication;
import make24.puzzle.PuzzleSet;
import make24.report.Report;
import make24.report.Schema;
import make24.resume.Checkpoints;
import make24.resume.Fingerprint;
import make24.resume.Journal;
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
     */
    public record Finished(String readAs, Tally tally) {}

    private final Settings settings;
    private final Progress progress;
    private @Nullable PuzzleSet excluded;

    public Job(Settings settings, Progress progress) {
        this.settings = settings;
        this.progress = progress;
    }

    /** Adds the reports to the publication, and commits it. After a failure it is not committed. */
    public Finished run(Source source, List<Output> outputs, Publication publication, Closing closing) throws Failure {
        try {
            Sinks sinks = new Sinks(outputs, publication);
            try (Journal journal = journal(source, sinks.files())) {
                Finished finished = write(source, sinks, new Checkpoints(journal));
                closing.accept(finished);
                publication.commit();
                if (journal != null) {
                    journal.delete();
                }
                return finished;
            }
        } catch (IOException e) {
            throw Failure.of(e, source.name());
        } catch (LayoutException e) {
            throw Failure.usage(source.name() + ": " + e.reason());
        }
    }

    private @Nullable Journal journal(Source source, List<Path> files) throws IOException {
        Path input = source.file();
        return input == null || files.isEmpty() ? null : new Journal(files.get(0), new Fingerprint(input, settings));
    }

    private Finished write(Source source, Sinks sinks, Checkpoints checkpoints)
            throws IOException, LayoutException, Failure {
        if (excluded == null) {
            excluded = Exclusions.read(settings);
        }
        try (Input rows = source.open(settings, excluded)) {
            Row first = rows.next();
            if (first == null) {
                refuseToReplace(sinks.files(), source);
            }
            Layout layout = new Layout(rows.columns(), source.layout(settings));
            if (first != null) {
                layout.vet(first);
            }
            List<Report> reports = sinks.open(schema(layout, rows));
            Tally tally = new Tally();
            Pipeline.Sink sink = done -> {
                sinks.write(done.parts());
                checkpoints.offer(done.start(), done.results(), done.nanos());
                tally.add(done.tally());
                if (tally.invalid() > settings.maxInvalid()) {
                    throw invalidRows(source, "has more invalid rows than --max-invalid allows", tally);
                }
                progress.update(tally.rows(), done.lastLine() / rows.expectedLines());
            };
            PuzzleFilter sieve = new PuzzleFilter(first, rows, layout, excluded, settings.unique());
            Chunker feed = new Chunker(sieve, checkpoints);
            new Pipeline(feed, () -> new Worker(settings, layout, reports), sink, settings.threads()).run();
            tally.add(sieve.tally());
            if (tally.rows() > 0 && tally.invalid() == tally.rows()) {
                throw invalidRows(source, "has no valid row", tally);
            }
            sinks.finish();
            return new Finished(rows.description() + "; " + layout.describe(), tally);
        }
    }

    private Schema schema(Layout layout, Input rows) {
        return new Schema(
                layout.roles(),
                settings.tasks().get().form(),
                rows.hasSemicolons(),
                rows.hadBom(),
                settings.verbatim(),
                settings.title(),
                settings.layout().rules());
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
