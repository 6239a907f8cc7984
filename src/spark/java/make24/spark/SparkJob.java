package make24.spark;

import java.io.IOException;
import java.net.URISyntaxException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import make24.job.Exit;
import make24.job.Failure;
import make24.layout.path.LayoutException;
import make24.table.Names;
import make24.table.OuterValue;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** The spark-submit job: appends the report fields to every row, and prints the counts. */
public final class SparkJob {
    private static final int TASKS_PER_CORE = 4;
    static final int FIRST_ROWS = 100;

    private final SparkSession spark;

    private final CommandLine line;

    SparkJob(SparkSession spark, List<String> args) throws Failure {
        this.spark = spark;

        this.line = CommandLine.parse(args);
    }

    public static void main(String[] arguments) throws IOException {
        List<String> args = List.of(arguments);
        if (args.contains("--help") || args.contains("-h")) {
            System.out.print(CommandLine.HELP);
            return;
        }
        try {
            // Wrong usage should not wait for a cluster.
            CommandLine.parse(args);
            try (SparkSession spark = SparkSession.builder().appName("make24").getOrCreate()) {
                System.out.println(new SparkJob(spark, args).run());
            }
        } catch (Failure failure) {
            System.err.println("make24: " + failure.reason());
            System.exit(failure.exit().code());
        }
    }

    /** Writes the output, and returns the summary. */
    String run() throws Failure, IOException {
        try {
            return report();
        } catch (LayoutException e) {
            throw Failure.usage(e.reason());
        } catch (Exception e) {
            // Scala throws checked exceptions without declaring them, and Spark wraps those of its tasks.
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof Failure failure) {
                    throw failure;
                } else if (cause instanceof AnalysisException mistake) {
                    throw new Failure(Exit.FAILED, mistake.getSimpleMessage());
                } else if (cause instanceof URISyntaxException name) {
                    throw new Failure(
                            Exit.FAILED,
                            "Hadoop cannot use the name " + name.getInput() + "; take the colon out of it");
                }
            }
            throw e;
        }
    }

    private String report() throws Failure, IOException, LayoutException {
        Configuration hadoop = spark.sparkContext().hadoopConfiguration();
        Path output = HadoopPaths.of(line.output(), hadoop);
        if (HadoopPaths.exists(output, hadoop)) {
            throw Failure.usage(line.output() + " exists; give a new folder, or remove it first");
        }
        // The older classes would move some dates on their way through.
        spark.conf().set("spark.sql.datetime.java8API.enabled", true);
        Table input = Table.read(spark, line);
        List<InputRow> first = input.rows().take(FIRST_ROWS);
        if (first.isEmpty()) {
            throw new Failure(Exit.FAILED, "the input has no rows; Spark passes over names that start with _ or .");
        }
        Work work = new Work(line.args(), List.copyOf(first));
        for (String name : line.inputs()) {
            for (Path folder = HadoopPaths.of(name, hadoop); folder != null; folder = folder.getParent()) {
                work.reader().layout().requireNoOuterTarget(OuterValue.inFolder(folder.getName()));
            }
        }
        String layout = work.reader().layout().describe();
        Survey survey = survey(input, work);

        List<Survey.OwnColumn> own = survey.columns(line.format());
        LabelAccumulator counts = new LabelAccumulator(spark.sparkContext());
        JavaRDD<Row> report =
                input.dealt().apply(tasks(survey.rows())).mapPartitions(rows -> work.report(rows, own, counts));
        spark.createDataFrame(report, schema(own, work.fields()))
                .write()
                .format(line.format().source())
                .option("ignoreNullFields", false)
                .save(output.toString());
        String passedOver =
                input.passedOver().isEmpty() ? "" : "passed over " + String.join(", ", input.passedOver()) + "\n";
        return passedOver + layout + "\n" + counts;
    }

    /** Also finds any fault in the input before a puzzle is solved. */
    private static Survey survey(Table input, Work work) {
        StructType declared = input.declared();
        Survey survey = new Survey(declared);
        input.rows()
                .mapPartitions(rows -> List.of(work.survey(rows, declared)).iterator())
                .collect()
                .forEach(survey::add);
        return survey;
    }

    /** To Spark, Status and status are one name, so the later one gets a suffix. */
    private static StructType schema(List<Survey.OwnColumn> own, ResultStruct fields) {
        Names taken = new Names(own.stream().map(column -> lower(column.name())).toList());
        Set<String> seen = new HashSet<>();
        Map<String, DataType> columns = new LinkedHashMap<>();
        for (Survey.OwnColumn column : own) {
            String name = lower(column.name());
            columns.put(seen.add(name) ? column.name() : taken.claim(name), column.type());
        }
        for (StructField field : fields.type().fields()) {
            columns.put(taken.claim(field.name()), field.dataType());
        }
        return CellTypes.struct(columns);
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    /** A small file is one partition however hard its puzzles are. Many small tasks also even out the slow rows. */
    private int tasks(long rows) {
        int configured = Integer.parseInt(spark.conf().get("spark.sql.shuffle.partitions"));
        int tasks = Math.max(configured, TASKS_PER_CORE * spark.sparkContext().defaultParallelism());
        return (int) Math.max(1, Math.min(rows, tasks));
    }
}
