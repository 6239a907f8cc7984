package make24.report.html;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import make24.cli.Cli;
import org.junit.jupiter.api.Test;

class HtmlReportTest extends PageTest {
    @Test
    void cardsHoldOnlyThePuzzleAndTheKeyTheRest() throws IOException {
        run(
                "solve",
                "hint,a,b,c,d\nthirds,3,3,8,8\ntypo,1,x,3,4\nnone,1,1,1,1\n",
                "--with",
                "steps,solutions,difficulty");
        assertShows(
                " 1 Make 24 3 3 8 8 2 Make 24 1 1 1 1 ",
                "hint thirds 8 ÷ (3 − 8 ÷ 3)",
                "8 ÷ 1/3 = 24",
                "hard",
                "1 solution",
                "line 3, column b",
                "2 1 1 1 1 → 24 hint none no solution");
    }

    @Test
    void showsTheNearestMiss() throws IOException {
        run("solve", "tiles,target\n2 3,7\n", "--rules", "tv-countdown");
        assertShows("each at most once", "Closest, 1 away: ");
    }

    @Test
    void marksAnswersAndCutsHugeOnes() throws IOException {
        run(
                "check",
                "numbers,answer\n1 2 3 4,1+2+3/4\n1 x,1\n4 6," + "Hmm. ".repeat(50_000) + "Answer: 4*6\n",
                "--answer",
                "answer");
        assertShows("1 of 2 correct (50.0%); 1 not marked", "1+2+3/4 Value: 15/4", "wrong value", "[…]", "Answer: 4*6");
        assertTrue(page().length() < 20_000);
    }

    @Test
    void escapesAllUserText() throws IOException {
        run("check", "<u>,numbers,answer\n<u>,4 6,<u>\nb,<u>,1\n", "--answer", "answer", "--title", "<u>&");
        assertFalse(page().contains("<u>"));
        assertShows("&lt;u&gt;&amp;", "&lt;u&gt; &lt;u&gt; &lt;u&gt;");
    }

    @Test
    void anEmptyInputSaysSo() throws IOException {
        assertEquals(0, run("solve", "numbers\n").exit());
        assertShows("There are no puzzles.");
    }

    @Test
    void oneRowPastTheLimitFailsAndKeepsTheOldPage() throws IOException {
        assertEquals(0, run("solve", "numbers\n" + "4 6\n".repeat(2_000)).exit());
        String old = page();
        Cli.Ended ended = run("solve", "numbers\n" + "3 8\n".repeat(2_001));
        assertEquals(1, ended.exit());
        assertTrue(ended.messages().contains("in.csv: an HTML report holds at most 2,000 rows"), ended.messages());
        assertEquals(old, page());
    }
}
