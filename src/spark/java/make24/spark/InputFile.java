package make24.spark;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** One of the files that the job's inputs stand for, and the values in its folders' names, as in {@code year=2027}. */
record InputFile(String path, long length, Map<String, InputRow.Cell> fromFolders) implements Serializable {
    private static final Pattern ABOUT_THE_DATA = Pattern.compile("(?i)(readme|licen[cs]e)(\\.txt)?|.*\\.(md|rst)");

    /** In the order of their names. Spark passes over empty files, and names that start with _ or a dot. */
    static List<InputFile> list(SparkSession spark, String[] globs) {
        List<InputFile> files = new ArrayList<>();
        for (Row file : spark.read()
                .format("binaryFile")
                .load(globs)
                .drop("modificationTime", "content")
                .collectAsList()) {
            Map<String, InputRow.Cell> fromFolders = new LinkedHashMap<>();
            for (int column = 2; column < file.size(); column++) {
                fromFolders.put(
                        file.schema().apply(column).name(), InputRow.Cell.of(SparkCells.cell(file.get(column))));
            }
            files.add(new InputFile(file.getString(0), file.getLong(1), fromFolders));
        }
        files.sort(Comparator.comparing(InputFile::path));
        return files;
    }

    String name() {
        return new Path(path).getName();
    }

    /** Whether this is a README or the like, which datasets carry beside their data. */
    boolean isDocument() {
        return ABOUT_THE_DATA.matcher(name()).matches();
    }

    boolean isNamedParquet() {
        return name().endsWith(".parquet");
    }

    boolean isParquet(Configuration hadoop) throws IOException {
        if (isNamedParquet()) {
            return true;
        }
        try (InputStream bytes = open(hadoop)) {
            return new String(bytes.readNBytes(4), StandardCharsets.ISO_8859_1).equals("PAR1");
        }
    }

    InputStream open(Configuration hadoop) throws IOException {
        Path file = new Path(path);
        return file.getFileSystem(hadoop).open(file);
    }
}
