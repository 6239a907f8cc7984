package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Logs as DuckDB, pandas and Python save them, where a misreading would still exit 0. */
class SavedLogsTest extends CommandLineTest {
    @ParameterizedTest
    @ValueSource(strings = {"[think] well, then [answer] 3*8 [/answer]", "[3, 8] gives 3*8", "(3*8)", "[(3)*8]"})
    void aResponseInBracketsIsOneText(String cell) throws IOException {
        expect(0, check(csv(cell)), "1 row ");
    }

    @Test
    void aTupleOfTextsIsAList() throws IOException {
        expect(0, check(csv("('3*8', '3+8')", "('3*8',)")));
        assertEquals(List.of("correct", "wrong value", "correct"), column("verdict"));
    }

    @Test
    void oneOddCellDoesNotMakeTextOfTheOtherLists() throws IOException {
        String row = "{\"nums\":[3,8],\"r\":\"%s\"}\n";
        Path input = file("in.jsonl", row.repeat(3).formatted("timeout", "['3*8', '3+8']", "['3*8']"));
        expect(0, check(input));
        assertEquals(List.of("unreadable", "correct", "wrong value", "correct"), column("verdict"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {"nums":[3,8],"m":{}}    | {"nums":[3,8],"m":{"info":{"Goal":11}}} | m.info.Goal
        {"nums":[3,8],"m":null}  | {"nums":[3,8],"m":{"target":11}}        | m.target
        {"gt":{"nums":[3,8]}}    | {"gt":{"nums":[3,8],"target":11}}       | gt.target
        """)
    void aTargetNestedInALateRowIsNotPassedOver(String usual, String late, String field) throws IOException {
        Path input = file("in.jsonl", (usual + "\n").repeat(150) + late + "\n");
        expect(3, Cli.run("solve", input, "-o", report()), "150 solved, 1 invalid", "line 151", field);
        expect(0, Cli.run("solve", input, "--target", 24, "-o", report()), "151 solved");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {"target":10,"rows":[%s]}                 | "target"
        {"rows":[%s],"targets":[10,24]}           | "targets"
        {"rows":[%s],"run":{"args":{"goal":10}}}  | "run.args.goal"
        """)
    void aTargetBesideTheRecordsIsNotPassedOver(String wrapper, String field) throws IOException {
        Path input = file("in.json", wrapper.formatted("[1,2,3,4],".repeat(150) + "[3,3,8,8]"));
        Object[] options = {"--records", "rows", "-o", report()};
        expect(2, Cli.run("solve", input, options), field, "--target N");
        expect(2, Cli.run("solve", file("in.csv", "nums\n3 8\n"), "--exclude", input, options), field);
        assertFalse(Files.exists(report()));
        expect(0, Cli.run("solve", input, options, "--target", 10), "151 solved");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"target\":24,\"rows\":[[1,2,3,4]]}",
                "{\"max_target\":99,\"rows\":[{\"nums\":[3,8],\"target\":11}]}",
                "{\"others\":[{\"target\":5}],\"rows\":[[1,2,3,4]]}"
            })
    void aWrapperThatLeavesNoDoubtNeedsNoTarget(String json) throws IOException {
        expect(0, Cli.run("solve", file("in.json", json), "--records", "rows", "-o", report()), "1 solved");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"nums\":{\"0\":[3,8],\"1\":[4,6]},\"target\":{\"0\":24,\"1\":10}}",
                "{\"0\":{\"nums\":[3,8]},\"1\":{\"nums\":[4,6]}}"
            })
    void aTableKeyedByRowNumbersIsNamed(String json) throws IOException {
        expect(2, Cli.run("solve", file("in.json", json), "-o", report()), "orient=\"records\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "parquet", "xlsx", "csv"})
    void theStepsOfAReportAreOneAnswer(String format) throws IOException {
        Path solved = folder.resolve("solved." + format);
        expect(0, Cli.run("solve", file("in.csv", "nums\n3 3 8 8\n1 2 3 4\n"), "--with", "steps", "-o", solved));
        expect(0, Cli.run("check", solved, "--answer", "steps", "-o", report()), "2 rows", "2 correct");
    }

    @Test
    void anEmptyLogHasNoRowsAndReplacesNoReport() throws IOException {
        expect(0, check(file("in.jsonl", "")), "0 rows");
        expect(1, check(file("in.jsonl", "")), "has no rows");
    }

    private Path csv(String... answers) throws IOException {
        StringBuilder text = new StringBuilder("nums,r\n");
        for (String answer : answers) {
            text.append("3 8,\"").append(answer).append("\"\n");
        }
        return file("in.csv", text.toString());
    }

    private Cli.Ended check(Path input) {
        return Cli.run("check", input, "--answer", "r", "-o", report());
    }
}
