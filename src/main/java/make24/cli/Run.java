package make24.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import make24.input.shared.Input;
import make24.job.Exit;
import make24.job.Failure;
import make24.job.Job;
import make24.job.ListedRows;
import make24.job.Settings;
import make24.job.Source;
import make24.publish.Publication;
import make24.publish.WriteException;
import make24.puzzle.PuzzleSet;
import make24.resume.Receipt;
import org.jspecify.annotations.Nullable;

/** One invocation of a command: its jobs, and the summary after them. */
final class Run {
    private final Terminal terminal;
    private final boolean quiet;
    private final Settings settings;
    private final Plan plan;
    private final Summary summary;
    private final Job job;

    Run(Arguments arguments, Terminal terminal) throws Failure {
        this.terminal = terminal;
        this.quiet = arguments.has(Flag.QUIET);
        this.settings = new SettingsParser(arguments).settings();
        GeneratedSource generated = arguments.command() == Command.GENERATE ? new GeneratedSource(arguments) : null;
        Source given = arguments.has(Flag.PUZZLE) ? new TypedPuzzles(arguments.all(Flag.PUZZLE)) : generated;
        this.plan = Plan.of(arguments, given, settings.excluded());
        this.summary = new Summary(arguments.command(), generated == null ? null : generated.seed());
        this.job = new Job(settings, terminal.progress(quiet));
    }

    Exit execute() throws Failure, IOException {
        try (Publication publication = new Publication()) {
            Path outDir = plan.outDir();
            if (outDir != null) {
                createFolder(outDir);
            }
            OutputStream summaryFile = plan.summary() == null ? null : publication.add(plan.summary());
            if (outDir == null) {
                Plan.Item item = plan.items().get(0);
                job.run(item.source(), item.outputs(), publication, finished -> {
                    summary.addFinished(item, finished);
                    writeSummary(summaryFile);
                });
            } else {
                for (Plan.Item item : plan.items()) {
                    runUnlessUnchanged(item);
                }
                writeSummary(summaryFile);
                publication.commit();
            }
        }
        if (!quiet || summary.exit() != Exit.OK) {
            terminal.say(summary.text());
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

    private void writeSummary(@Nullable OutputStream file) throws IOException {
        if (file != null) {
            file.write(summary.json().getBytes(StandardCharsets.UTF_8));
        }
    }

    /** A bad file is noted, and the others go on. */
    private void runUnlessUnchanged(Plan.Item item) {
        try (Publication publication = new Publication()) {
            Receipt receipt = new Receipt(item.source(), item.outputs(), settings);
            if (receipt.isCurrent()) {
                summary.addSkipped(item);
            } else {
                receipt.addTo(publication);
                summary.addFinished(
                        item, job.run(item.source(), item.outputs(), publication, finished -> receipt.renew()));
            }
        } catch (IOException e) {
            summary.addFailed(item, Failure.of(e, item.source().name()));
        } catch (Failure failure) {
            summary.addFailed(item, failure);
        }
    }

    private record TypedPuzzles(List<String> puzzles) implements Source {
        @Override
        public String name() {
            return "--puzzle";
        }

        @Override
        public Input open(Settings settings, PuzzleSet excluded) {
            return new ListedRows<>("typed puzzles", List.of("numbers"), puzzles.iterator(), puzzles.size(), text ->
                    new Object[] {text});
        }
    }
}
