package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --allow} and {@code --in-order} on the command line. */
class ClassroomGamesTest {
    @TempDir
    Path dir;

    @Test
    void anotherOrderIsAnotherPuzzle() throws IOException {
        Path hands = file("hands.csv", "numbers\n" + "8 2\n2 8\n".repeat(3));
        succeed("solve", hands, "--target", 4, "--in-order");
        assertEquals("solved, no solution, ".repeat(3), String.join(", ", column("status")) + ", ");
        succeed("solve", hands, "--target", 4, "--in-order", "--unique");
        assertEquals(List.of("8 2", "2 8"), column("numbers"));
        succeed("solve", hands, "--target", 4, "--allow", "joins", "--unique");
        assertEquals(List.of("8 2"), column("numbers"));
        succeed("solve", hands, "--target", 4, "--in-order", "--exclude", file("old.csv", "numbers\n8 2\n"));
        assertEquals(List.of("2 8", "2 8", "2 8"), column("numbers"));
    }

    @Test
    void aMissWithinBoundsIsAResultAndSaysSo() throws IOException {
        succeed("solve", "--puzzle", "1 1", "--target", "1-3", "--allow", "powers", "--only", "not-found");
        assertEquals(List.of("not found"), column("status"));
        assertTrue(column("note").get(0).contains("10^12"));
        succeed("reach", "--puzzle", "1 1", "--target", "1-3", "--allow", "powers");
        assertTrue(column("note").get(0).contains("no proof"));
    }

    @Test
    void aRowThatTheGameDoesNotTakeIsInvalid() throws IOException {
        Path hands = file("hands.csv", "numbers\n-1 2\n1 2 3 4 5 6 7\n2 4\n");
        Cli.run("solve", hands, "--allow", "joins", "-o", dir.resolve("out.csv"));
        assertEquals(List.of("invalid", "invalid", "solved"), column("status"));
        assertTrue(column("note").get(1).contains("up to 6 numbers, not 7"));
        succeed("solve", "--puzzle", "1 2 3 4 5 6 7 8 9", "--target", 100, "--allow", "joins", "--in-order");
        assertEquals(List.of("solved"), column("status"));
    }

    @Test
    void generateDrawsFromEveryOrder() throws IOException {
        succeed("generate", "--count", "all", "--range", "0-9", "--target", 10, "--in-order");
        assertEquals(5_878, Set.copyOf(column("numbers")).size());
        assertEquals(Set.of("solved"), Set.copyOf(column("status")));
        succeed("generate", "--count", 20, "--seed", 1, "--range", "1-999", "--in-order", "--unsolvable", 50);
        assertEquals(10, column("status").stream().filter("solved"::equals).count());
        succeed("generate", "--count", "all", "--range", "0-9", "--allow", "joins");
        assertEquals(536, column("numbers").size());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--allow=all", "--allow=all --in-order", "--allow=joins,negation --in-order --operators=+-"})
    void checkCreditsAllThatSolvePrints(String options) throws IOException {
        Random random = new Random(7);
        StringBuilder hands = new StringBuilder("numbers\n");
        for (int hand = 0; hand < 30; hand++) {
            random.ints(2 + hand % 3, 0, hand < 24 ? 10 : 30)
                    .forEach(number -> hands.append(number).append(' '));
            hands.append('\n');
        }
        String[] game = options.split(" ", -1);
        succeed(
                "solve",
                file("hands.csv", hands.toString()),
                game,
                "--target",
                "-20-60",
                "--only",
                "solved",
                "--with",
                "steps");
        Path solved = Files.move(dir.resolve("out.csv"), dir.resolve("solved.csv"));
        for (String answer : List.of("solution", "steps")) {
            succeed("check", solved, game, "--answer", answer);
            assertEquals(
                    List.of(),
                    Cli.records(dir.resolve("out.csv")).stream()
                            .filter(record -> !"correct".equals(record.get("verdict")))
                            .toList());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve --puzzle 4,6 --allow cubes                     | "cubes" is unknown
            solve --puzzle 4,6 --allow joins --rules whole       | standard rules
            solve --puzzle 4,6 --in-order --fractions            | not with fractions
            solve --puzzle 4,6 --in-order --with solutions       | no count of distinct solutions
            solve --puzzle 4,6 --allow all --with difficulty     | no difficulty
            solve --puzzle 4,6 --allow all --by difficulty       | no difficulty
            solve --puzzle 4,6 --allow all --only unsolvable     | say --only not-found
            generate --count 1 --allow joins --difficulty easy   | no difficulty
            generate --count 1 --allow joins --max-solutions 1   | no count of distinct solutions
            generate --count 1 --allow roots --unsolvable 50     | no puzzle can be proved
            generate --count 1 --allow roots --size 7            | 2 to 6
            generate --count 1 --in-order --range -1-5           | numbers from 0
            generate --count 1 --in-order --shuffle              | order is part of the puzzle
            """)
    void refusesWhatDoesNotGoWithTheGame(String command, String message) {
        Cli.Ended ended = Cli.run(command.split(" ", -1), "-o", dir.resolve("out.csv"));
        assertEquals(2, ended.exit(), ended.messages());
        assertTrue(ended.messages().contains(message), ended.messages());
    }

    private void succeed(Object... arguments) {
        Cli.Ended ended = Cli.run(arguments, "-o", dir.resolve("out.csv"));
        assertEquals(0, ended.exit(), ended.messages());
    }

    private List<String> column(String name) throws IOException {
        return Cli.column(dir.resolve("out.csv"), name);
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(dir.resolve(name), text);
    }
}
