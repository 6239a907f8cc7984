package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the summary of {@code generate} says about the puzzles that later runs can still draw. */
class PuzzleADayTest extends CommandLineTest {
    @Test
    void countsDownToTheLastPuzzle() throws IOException {
        // 2 12, 3 8, 4 6 and 12 12.
        List<Object> command = new ArrayList<>(List.of("generate", "--count", 1, "--size", 2, "--summary", summary()));
        command.addAll(List.of("--range", "1-12"));
        for (String said : List.of("3 puzzles left", "2 puzzles left", "1 puzzle left", "no puzzle is left")) {
            Path day = folder.resolve(command.size() + ".csv");
            expect(0, Cli.run(command.toArray(), "-o", day), said);
            command.addAll(List.of("--exclude", day));
        }
        assertEquals("0", left());
        expect(
                1,
                Cli.run(command.toArray(), "-o", report()),
                "no puzzle is left: every one that qualifies is excluded");
        assertEquals("0", left());
        assertFalse(Files.exists(report()));
    }

    @ParameterizedTest
    @CsvSource({
        "--count 10, 1352",
        "--count 10 --unsolvable 100, 448",
        "--count 10 --unsolvable 50, 1810",
        "--count all, 0",
        "--count 1 --size 2-3 --range 1-12, 3",
        "--count 1 --range 1-99, ''",
        "--count 1 --range 1-99 --target 1-999, ''"
    })
    void countsWhatTheSameCommandCouldDraw(String options, String left) throws IOException {
        expect(0, Cli.run(("generate " + options).split(" "), "-o", report(), "--summary", summary()));
        assertEquals(left, left());
    }

    @Test
    void countsLongerListsWhenPuzzlesAreExcluded() throws IOException {
        Object[] command = {"generate", "--size", 2, "--range", "1-700", "--summary", summary(), "-o", report()};
        expect(0, Cli.run(command, "--count", "all"));
        int all = column("numbers").size();
        assertTrue(all > 700);
        expect(0, Cli.run(command, "--count", 5, "--exclude", file("used.csv", "numbers,target\n3 8,24\n1 1,24\n")));
        assertEquals(String.valueOf(all - 6), left());
    }

    private Path summary() {
        return folder.resolve("summary.json");
    }

    private String left() throws IOException {
        return Files.readAllLines(summary()).stream()
                .filter(line -> line.contains("\"left\""))
                .map(line -> line.replaceAll("\\D", ""))
                .findFirst()
                .orElse("");
    }
}
