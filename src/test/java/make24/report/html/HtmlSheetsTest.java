package make24.report.html;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import make24.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pages of other games, of ranges of targets and of scores. */
class HtmlSheetsTest extends PageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --rules natural | once, with + − × ÷ and brackets. Every division must be exact. No step may be negative. If
            --rules subset | each at most once, with + − × ÷ and brackets. Fractions are allowed. If
            --operators +- | exactly once, with only + − and brackets. If
            --operators * --rules whole | exactly once, with only ×. If
            --allow joins,powers --in-order | once, in the order given, with + − × ÷ and brackets. You may also use joined digits (1 and 2 make 12) and powers (2³ = 8). Fractions are allowed. Some targets may be impossible.
            --faces 10 | brackets. J, Q and K are worth 10. Fractions
            """)
    void statesTheRulesInForce(String options, String instructions) throws IOException {
        run("solve", "numbers\n4 6\nK 2\n", (Object) options.split(" ", -1));
        assertShows(instructions);
    }

    @Test
    void saysOnlyWhatApplies() throws IOException {
        run("solve", "numbers\n4 6\n10 14\n", "--faces", "10", "--with", "difficulty");
        assertShows("brackets. Fractions are allowed. 1 Make 24", "4 × 6 hard 2 10 14");
    }

    @Test
    void instructionsReplaceTheRules() throws IOException {
        run("solve", "numbers\n1 1\n", "--instructions", "Fais <24>.");
        assertShows("Date Fais &lt;24&gt;. 1 Make 24");
    }

    @Test
    void decimalsStayDecimals() throws IOException {
        run("solve", "numbers,target\n0.5 0.25 2,1.5\n1/2 0.25,3/4\n", "--fractions", "--with", "steps");
        assertShows("Make 1.5 0.5 0.25 2", "0.25 + 0.5 = 0.75", "Make 3/4 1/2 0.25", "0.25 + 1/2 = 3/4");
        run("solve", "0.5 3\n", "--fractions", "--target", "1.5");
        assertShows("Make 1.5Name", "Make 1.5 0.5 3");
        Cli.run(
                "generate",
                "--count",
                1,
                "--fractions",
                "--size",
                2,
                "--range",
                ".5",
                "--target",
                1,
                "-o",
                dir.resolve("key.html"));
        assertShows("Make 1 0.5 0.5");
    }

    @Test
    void raisesExponentsAndDrawsRoots() throws IOException {
        run("solve", "numbers,target\n2 3 4,128\n9 7,4\n9 7,99\n", "--allow", "powers,roots", "--in-order");
        assertShows("2^(3 + 4)", "√(9 + 7)", "not found", "is no proof");
        assertTrue(page().contains("<sup>3 + 4</sup>") && !text().contains("sqrt"));
    }

    @Test
    void aDeckHasDotsAndTheNumbersOfItsKey() throws IOException {
        run("solve", "numbers\n1 2 3 4\nx\n3 3 8 8\n1 1 1 1\n", "--deck");
        assertShows(
                "1 ● Make 24 1 2 3 4 2 ●●● Make 24 3 3 8 8 3 ●●● Make 24 1 1 1 1",
                "2 3 3 8 8 → 24 8 ÷ (3 − 8 ÷ 3) hard");
        run("solve", "numbers\n1 1 1 1\n", "--deck", "--allow", "all");
        assertShows("1 Make 24 1 1 1 1");
        assertEquals(
                2, run("solve", "numbers\n4 6\n", "--deck", "--target", "1-9").exit());
    }

    @Test
    void cardsStackFractions() throws IOException {
        run("solve", "numbers,target\n0.25 -2/3,-1/6\n", "--fractions");
        assertShows("Make −1/6 0.25 −2/3");
        assertTrue(page().contains("<b>−<span class=\"fraction\"><span>2</span><i>/</i><span>3</span></span></b>"));
    }

    @Test
    void aHandOfAHundredKeepsItsWholeSolution() throws IOException {
        String hand =
                IntStream.rangeClosed(1001, 1100).mapToObj(Integer::toString).collect(Collectors.joining(" "));
        Path csv = dir.resolve("solved.csv");
        run("solve", "numbers\n" + hand + "\n", "-o", csv);
        assertShows("Make 24 " + hand, Formula.signs(Cli.column(csv, "solution").get(0)));
    }

    @Test
    void aHandWithARangeIsOneCard() throws IOException {
        run("solve", "numbers\n2 3\n2 3\n2 x\n", "--target", "4-6");
        assertEquals(2, page().split("<li class=\"card", -1).length - 1);
        assertShows(
                "Cross out",
                "2 Make 4 to 6 2 3 4 = 5 = 6 = ",
                "2 2 3 → 4 to 6 4 no solution 5 2 + 3 6 2 × 3 – numbers 2 x invalid");

        run("solve", "numbers\n2 3\n2 3\n", "--target", "2-5", "--only", "solved");
        assertShows("1 Make 2 to 5 2 3 5 = 2 Make 2 to 5 2 3 5 = ");
    }

    @Test
    void aClassOfThirtyGetsAHundredTargetsEach() throws IOException {
        assertEquals(
                0,
                run("solve", "numbers\n" + "4 6\n".repeat(30), "--target", "1-100")
                        .exit());
        Cli.Ended tooMany = run("solve", "numbers\n4 6\n", "--target", "0-20000");
        assertTrue(tooMany.messages().contains("at most 20,000 targets"), tooMany.messages());
    }

    @Test
    void aKeyOfItsOwnLeavesNoAnswerWithTheCards() throws IOException {
        Path key = dir.resolve("answers.html");
        run("solve", "numbers,hint\n4 6,times\n1 1,none\n", "--key", key, "--with", "steps");
        assertShows("1 Make 24 4 6 2 Make 24 1 1");
        assertFalse(text().contains("4 × 6") || text().contains("hint") || text().contains("Answer key"));
        assertTrue(Files.readString(key).contains("4 × 6 = 24"));
        assertFalse(Files.readString(key).contains("<li class=\"card"));
    }

    @Test
    void chartsAllAnswersAndListsTheFirst() throws IOException {
        String answers = "model,numbers,answer\n" + "<a>,4 6,4*6\n".repeat(20_000) + "b,3 8,3*8\nb,3 8,3+8\n";
        assertEquals(
                0,
                run("check", answers, "--answer", "answer", "--by", "model", "--pass-at", "1,3")
                        .exit());
        assertShows(
                "20,001 of 20,002 correct (99.99%)",
                "pass@k of 2 problems pass@1 75.0% pass@3 100.0% Left out, with too few samples: 1 from pass@3.",
                "&lt;a&gt; 20,000 100.0% 100.0% 100.0% b 2 50.0% 50.0% –",
                "of all 20,002 rows. Only the first 2,000 are listed.");
        assertEquals(2_000, page().split("<li class=\"row", -1).length - 1);
    }

    @Test
    void theKeyChartsTheSolvedShareOfEachGroup() throws IOException {
        run("solve", "numbers,week\n4 6,a\n1 1,a\nx,a\n3 8,b\n", "--by", "week");
        assertShows("Solved by week week puzzles solved a 2 50.0% b 1 100.0%");
    }

    @Test
    void aFilterHidesRowsButNotTheirScore() throws IOException {
        run("check", "numbers,answer\n4 6,4+6\n", "--answer", "answer", "--only", "correct");
        assertShows("0 of 1 correct", "A filter kept 0.");
    }

    @Test
    void showsEachSampleWithItsOwnAnswer() throws IOException {
        run("check", "numbers,answer\n4 6,\"['4*6', '4+6']\"\n", "--answer", "answer");
        assertShows("sample 1 4*6 Value: 24 correct", "sample 2 4+6 Value: 10");
    }

    @Test
    void reachListsWhatEachHandMisses() throws IOException {
        run("reach", "numbers\n2 3\nx\n" + "1 2 3 4\n".repeat(2_000), "--target", "1-10");
        assertShows(
                "2,000 of 2,001 hands reach every target",
                "3 of 10 reached Missed: 2 to 4, 7 to 10",
                "invalid",
                "first 2,000");
    }
}
