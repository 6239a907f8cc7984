package make24.spark;

import java.util.List;
import java.util.Set;
import make24.cli.options.Request;
import make24.job.Failure;
import make24.job.Settings;

/** The job's arguments, as given and as read. */
record CommandLine(List<String> args, Settings settings, List<String> inputs, String output, OutputFormat format) {
    private static final String SHARED_OPTIONS = """
            --numbers --pattern --target --target-column --answer --strict
            --rules --operators --allow --in-order --faces --fractions --with --effort
            --input-format --records --delimiter --escape --header --no-header --encoding
            """;

    static final String HELP = """
            Usage: spark-submit [Spark options] JAR solve INPUT... -o FOLDER [options]
                   spark-submit [Spark options] JAR check INPUT... -o FOLDER --answer COLUMN [options]
                   spark-submit [Spark options] JAR reach INPUT... -o FOLDER --target LOW-HIGH [options]

            INPUT is a file, a folder or a glob of Parquet, CSV or JSON. FOLDER must not exist.

              --format F  parquet (default) or jsonl

            As in the local job (see make24 COMMAND --help):
            """ + SHARED_OPTIONS.indent(2);

    static CommandLine parse(List<String> args) throws Failure {
        if (args.isEmpty() || !Set.of("solve", "check", "reach").contains(args.get(0))) {
            throw Failure.usage("start with solve, check or reach\n\n" + HELP.strip());
        }
        Request request = Request.parse(args, Set.of(("-o --format " + SHARED_OPTIONS).split("\\s+")));
        if (request.inputs().isEmpty() || request.outputs().size() != 1) {
            throw Failure.usage("give the input, and one new folder for the output with -o FOLDER");
        }
        OutputFormat format = request.format() == null ? OutputFormat.PARQUET : OutputFormat.named(request.format());
        return new CommandLine(
                List.copyOf(args),
                request.settings(),
                request.inputs(),
                request.outputs().get(0),
                format);
    }
}
