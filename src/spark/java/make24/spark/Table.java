package make24.spark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import make24.job.Failure;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.SerializableConfiguration;

/**
 * The job's input.
 *
 * @param rows as they lie in the files
 * @param dealt the same, dealt out evenly to so many tasks
 * @param declared the types of Parquet's columns; text declares none
 * @param passedOver the names of files that hold no data
 */
record Table(
        JavaRDD<InputRow> rows, IntFunction<JavaRDD<InputRow>> dealt, StructType declared, List<String> passedOver) {
    /** Reads files, folders and globs, all of Parquet or all of text. */
    static Table read(SparkSession spark, CommandLine line) throws Failure, IOException {
        Configuration hadoop = spark.sparkContext().hadoopConfiguration();
        String[] globs = new String[line.inputs().size()];
        for (int i = 0; i < globs.length; i++) {
            globs[i] = HadoopPaths.glob(line.inputs().get(i), hadoop);
        }
        List<InputFile> parquet = new ArrayList<>();
        List<InputFile> text = new ArrayList<>();
        List<String> passedOver = new ArrayList<>();
        List<InputFile> files = InputFile.list(spark, globs);
        for (InputFile file : files) {
            if (file.isDocument() && files.size() > 1) {
                passedOver.add(file.name());
            } else {
                (file.isParquet(hadoop) ? parquet : text).add(file);
            }
        }
        if (parquet.isEmpty()) {
            JavaRDD<InputRow> rows = text(spark, text, line.args());
            return new Table(rows, rows::repartition, new StructType(), passedOver);
        }
        // Otherwise the columns that one file lacks are dropped from all.
        DataFrameReader reader = spark.read().option("mergeSchema", true);
        if (!passedOver.isEmpty() && text.isEmpty() && parquet.stream().allMatch(InputFile::isNamedParquet)) {
            reader = reader.option("pathGlobFilter", "*.parquet");
        } else if (parquet.size() < files.size()) {
            throw Failure.usage(
                    (text.isEmpty() ? passedOver.get(0) : text.get(0).path())
                            + " is not Parquet, and other files of the input are; name those alone, as in 'FOLDER/*.parquet'");
        }
        Dataset<Row> rows = reader.parquet(globs);
        return new Table(typed(rows), tasks -> typed(rows.repartition(tasks)), rows.schema(), passedOver);
    }

    private static JavaRDD<InputRow> typed(Dataset<Row> rows) {
        return rows.javaRDD().map(InputRow.Typed::new);
    }

    /** Spark's own readers guess no delimiter or header, and pass over broken quotes and bad bytes in silence. */
    private static JavaRDD<InputRow> text(SparkSession spark, List<InputFile> files, List<String> args) {
        SerializableConfiguration hadoop =
                new SerializableConfiguration(spark.sparkContext().hadoopConfiguration());
        return JavaSparkContext.fromSparkContext(spark.sparkContext())
                .parallelize(files, Math.max(1, files.size()))
                .flatMap(file -> new TextFileRows(
                        file, hadoop.value(), CommandLine.parse(args).settings()));
    }
}
