package make24.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Runs the command line inside the test's JVM. Reports must go to files; {@link Launcher} tests pipes. */
public final class Cli {
    /** An exit code, and what went to standard error. */
    public record Ended(int exit, String messages) {}

    private Cli() {}

    /** Arguments are given as anything whose text is one. */
    public static Ended run(Object... arguments) {
        PrintStream original = System.err;
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        System.setErr(new PrintStream(messages, true, UTF_8));
        try {
            int exit = Main.run(flatten(arguments).toArray(String[]::new)).code();
            return new Ended(exit, messages.toString(UTF_8));
        } finally {
            System.setErr(original);
        }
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
