package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import make24.cli.options.Command;
import make24.cli.options.Flag;
import make24.cli.options.Help;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Operators, fractions and ranges of targets, from the command line. */
class GamesTest extends CommandLineTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --rules natural  | 1346
        --rules subset   | 1564
        --operators +-*  | 1163
        --operators +*   | 272
        --operators -+   | 220
        --operators */   | 67
        """)
    void solvesAndGeneratesThePublishedCounts(String words, int solvable) throws IOException {
        StringBuilder hands = new StringBuilder("numbers\n");
        for (int hand = 0; hand < 13 * 13 * 13 * 13; hand++) {
            hands.append(1 + hand % 13)
                    .append(' ')
                    .append(1 + hand / 13 % 13)
                    .append(' ')
                    .append(1 + hand / 169 % 13)
                    .append(' ')
                    .append(1 + hand / 2197)
                    .append('\n');
        }
        String[] options = words.split(" ", -1);
        expect(
                0,
                solve(file("in.csv", hands.toString()), options, "--unique", "--only", "solved"),
                solvable + " solved");
        expect(
                0,
                Cli.run("check", report(), options, "--answer", "solution", "-o", "/dev/null"),
                solvable + " correct");
        expect(0, Cli.run("generate", "--count", "all", options, "-o", report()), solvable + " solved");
    }

    @Test
    void fractionsAreReadExactlyOnlyWhenAskedFor() throws IOException {
        Path input = file("in.csv", "numbers;target\n1/2 0.25;0,75\n(2/3) (1/3) 1.125;9/8\n3 8;24\n");
        expect(3, solve(input), "\"1/2\" is not a whole number; to play with fractions, say --fractions");
        Path json = folder.resolve("report.jsonl");
        expect(0, solve(input, "--fractions", "-o", json), "3 solved");
        assertContains(
                Files.readString(json),
                "{\"numbers\":[\"1/2\",\"1/4\"],\"target\":\"3/4\",\"status\":\"solved\",\"solution\":\"(1/4) + (1/2)\"",
                "[3,8],\"target\":24");
        expect(2, solve(input, "--fractions", "--rules", "whole"), "--fractions");
        expect(2, solve(input, "--target", "2/3"), "--fractions");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1.000 2              | thousands
        0,5;1,5              | decimal comma
        1/0 2                | not a number
        0.33333333333 2      | beyond the limit
        """)
    void aFractionWithTwoReadingsOrNoneIsInvalid(String numbers, String note) {
        expect(3, Cli.run("solve", "--puzzle", "3 8", "--puzzle", numbers, "--fractions", "-o", report()), note);
    }

    @Test
    void aRangeGivesARecordForEachTargetAndReachOneForEachHand() throws IOException {
        Path input = file("in.csv", "id,hand\nx,2 3\ny,3 2\nz,1 1\n");
        expect(0, solve(input, "--target", "-1-2", "--unique"), "12 rows", "4 dropped by --unique");
        assertEquals(List.of("-1", "0", "1", "2", "-1", "0", "1", "2"), column("target"));
        assertEquals(
                List.of("2 - 3", "", "3 - 2", ""),
                column("solution").subList(0, 4).stream()
                        .map(text -> text.replaceAll("[()]", ""))
                        .toList());
        Path json = folder.resolve("report.jsonl");
        expect(0, Cli.run("reach", input, "--target", "0-2", "-o", report(), "-o", json), "3 done");
        assertEquals(
                "id,hand,status,reached,first_missed,missed,note\nx,2 3,done,1,0,0; 2,\ny,3 2,done,1,0,0; 2,\nz,1 1,done,3,,,\n",
                Files.readString(report()));
        assertContains(
                Files.readString(json),
                "\"numbers\":[2,3],\"status\":\"done\",\"reached\":1,\"first_missed\":0,\"missed\":[0,2]",
                "\"first_missed\":null,\"missed\":[]");
    }

    @Test
    void reachCutsItsListButNotItsCount() throws IOException {
        expect(0, Cli.run("reach", "--puzzle", "2 3", "--target", "1-1000000", "-o", report()));
        assertEquals(List.of("3"), column("reached"));
        assertEquals(1000, column("missed").get(0).split("; ", -1).length);
        assertContains(column("note").get(0), "first 1000 of 999997");
        expect(2, Cli.run("reach", "--puzzle", "2 3", "--target", "0-1000000"), "1,000,000 targets");
        expect(2, Cli.run("reach", "--puzzle", "2 3"), "--target LOW-HIGH");
    }

    @Test
    void reachExcludesAHandWhateverItsTarget() throws IOException {
        expect(
                0,
                Cli.run(
                        "reach",
                        file("in.csv", "hand\n2 3\n4 6\n"),
                        "--target",
                        "1-9",
                        "--exclude",
                        file("held.csv", "hand,target\n3 2,77\n"),
                        "-o",
                        report()));
        assertEquals(List.of("4 6"), column("hand"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-hard-", "-quiz", "-o la la"})
    void aValueMayStartLikeAShortOption(String title) throws IOException {
        Path cards = folder.resolve("cards.html");
        expect(0, Cli.run("solve", "--puzzle", "3 8", "--title", title, "-o", cards));
        assertContains(Files.readString(cards), "<title>" + title + "</title>");
        expect(2, Cli.run("solve", "--puzzle", "3 8", "--title", "-o", cards), "--title needs a value");
    }

    @Test
    void theKeyCanHaveAFileOfItsOwn() throws IOException {
        Path cards = folder.resolve("cards.html");
        Path key = folder.resolve("key.html");
        expect(0, Cli.run("solve", "--puzzle", "3 8", "--title", "--- Week 1 ---", "-o", cards, "--key", key));
        assertContains(Files.readString(cards), "--- Week 1 ---");
        assertFalse(Files.readString(cards).contains("Answer key"));
        assertContains(Files.readString(key), "Answer key");
        expect(2, Cli.run("solve", "--puzzle", "3 8", "-o", cards, "--key", cards), "same file");
    }

    @Test
    void helpShowsOnlyWhatApplies() {
        assertContains(Help.of(Command.CHECK), "--pass-at", "extracted");
        assertFalse(Help.of(Command.CHECK).contains("--seed")
                || Help.of(Command.CHECK).contains("LOW-HIGH"));
        assertFalse(Help.of(Command.GENERATE).contains("--out-dir"));
        expect(2, Cli.run("reach", "--pass-at", 1), "reach has no option");
        assertEquals(
                EnumSet.allOf(Flag.class),
                Stream.of(Command.values())
                        .flatMap(command -> command.flags().stream())
                        .collect(Collectors.toSet()));
    }
}
