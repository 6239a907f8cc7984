package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When 24 is assumed. A name has the same effect wherever it stands. */
class UsualTargetTest extends CommandLineTest {
    @ParameterizedTest
    @CsvSource({
        "Make, 10, 2",
        "Sum, 10, 2",
        "objective, 10, 2",
        "目标, 10, 2",
        "目标值, 10, 2",
        "Reach, 10, 2",
        "targetValue, 10, 2",
        "Number to make, 10, 2",
        "expected_total, 10.0, 2",
        "Make, -24, 2",
        "Make, 24, 0",
        "target_language, German, 0",
        "result, passed, 0",
        "total_tokens, 10, 0",
        "summary, 10, 0",
        "goalkeeper, 1, 0"
    })
    void aNameThatSuggestsAnotherTargetStopsTheRun(String name, String value, int exit) throws IOException {
        String field = "\"" + name + "\":\"" + value + "\"";
        List<Path> files = List.of(
                file("column.csv", "numbers," + name + "\n3 8,\n3 8," + value + "\n"),
                file("title.csv", name + " " + value + "\nnumbers\n3 8\n"),
                file("nested.jsonl", "{\"nums\":[3,8],\"meta\":{" + field + "}}\n"),
                file("outer.json", "{\"rows\":[{\"nums\":[3,8]}]," + field + "}\n"));
        for (Path input : files) {
            String[] rows = input.toString().endsWith(".json") ? new String[] {"--records", "rows"} : new String[0];
            expect(exit, solve(input, (Object) rows), exit == 0 ? "target 24" : "may be the target");
            expect(0, solve(input, rows, "--target", 11), "solved");
        }
        if (name.chars().allMatch(c -> c < 128)) {
            expect(exit, solve(file(name + "=" + value + "/sub/p.csv", "numbers\n3 8\n")));
        }
    }

    @Test
    void aLateRowWithAnotherTargetIsInvalid() throws IOException {
        Path input = file("in.csv", "numbers,Make\n" + "3 8,24\n".repeat(150) + "3 8,11\n");
        expect(3, solve(input), "150 solved, 1 invalid", "line 152", "\"Make\" may be the target");
    }

    @Test
    void theAnswerThatIsCheckedIsNoTarget() throws IOException {
        Path input = file("in.jsonl", "{\"nums\":[3,8],\"m\":[{\"answer\":\"21\"}],\"output\":\"Answer: 3*8\"}\n");
        expect(0, Cli.run("check", input, "--answer", "m.0.answer", "-o", report()));
        assertEquals(List.of("24"), column("target"));
    }
}
