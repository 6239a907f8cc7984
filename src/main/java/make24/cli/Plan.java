package make24.cli;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import make24.input.shared.InputFormat;
import make24.input.text.TextInput;
import make24.job.Failure;
import make24.job.FileSource;
import make24.job.Output;
import make24.job.ReportFormat;
import make24.job.Source;
import make24.publish.Locations;
import org.jspecify.annotations.Nullable;

/**
 * What a run reads and writes, checked before anything is touched.
 *
 * @param outDir the drop folder's destination, if there is one
 */
record Plan(
        List<Item> items, @Nullable Path outDir, @Nullable Path summary) {
    /** Taken from a folder too, so that they get a message and are not passed over in silence. */
    private static final Set<String> UNREADABLE_TABLES = Set.of("xlsx", "xls", "ods", "parquet");

    /** One source and its reports. */
    record Item(Source source, List<Output> outputs) {}

    static Plan of(Arguments arguments, @Nullable Source given, List<Path> excluded) throws Failure {
        arguments.refuseTogether(Flag.OUTPUT, Flag.OUT_DIR);
        arguments.refuseTogether(Flag.PUZZLE, Flag.OUT_DIR);
        if (given != null && !arguments.operands().isEmpty()) {
            String cause = arguments.has(Flag.PUZZLE)
                    ? "put quotes around the numbers of --puzzle"
                    : "generate reads no input";
            throw Failure.usage("unexpected argument " + arguments.operands().get(0) + ": " + cause);
        }
        String outDirName = arguments.text(Flag.OUT_DIR);
        String summaryName = arguments.text(Flag.SUMMARY);
        Path outDir = outDirName == null ? null : Arguments.path(outDirName);
        List<Item> items = outDir != null
                ? dropFolder(arguments, outDir)
                : List.of(new Item(given != null ? given : onlyInput(arguments), outputs(arguments)));
        Plan plan = new Plan(items, outDir, summaryName == null ? null : Arguments.path(summaryName));
        plan.refuseClashes(excluded);
        return plan;
    }

    private static Source onlyInput(Arguments arguments) throws Failure {
        List<String> names = arguments.operands();
        Path path = names.isEmpty() || names.get(0).equals("-") ? null : Arguments.path(names.get(0));
        if (names.size() > 1 || (path != null && Files.isDirectory(path))) {
            throw Failure.usage("a folder, or more than one input, needs --out-dir DIR");
        }
        return new FileSource(path);
    }

    private static List<Output> outputs(Arguments arguments) throws Failure {
        List<String> formats = arguments.items(Flag.FORMAT);
        if (formats.size() > 1) {
            throw Failure.usage("a list of formats needs --out-dir; or give -o once for each report");
        }
        String usual = formats.isEmpty() ? "csv" : formats.get(0);
        Output standard = output(null, usual);
        List<Output> outputs = new ArrayList<>();
        for (String name : arguments.has(Flag.OUTPUT) ? arguments.all(Flag.OUTPUT) : List.of("-")) {
            Path path = name.equals("-") ? null : Arguments.path(name);
            ReportFormat format = path == null ? null : ReportFormat.named(TextInput.extension(Locations.name(path)));
            if (format == null && path != null && formats.isEmpty() && !Locations.isStream(path)) {
                throw Failure.usage(
                        "-o " + name + ": end the name in .csv, .tsv, .json, .jsonl or .html, or give --format");
            }
            outputs.add(
                    format != null
                            ? new Output(path, format, isGzip(name))
                            : new Output(path, standard.format(), standard.gzip() || isGzip(name)));
        }
        return outputs;
    }

    private static Output output(@Nullable Path path, String format) throws Failure {
        return new Output(
                path, Arguments.choice(Flag.FORMAT, withoutGzip(format), ReportFormat.values()), isGzip(format));
    }

    private static List<Item> dropFolder(Arguments arguments, Path outDir) throws Failure {
        if (arguments.operands().isEmpty() || arguments.operands().contains("-")) {
            throw Failure.usage("--out-dir names reports after their inputs, so it needs files or folders");
        }
        List<Item> items = new ArrayList<>();
        for (String operand : arguments.operands()) {
            for (Path input : inputs(Arguments.path(operand), outDir)) {
                String name = withoutGzip(Locations.name(input));
                String stem = name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
                List<Output> outputs = new ArrayList<>();
                for (String format : arguments.has(Flag.FORMAT) ? arguments.items(Flag.FORMAT) : List.of("csv")) {
                    outputs.add(output(outDir.resolve(stem + "." + format.toLowerCase(Locale.ROOT)), format));
                }
                items.add(new Item(new FileSource(input), outputs));
            }
        }
        return items;
    }

    private static List<Path> inputs(Path operand, Path outDir) throws Failure {
        if (!Files.isDirectory(operand)) {
            return List.of(operand);
        }
        List<Path> inputs = new ArrayList<>();
        try (DirectoryStream<Path> folder = Files.newDirectoryStream(operand)) {
            if (Files.exists(outDir) && Files.isSameFile(operand, outDir)) {
                throw Failure.usage("--out-dir " + outDir + " is also an input, so reports would be read as puzzles");
            }
            for (Path file : folder) {
                String name = Locations.name(file);
                String extension = TextInput.extension(name);
                boolean table = InputFormat.named(extension) != null || UNREADABLE_TABLES.contains(extension);
                // Excel marks an open file with one that starts with ~$.
                if (table && !name.startsWith(".") && !name.startsWith("~$") && Files.isRegularFile(file)) {
                    inputs.add(file);
                }
            }
        } catch (IOException e) {
            throw Failure.of(e, operand.toString());
        }
        inputs.sort(null);
        return inputs;
    }

    private static boolean isGzip(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".gz");
    }

    private static String withoutGzip(String name) {
        return isGzip(name) ? name.substring(0, name.length() - ".gz".length()) : name;
    }

    /** No file may be written twice, or both read and written, by whatever paths. */
    private void refuseClashes(List<Path> excluded) throws Failure {
        Map<Object, String> claims = new HashMap<>();
        for (Path file : excluded) {
            claims.put(Locations.identity(file), "the excluded file " + file);
        }
        for (Item item : items) {
            if (item.source() instanceof FileSource file) {
                Path path = file.path() == null ? Path.of("/dev/stdin") : file.path();
                claims.put(Locations.identity(path), "the input (" + file.name() + ")");
            }
        }
        for (Item item : items) {
            for (Output output : item.outputs()) {
                Path path = output.path() == null ? Path.of("/dev/stdout") : output.path();
                claim(
                        claims,
                        path,
                        outDir == null
                                ? "the report " + path
                                : "the report " + path + " of " + item.source().name());
            }
        }
        if (summary != null) {
            claim(claims, summary, "the summary " + summary);
        }
    }

    private static void claim(Map<Object, String> claims, Path path, String purpose) throws Failure {
        String other = claims.put(Locations.identity(path), purpose);
        if (other != null) {
            throw Failure.usage(purpose + " is the same file as " + other + "; choose another name");
        }
    }
}
