package make24.spark;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import make24.job.Exit;
import make24.job.Failure;
import org.apache.spark.SparkThrowable;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import scala.Tuple2;

/** Reads surveyed files with Spark's CSV or JSON reader, and refuses them if it sees other rows than the survey. */
record TextReader(SparkSession spark, Survey survey, Charset encoding) {
    Table read(String[] paths) throws Failure {
        try {
            return table(paths);
        } catch (Exception e) {
            // Scala throws checked exceptions without declaring them.
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof SparkThrowable error
                        && String.valueOf(error.getCondition()).startsWith("MALFORMED")) {
                    throw misread("cannot parse the input");
                }
            }
            throw e;
        }
    }

    private Table table(String[] paths) throws Failure {
        Character delimiter = survey.delimiter();
        Dataset<Row> read = delimiter == null ? json(paths) : csv(paths, delimiter);
        // Spark sorts the keys of JSON, and a column may be given by its position.
        List<String> names = new ArrayList<>(survey.keys());
        List<String> fromFolders = new ArrayList<>(List.of(read.columns()));
        fromFolders.removeAll(names);
        names.addAll(fromFolders);
        Dataset<Row> rows = read.select(names.stream().map(Table::column).toArray(Column[]::new));
        requireSurveyed(rows, delimiter == null ? 0 : survey.keys().size());
        return new Table(rows, survey.header(fromFolders), survey.rows());
    }

    private Dataset<Row> json(String[] paths) {
        return spark.read().option("mode", "FAILFAST").json(paths);
    }

    private Dataset<Row> csv(String[] paths, char delimiter) {
        StructType text = new StructType();
        for (String key : survey.keys()) {
            text = text.add(key, DataTypes.StringType);
        }
        int width = text.size();
        // Otherwise Spark knows only a handful of encodings, and windows-1252 is not one.
        spark.conf().set("spark.sql.legacy.javaCharsets", true);
        return spark.read()
                .schema(text)
                .option("header", !survey.header(List.of()).headerless())
                .option("sep", String.valueOf(delimiter).replace("\\", "\\\\"))
                .option("encoding", encoding.name())
                .option("multiLine", true)
                .option("escape", "\"")
                .csv(paths)
                .filter((FilterFunction<Row>) row -> !isBlank(row, width));
    }

    private static boolean isBlank(Row row, int width) {
        for (int column = 0; column < width; column++) {
            if (!row.isNullAt(column) && !row.getString(column).isBlank()) {
                return false;
            }
        }
        return true;
    }

    private void requireSurveyed(Dataset<Row> rows, int hashedColumns) throws Failure {
        Tuple2<Long, Long> seen = rows.javaRDD()
                .map(row -> new Tuple2<>(1L, Survey.hash(Cells.of(row, hashedColumns))))
                .fold(new Tuple2<>(0L, 0L), (a, b) -> new Tuple2<>(a._1() + b._1(), a._2() + b._2()));
        if (seen._1() != survey.rows()) {
            throw misread("finds " + seen._1() + " rows where there are " + survey.rows());
        }
        if (seen._2() != survey.checksum()) {
            throw misread("would change some cells");
        }
    }

    private Failure misread(String how) {
        String needs = survey.delimiter() == null
                ? "UTF-8, one JSON object on each line, null and not \"\" for a missing number"
                : "no lines above the header, one kind of line break, and no padding around quotes or delimiters";
        return new Failure(Exit.FAILED, "Spark's reader " + how + "; it needs " + needs + ", and .gz on a gzip file");
    }
}
