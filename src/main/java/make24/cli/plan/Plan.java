package make24.cli.plan;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import make24.cli.options.Arguments;
import make24.cli.options.Flag;
import make24.dataset.DataFile;
import make24.dataset.FileProblem;
import make24.dataset.Listing;
import make24.job.Failure;
import make24.job.FileSource;
import make24.job.Output;
import make24.job.ReportFormat;
import make24.job.Settings;
import make24.job.Source;
import make24.pairing.PuzzleFile;
import make24.publish.Locations;
import make24.report.Schema;
import make24.spelling.Words;
import make24.table.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * What a run reads and writes, checked before anything is touched.
 *
 * @param ignored what the folders hold besides their data files
 * @param outDir the drop folder's destination, if there is one
 */
public record Plan(
        List<Item> items,
        List<Path> ignored,
        @Nullable Path outDir,
        @Nullable Path summary) {
    /**
     * One source and its reports.
     *
     * @param refusal why it cannot be run, while the others can
     */
    public record Item(
            Source source, List<Output> outputs, @Nullable Failure refusal) {}

    public static Plan of(Arguments arguments, @Nullable Source given, Settings settings) throws Failure {
        arguments.refuseTogether(Flag.OUTPUT, Flag.OUT_DIR);
        arguments.refuseTogether(Flag.PUZZLE, Flag.OUT_DIR);
        arguments.refuseTogether(Flag.KEY, Flag.OUT_DIR);
        if (arguments.has(Flag.SCORES) && arguments.has(Flag.OUT_DIR)) {
            // Inputs that are skipped as unchanged would be missing from the table.
            throw Failure.usage("--scores is one table, so leave out --out-dir; --by file gives each input a row");
        }
        if (given != null && !arguments.operands().isEmpty()) {
            String cause = arguments.has(Flag.PUZZLE)
                    ? "put quotes around the numbers of --puzzle"
                    : "generate reads no input";
            throw Failure.usage("unexpected argument " + arguments.operands().get(0) + ": " + cause);
        }
        String outDir = arguments.text(Flag.OUT_DIR);
        String summaryName = arguments.text(Flag.SUMMARY);
        Path summary = summaryName == null ? null : Arguments.path(summaryName);
        FileClaims claims = new FileClaims();
        for (Path file : settings.excluded().paths()) {
            claims.read(file, "the excluded file " + file);
        }
        for (String template : arguments.all(Flag.TEMPLATE)) {
            claims.read(Arguments.path(template), "the template " + template);
        }
        PuzzleFile puzzles = settings.puzzles();
        for (Path file : puzzles == null ? List.<Path>of() : puzzles.listing().paths()) {
            claims.read(file, "the file of puzzles " + file);
        }
        if (outDir != null) {
            return new DropFolder(Arguments.path(outDir), summary).plan(arguments, claims);
        }
        List<Output> outputs = outputs(arguments);
        Source source = given != null ? given : inputs(arguments.operands(), outputs);
        for (DataFile input : source.files()) {
            claims.read(input.watched(), "the input (" + input.name() + ")");
        }
        List<Path> ignored = new ArrayList<>(
                source instanceof FileSource files ? files.listing().ignored() : List.of());
        ignored.addAll(settings.excluded().ignored());
        for (Output output : outputs) {
            Path path = output.path() == null ? Path.of("/dev/stdout") : output.path();
            claims.write(path, "the report " + path);
        }
        if (summary != null) {
            claims.write(summary, "the summary " + summary);
        }
        return new Plan(List.of(new Item(source, outputs, null)), ignored, null, summary);
    }

    /** A report may be written into a folder that is read. The next run must not take it for an input. */
    private static Source inputs(List<String> operands, List<Output> outputs) throws Failure {
        List<@Nullable Path> paths = new ArrayList<>();
        for (String name : operands.isEmpty() ? List.of("-") : operands) {
            paths.add(name.equals("-") ? null : Arguments.path(name));
        }
        if (paths.indexOf(null) != paths.lastIndexOf(null)) {
            throw Failure.usage("standard input can be read only once");
        }
        String name =
                DataFile.given(paths.get(0)).name() + (paths.size() == 1 ? "" : " and " + (paths.size() - 1) + " more");
        Listing found;
        try {
            found = Listing.of(paths);
        } catch (FileProblem e) {
            throw Failure.of(e, name);
        }
        Set<Object> written = new HashSet<>();
        for (Output output : outputs) {
            written.add(Locations.identity(output.path() == null ? Path.of("/dev/stdout") : output.path()));
        }
        List<DataFile> files = new ArrayList<>();
        List<DataFile> replaced = new ArrayList<>();
        List<Path> ignored = new ArrayList<>(found.ignored());
        for (DataFile file : found.files()) {
            boolean isOutput = file.folder() != null && written.contains(Locations.identity(file.watched()));
            (isOutput ? replaced : files).add(file);
        }
        replaced.forEach(file -> ignored.add(file.watched()));
        return new FileSource(name, new Listing(files, ignored, found.hasFolder()), replaced);
    }

    private static List<Output> outputs(Arguments arguments) throws Failure {
        List<String> formats = arguments.items(Flag.FORMAT);
        if (formats.size() > 1) {
            throw Failure.usage("a list of formats needs --out-dir; or give -o once for each report");
        }
        Output standard = output(null, formats.isEmpty() ? ReportFormat.CSV.toString() : formats.get(0));
        String key = arguments.text(Flag.KEY);
        Schema.Sheets sheets = key == null ? Schema.Sheets.BOTH : Schema.Sheets.CARDS;
        List<Output> outputs = new ArrayList<>();
        for (String name : arguments.has(Flag.OUTPUT) ? arguments.all(Flag.OUTPUT) : List.of("-")) {
            Path path = name.equals("-") ? null : Arguments.path(name);
            ReportFormat format = path == null ? null : formatOf(path);
            if (format == null && path != null && formats.isEmpty() && !Locations.isStream(path)) {
                String extensions = Words.or(Stream.of(ReportFormat.values())
                        .map(known -> "." + known)
                        .toArray());
                throw Failure.usage("-o " + name + ": end the name in " + extensions + ", or give --format");
            }
            outputs.add(new Output(
                    path,
                    format != null ? format : standard.format(),
                    FileNames.isGzip(name) || (format == null && standard.gzip()),
                    sheets));
        }
        if (key != null) {
            if (formatOf(Arguments.path(key)) != ReportFormat.HTML) {
                throw Arguments.bad(Flag.KEY, key, "a name that ends in .html");
            }
            outputs.add(new Output(Arguments.path(key), ReportFormat.HTML, FileNames.isGzip(key), Schema.Sheets.KEY));
        }
        for (String name : arguments.all(Flag.SCORES)) {
            outputs.add(scores(name, standard));
        }
        return outputs;
    }

    private static Output scores(String name, Output standard) throws Failure {
        Path path = name.equals("-") ? null : Arguments.path(name);
        ReportFormat named = path == null ? null : formatOf(path);
        ReportFormat format = named == null && (path == null || Locations.isStream(path)) ? standard.format() : named;
        if (format == null || format == ReportFormat.HTML) {
            throw Arguments.bad(Flag.SCORES, name, "a name that ends in .csv, .tsv, .json, .jsonl, .parquet or .xlsx");
        }
        return new Output(path, format, FileNames.isGzip(name), Schema.Sheets.BOTH, Output.Content.SCORES);
    }

    private static @Nullable ReportFormat formatOf(Path report) {
        return ReportFormat.named(FileNames.extension(Locations.name(report)));
    }

    /** The format is a value of {@code --format}, such as {@code csv.gz}. */
    static Output output(@Nullable Path path, String format) throws Failure {
        return new Output(
                path,
                Arguments.choice(Flag.FORMAT, FileNames.withoutGzip(format), ReportFormat.values()),
                FileNames.isGzip(format),
                Schema.Sheets.BOTH);
    }
}
