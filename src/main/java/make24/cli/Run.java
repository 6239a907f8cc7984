package make24.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import make24.cli.options.Arguments;
import make24.cli.options.Command;
import make24.cli.options.Flag;
import make24.cli.options.GeneratedSource;
import make24.cli.options.SettingsParser;
import make24.cli.plan.Plan;
import make24.cli.summary.Summary;
import make24.cli.summary.SummaryJson;
import make24.cli.summary.SummaryText;
import make24.dataset.Dataset;
import make24.dataset.ListedRows;
import make24.dataset.OpenFile;
import make24.dataset.Reading;
import make24.input.shared.Input;
import make24.job.Exit;
import make24.job.Failure;
import make24.job.Finished;
import make24.job.Job;
import make24.job.Output;
import make24.job.Settings;
import make24.job.Source;
import make24.job.Streams;
import make24.publish.Publication;
import make24.publish.WriteException;
import make24.puzzle.PuzzleSet;
import make24.resume.Fingerprint;
import make24.resume.Receipt;
import make24.score.ScoreOptions;
import org.jspecify.annotations.Nullable;

/** One invocation of a command: its jobs, and the summary after them. */
final class Run {
    private final Streams streams;
    private final Terminal terminal;
    private final boolean quiet;
    private final Plan plan;
    private final Summary summary;
    private final Job job;
    private final ScoreOptions scoreOptions;

    Run(Arguments arguments, Streams streams, Terminal terminal, Summary summary) throws Failure {
        this.streams = streams;
        this.terminal = terminal;
        this.quiet = arguments.has(Flag.QUIET);
        this.summary = summary;
        Settings settings = new SettingsParser(arguments).settings();
        GeneratedSource generated = arguments.command() == Command.GENERATE ? new GeneratedSource(arguments) : null;
        Source given = arguments.has(Flag.PUZZLE) ? new TypedPuzzles(arguments.all(Flag.PUZZLE)) : generated;
        this.plan = Plan.of(arguments, given, settings);
        this.job = new Job(settings, streams.in(), terminal.progress(quiet));
        this.scoreOptions = settings.scores();
        summary.plan = plan;
        summary.generated = generated;
    }

    Exit execute() throws IOException {
        try (Publication publication = new Publication(streams.out())) {
            Path outDir = plan.outDir();
            if (outDir != null) {
                createFolder(outDir);
            }
            OutputStream summaryFile = plan.summary() == null ? null : publication.add(plan.summary());
            if (outDir == null) {
                Plan.Item item = plan.items().get(0);
                job.run(item.source(), job.fingerprint(item.source()), item.outputs(), publication, finished -> {
                    summary.addWritten(item, finished);
                    finishSummary(summaryFile);
                });
            } else {
                for (Plan.Item item : plan.items()) {
                    runInFolder(item);
                }
                finishSummary(summaryFile);
                publication.commit();
            }
        }
        if (!quiet || summary.exit() != Exit.OK) {
            terminal.say(SummaryText.of(summary, quiet));
        }
        return summary.exit();
    }

    private static void createFolder(Path folder) throws Failure {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            String reason = e instanceof FileAlreadyExistsException ? "it is a file" : WriteException.reason(e);
            throw new Failure(Exit.FAILED, "cannot make the folder " + folder + ": " + reason);
        }
    }

    private void finishSummary(@Nullable OutputStream file) throws IOException {
        summary.excluded = job.excluded();
        if (file != null) {
            file.write(SummaryJson.of(summary));
        }
    }

    /** A bad file is noted, and the others go on. */
    private void runInFolder(Plan.Item item) {
        try {
            if (item.refusal() != null) {
                throw item.refusal();
            }
            runUnlessUnchanged(item, item.source().files().get(0).watched());
        } catch (IOException e) {
            summary.add(new Summary.Failed(item, Failure.of(e, item.source().name())));
        }
    }

    private void runUnlessUnchanged(Plan.Item item, Path input) throws IOException {
        Fingerprint work = job.fingerprint(item.source());
        List<Receipt> receipts = new ArrayList<>();
        byte[] figures = null;
        for (Output output : item.outputs()) {
            Receipt receipt = new Receipt(Objects.requireNonNull(output.path()));
            // One report that is out of date has them all made again.
            figures = receipts.isEmpty() || figures != null ? receipt.figuresOf(input, work) : null;
            receipts.add(receipt);
        }
        if (figures != null) {
            summary.add(new Summary.Skipped(item, Finished.fromBytes(figures, scoreOptions)));
            return;
        }
        // The receipts stay locked until they are written, so that no other run replaces a report in between.
        try (Publication renewal = new Publication(streams.out());
                Publication publication = new Publication(streams.out())) {
            List<OutputStream> drafts = new ArrayList<>();
            for (Receipt receipt : receipts) {
                drafts.add(renewal.add(receipt.path()));
            }
            Finished finished = job.run(item.source(), work, item.outputs(), publication, unused -> {});
            summary.addWritten(item, finished);
            try {
                for (int i = 0; i < receipts.size(); i++) {
                    drafts.get(i)
                            .write(receipts.get(i)
                                    .text(input, work, finished.toBytes())
                                    .getBytes(StandardCharsets.UTF_8));
                }
                renewal.commit();
            } catch (IOException e) {
                // The reports are in place. Without their receipts, they are only made again.
            }
        }
    }

    private record TypedPuzzles(List<String> puzzles) implements Source {
        @Override
        public String name() {
            return "--puzzle";
        }

        @Override
        public Dataset open(Reading reading, int threads, PuzzleSet excluded) throws IOException {
            Input rows =
                    new ListedRows<>("typed puzzles", List.of("numbers"), puzzles.iterator(), puzzles.size(), text ->
                            new Object[] {text});
            return Dataset.of(OpenFile.of(name(), rows, reading.layout()));
        }
    }
}
