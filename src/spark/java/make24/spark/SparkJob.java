package make24.spark;

import static org.apache.spark.sql.functions.col;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import make24.job.Exit;
import make24.job.Failure;
import make24.layout.LayoutException;
import make24.table.Names;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** The spark-submit job: appends the report fields to every row, and prints the counts. */
public final class SparkJob {
    private static final int TASKS_PER_CORE = 4;

    private final SparkSession spark;
    private final List<String> args;
    private final CommandLine line;

    SparkJob(SparkSession spark, List<String> args) throws Failure {
        this.spark = spark;
        this.args = args;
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
            refuseExistingOutput();
            return report(Table.read(spark, line.inputs().toArray(new String[0]), line.settings()));
        } catch (LayoutException e) {
            throw Failure.usage(e.reason());
        } catch (Exception e) {
            // Scala throws it undeclared, for mistakes such as a missing file.
            if (e instanceof AnalysisException mistake) {
                throw new Failure(Exit.FAILED, mistake.getSimpleMessage());
            }
            throw e;
        }
    }

    private void refuseExistingOutput() throws Failure, IOException {
        Path output = new Path(line.output());
        if (output.getFileSystem(spark.sparkContext().hadoopConfiguration()).exists(output)) {
            throw Failure.usage(line.output() + " exists; give a new folder, or remove it first");
        }
    }

    private String report(Table input) throws Failure, LayoutException {
        ReportFunction function = new ReportFunction(args, input.header());
        Dataset<Row> report = append(input.rows().repartition(tasks(input.count())), function);
        report.write().format(line.format()).option("ignoreNullFields", false).save(line.output());
        String label = report.columns()[
                input.rows().columns().length + function.fields().label()];
        return function.layout().describe() + "\n" + counts(report.schema(), label);
    }

    /** A small file is one partition however hard its puzzles are. Many small tasks also even out the slow rows. */
    private int tasks(long rows) {
        int configured = Integer.parseInt(spark.conf().get("spark.sql.shuffle.partitions"));
        int tasks = Math.max(configured, TASKS_PER_CORE * spark.sparkContext().defaultParallelism());
        return (int) Math.max(1, Math.min(rows, tasks));
    }

    private static Dataset<Row> append(Dataset<Row> rows, ReportFunction function) throws Failure, LayoutException {
        String[] own = rows.columns();
        // To Spark, Status and status are one name.
        Names names = new Names(
                Arrays.stream(own).map(name -> name.toLowerCase(Locale.ROOT)).toList());
        String struct = names.claim("make24");
        List<Column> columns =
                new ArrayList<>(Arrays.stream(own).map(Table::column).toList());
        for (String field : function.fields().names()) {
            columns.add(col(struct).getField(field).as(names.claim(field)));
        }
        return rows.withColumn(struct, function.over(own)).select(columns.toArray(new Column[0]));
    }

    /** Counts what was written, so that retried tasks cannot count twice and no puzzle is solved again. */
    private String counts(StructType schema, String label) {
        Dataset<Row> written = spark.read().schema(schema).format(line.format()).load(line.output());
        StringJoiner counts = new StringJoiner(", ", ": ", "").setEmptyValue("");
        long total = 0;
        for (Row count : written.groupBy(label).count().orderBy(label).collectAsList()) {
            counts.add(count.getLong(1) + " " + count.getString(0));
            total += count.getLong(1);
        }
        return total + (total == 1 ? " row" : " rows") + counts;
    }
}
