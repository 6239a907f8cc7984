package make24.spark;

import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Users' names for files, which Hadoop would take for a URI if they had a colon, and Spark for a glob if a bracket. */
final class HadoopPaths {
    private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*:/.*", Pattern.DOTALL);

    private HadoopPaths() {}

    static Path of(String name, Configuration hadoop) throws IOException {
        Path path = SCHEME.matcher(name).matches() ? new Path(name) : new Path(null, null, name);
        return path.getFileSystem(hadoop).makeQualified(path);
    }

    static boolean exists(Path path, Configuration hadoop) throws IOException {
        return path.getFileSystem(hadoop).exists(path);
    }

    /** What Spark's readers take. A name is a glob only if no file has it. */
    static String glob(String name, Configuration hadoop) throws IOException {
        Path path = of(name, hadoop);
        return exists(path, hadoop) ? path.toString().replaceAll("[\\\\*?\\[\\]{}]", "\\\\$0") : path.toString();
    }
}
