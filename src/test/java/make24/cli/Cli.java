package make24.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import make24.job.Streams;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Runs the command line inside the test's JVM. {@link Launcher} starts real processes. */
public final class Cli {
    /** An exit code, and what went to standard error. */
    public record Ended(int exit, String messages) {}

    private Cli() {}

    /** Arguments are given as anything whose text is one. */
    public static Ended run(Object... arguments) {
        return piped("", new ByteArrayOutputStream(), arguments);
    }

    /** With this text on standard input. */
    static Ended piped(String in, OutputStream out, Object... arguments) {
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        Streams streams =
                new Streams(new ByteArrayInputStream(in.getBytes(UTF_8)), out, new PrintStream(messages, true, UTF_8));
        int exit =
                new Main(streams).run(flatten(arguments).toArray(String[]::new)).code();
        return new Ended(exit, messages.toString(UTF_8));
    }

    /** An array among the arguments stands for its items. */
    static Stream<String> flatten(Object... arguments) {
        return Stream.of(arguments)
                .flatMap(item -> item instanceof Object[] more ? flatten(more) : Stream.of(item.toString()));
    }

    /** A CSV report's records, by column name. */
    public static List<Map<String, String>> records(Path report) throws IOException {
        String text = Files.readString(report).replace("\ufeff", "");
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setHeader()
                .setAllowMissingColumnNames(true)
                .setDelimiter(text.lines().findFirst().orElseThrow().contains(";note") ? ';' : ',')
                .get();
        try (CSVParser parser = format.parse(new StringReader(text))) {
            return parser.stream().map(CSVRecord::toMap).toList();
        }
    }

    public static List<String> column(Path report, String name) throws IOException {
        return records(report).stream().map(record -> record.get(name)).toList();
    }
}
