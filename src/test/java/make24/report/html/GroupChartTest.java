package make24.report.html;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Error bars and training curves. */
class GroupChartTest extends PageTest {
    private static final String STEPS = """
        run,step,nums,r
        <a>,2,3 8,3+8
        <a>,2,4 6,4+6
        <a>,42,3 8,3*8
        <a>,42,4 6,4*6
        <a>,12,3 8,3*8
        b,12,4 6,4+6
        """;

    @Test
    void aCurvePlacesStepsByTheirValue() throws IOException {
        run("check", STEPS, "--answer", "r", "--by", "step");
        assertEquals(List.of("0.00,100.00 25.00,50.00 100.00,0.00"), lines());
        assertShows("Accuracy at each step", "10 20 30 40");
    }

    @Test
    void anotherNameGivesALineForEachValue() throws IOException {
        run("check", STEPS.replace("step", "global_step"), "--answer", "r", "--by", "global_step,run");
        assertEquals(List.of("0.00,100.00 25.00,0.00 100.00,0.00", "25.00,100.00"), lines());
        assertShows("&lt;a&gt; b");
    }

    @Test
    void onlyStepsThatAreNumbersMakeACurve() throws IOException {
        run("check", STEPS.replace("step", "seed"), "--answer", "r", "--by", "seed");
        assertEquals(List.of(), lines());
        run("check", STEPS.replace("42", "last"), "--answer", "r", "--by", "step");
        assertEquals(List.of(), lines());
    }

    @Test
    void comparedGroupsHaveErrorBars() throws IOException {
        run("check", STEPS, "--answer", "r", "--by", "step", "--compare");
        assertShows("12 2 50.0% 50.0% ± 98.0 2 +50.0 ± 98.0", "the first group (2)");
        // The track of the differences runs from -148 to 148 points, and this one from -48 to 148.
        assertTrue(page().contains("<line x1=\"33.78%\" x2=\"100.00%\""));
        assertTrue(page().contains("class=\"interval\" x1=\"25.00%\" x2=\"25.00%\" y1=\"0.00%\" y2=\"100.00%\""));
    }

    private List<String> lines() throws IOException {
        return Pattern.compile("<polyline points=\"([^\"]*)")
                .matcher(page())
                .results()
                .map(line -> line.group(1))
                .toList();
    }
}
