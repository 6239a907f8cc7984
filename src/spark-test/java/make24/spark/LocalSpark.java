package make24.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import make24.cli.Cli;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** One Spark inside the tests' JVM, and the comparison of its output with the local job's. */
final class LocalSpark {
    static final Map<String, String> LOOPBACK_ONLY = Map.of(
            "spark.driver.host", "127.0.0.1", "spark.driver.bindAddress", "127.0.0.1", "spark.ui.enabled", "false");

    private LocalSpark() {}

    static SparkSession session() {
        SparkSession.Builder builder = SparkSession.builder()
                .master("local[2]")
                .config("spark.log.level", "OFF")
                .config("spark.sql.shuffle.partitions", 2)
                .config("spark.sql.extensions", Make24Extensions.class.getName());
        LOOPBACK_ONLY.forEach(builder::config);
        return builder.getOrCreate();
    }

    /** Each row's values in these columns, joined by bars, in sorted order. */
    static List<String> lines(Dataset<Row> rows, String... columns) {
        return rows.collectAsList().stream()
                .map(row -> join(Stream.of(columns).map(name -> Objects.toString(row.getAs(name), ""))))
                .sorted()
                .toList();
    }

    /** Runs the local job with these arguments, and compares its report with Spark's output. */
    static void assertLikeLocalJob(List<String> arguments, Path output, String... columns) throws IOException {
        Path report = output.resolveSibling("local.csv");
        Cli.run(Stream.concat(arguments.stream(), Stream.of("--verbatim", "-o", report))
                .toArray());
        List<String> expected = Cli.records(report).stream()
                .map(record -> join(Stream.of(columns).map(name -> Objects.requireNonNull(record.get(name), name))))
                .sorted()
                .toList();
        assertEquals(expected, lines(session().read().parquet(output.toString()), columns));
    }

    private static String join(Stream<String> values) {
        return String.join("|", values.toList());
    }
}
