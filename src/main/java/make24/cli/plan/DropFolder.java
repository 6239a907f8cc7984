package make24.cli.plan;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import make24.cli.options.Arguments;
import make24.cli.options.Flag;
import make24.dataset.Listing;
import make24.dataset.Partitions;
import make24.job.Failure;
import make24.job.FileSource;
import make24.job.Output;
import make24.job.ReportFormat;
import make24.publish.Locations;
import make24.resume.Receipt;
import make24.table.FileNames;
import org.jspecify.annotations.Nullable;

/** Plans a run with {@code --out-dir}: which files are inputs, and what their reports are called. */
final class DropFolder {
    private final Path outDir;
    private final @Nullable Path summary;
    private final Set<Path> inputs = new LinkedHashSet<>();
    private final List<Path> ignored = new ArrayList<>();

    DropFolder(Path outDir, @Nullable Path summary) {
        this.outDir = outDir;
        this.summary = summary;
    }

    Plan plan(Arguments arguments, FileClaims claims) throws Failure {
        if (arguments.operands().isEmpty() || arguments.operands().contains("-")) {
            throw Failure.usage("--out-dir names reports after their inputs, so it needs files or folders");
        }
        for (String operand : arguments.operands()) {
            add(Arguments.path(operand));
        }
        for (Path file : inputs.isEmpty() ? ignored : List.<Path>of()) {
            if (Partitions.isOne(file)) {
                throw Failure.usage("--out-dir does not look into " + file + " or other subfolders; to read them as one"
                        + " table, run without --out-dir, and name the report with -o");
            }
        }
        Set<String> formats = new LinkedHashSet<>();
        for (String format :
                arguments.has(Flag.FORMAT) ? arguments.items(Flag.FORMAT) : List.of(ReportFormat.CSV.toString())) {
            // An unknown one is refused on a night without inputs too.
            Plan.output(null, format);
            formats.add(format.toLowerCase(Locale.ROOT));
        }
        for (Path input : inputs) {
            claims.read(input, "the input (" + input + ")");
        }
        if (summary != null) {
            claims.write(summary, "the summary " + summary);
        }
        // Of two inputs with one name for their reports, the one that they were made from keeps them.
        Map<Path, Plan.Item> items = new HashMap<>();
        for (Path input : inputs) {
            if (new Receipt(report(input, formats.iterator().next())).names(input)) {
                items.put(input, item(input, formats, claims));
            }
        }
        List<Plan.Item> inOrder = new ArrayList<>();
        for (Path input : inputs) {
            Plan.Item item = items.get(input);
            inOrder.add(item != null ? item : item(input, formats, claims));
        }
        return new Plan(inOrder, ignored, outDir, summary);
    }

    private Path report(Path input, String format) {
        return outDir.resolve(FileNames.stem(Locations.name(input)) + "." + format);
    }

    private Plan.Item item(Path input, Set<String> formats, FileClaims claims) throws Failure {
        List<Output> outputs = new ArrayList<>();
        for (String format : formats) {
            outputs.add(Plan.output(report(input, format), format));
        }
        try {
            for (String format : formats) {
                claims.write(report(input, format), "the report " + report(input, format) + " of " + input);
            }
            return new Plan.Item(FileSource.of(input), outputs, null);
        } catch (Failure clash) {
            return new Plan.Item(FileSource.of(input), outputs, clash);
        }
    }

    private void add(Path operand) throws Failure {
        if (!Files.isDirectory(operand)) {
            addUnlessSummary(operand);
            return;
        }
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> folder = Files.newDirectoryStream(operand)) {
            if (Files.exists(outDir) && Files.isSameFile(operand, outDir)) {
                throw Failure.usage("--out-dir " + outDir + " is also an input, so reports would be read as puzzles");
            }
            folder.forEach(files::add);
        } catch (IOException e) {
            throw Failure.of(e, operand.toString());
        }
        files.sort(null);
        for (Path file : files) {
            if (Listing.namesTable(file) && Files.isRegularFile(file)) {
                addUnlessSummary(file);
            } else if (!isSummary(file) && !isOutDir(file)) {
                ignored.add(file);
            }
        }
    }

    /** A file of puzzles under the summary's name stays an input, so that the clash is refused. */
    private void addUnlessSummary(Path file) {
        if (!isSummary(file) || !EarlierSummary.mayReplace(file)) {
            inputs.add(file);
        }
    }

    private boolean isSummary(Path file) {
        return summary != null && Locations.identity(file).equals(Locations.identity(summary));
    }

    private boolean isOutDir(Path file) {
        return file.toAbsolutePath().normalize().equals(outDir.toAbsolutePath().normalize());
    }
}
