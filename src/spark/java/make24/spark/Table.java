package make24.spark;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import make24.input.text.TextInput;
import make24.job.Exit;
import make24.job.Failure;
import make24.job.Settings;
import make24.layout.LayoutException;
import make24.layout.PuzzleHints;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;

/** The job's input. The header describes the dataset's first columns. */
record Table(Dataset<Row> rows, Header header, long count) {
    /** Reads files, folders and globs, all of Parquet or all of text. */
    static Table read(SparkSession spark, String[] paths, Settings settings) throws Failure, LayoutException {
        String[] files = spark.read().format("binaryFile").load(paths).inputFiles();
        Arrays.sort(files);
        Survey survey = new Survey(settings.layout());
        for (String file : files) {
            Path path = new Path(URI.create(file));
            try {
                if (isParquet(spark, path)) {
                    return parquet(spark, paths);
                }
                try (InputStream bytes = open(spark, path)) {
                    PuzzleHints hints = new PuzzleHints(settings.layout());
                    survey.add(path.toString(), new TextInput(bytes, 0, path.getName(), settings.input(), hints));
                }
            } catch (IOException e) {
                throw Failure.of(e, path.toString());
            }
        }
        if (survey.keys().isEmpty()) {
            throw new Failure(Exit.FAILED, "the input has no rows; Spark passes over names that start with _ or .");
        }
        return new TextReader(spark, survey, settings.input().encoding()).read(paths);
    }

    private static Table parquet(SparkSession spark, String[] paths) {
        // Otherwise the columns that one file lacks are dropped from all.
        Dataset<Row> rows = spark.read().option("mergeSchema", true).parquet(paths);
        return new Table(rows, new Header(List.of(rows.columns()), false, 0, 0), rows.count());
    }

    private static boolean isParquet(SparkSession spark, Path file) throws IOException {
        try (InputStream bytes = open(spark, file)) {
            return new String(bytes.readNBytes(4), StandardCharsets.ISO_8859_1).equals("PAR1");
        }
    }

    private static InputStream open(SparkSession spark, Path file) throws IOException {
        return file.getFileSystem(spark.sparkContext().hadoopConfiguration()).open(file);
    }

    /** The column with exactly this name, dots and all. */
    static Column column(String name) {
        return functions.col('`' + name.replace("`", "``") + '`');
    }
}
