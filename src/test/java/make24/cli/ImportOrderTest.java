package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The table of packages in the manual is also the order of imports. */
class ImportOrderTest {
    private static final Pattern ROW = Pattern.compile("^\\| `([a-z.]+)` \\|", Pattern.MULTILINE);
    private static final Pattern PACKAGE =
            Pattern.compile("^(?:package|import|import static) make24\\.([a-z.]+?)(?:;|\\.[A-Z])", Pattern.MULTILINE);

    @Test
    void aPackageUsesOnlyThoseAboveIt() throws IOException {
        List<String> order = ROW.matcher(Files.readString(Path.of("docs", "architecture.md")))
                .results()
                .map(row -> row.group(1))
                .toList();
        List<String> faults = new ArrayList<>();
        for (Path source : sources()) {
            List<String> packages = PACKAGE.matcher(Files.readString(source))
                    .results()
                    .map(line -> line.group(1))
                    .toList();
            int own = order.indexOf(packages.get(0));
            packages.stream()
                    .filter(used -> own < 0 || order.indexOf(used) > own)
                    .forEach(used -> faults.add(source + " uses " + used));
        }
        assertEquals(List.of(), faults);
    }

    @Test
    void nothingAsksRulesForTheirName() throws IOException {
        Pattern comparison = Pattern.compile("[!=]= Rules\\.[A-Z_]+\\b");
        for (Path source : sources()) {
            assertFalse(comparison.matcher(Files.readString(source)).find(), source::toString);
        }
    }

    private static List<Path> sources() throws IOException {
        try (Stream<Path> main = Files.walk(Path.of("src", "main", "java"));
                Stream<Path> spark = Files.walk(Path.of("src", "spark", "java"))) {
            return Stream.concat(main, spark)
                    .filter(file -> file.toString().endsWith(".java"))
                    .toList();
        }
    }
}
