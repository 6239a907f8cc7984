package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Accuracy, groups and pass@k. */
class ScoresTest extends CommandLineTest {
    private static final String ROWS = """
        model,nums,r
        b,3 8,3*8
        b,8 3,3+8
        a,3 8,3+8
        b,1 2 3 4,1+2+3+4
        b,3 8,8-3
        a,x,1
        """;

    @Test
    void aProblemIsAllRowsOfAGroupWithOnePuzzle() throws IOException {
        expect(
                3,
                check(file("in.csv", ROWS), "--by", "model", "--pass-at", "2,1,4"),
                "pass@2 66.67% over 1 problem; 2 left out",
                "model  rows  correct  accuracy  pass@1  pass@2  pass@4",
                "b         4        1     25.0%  16.67%  66.67%       -");
        assertEquals(1.0 / 9, (double) summary("pass_at 1"), 1e-12);
        assertNull(summary("pass_at 4"));
        assertEquals(Map.of("1", 0.0, "2", 2.0, "4", 3.0), summary("pass_at_left_out"));
        assertEquals(Map.of("model", "a"), summary("groups 0 key"));
        assertEquals(Map.of("wrong value", 1.0, "invalid", 1.0), summary("groups 0 counts"));
        assertEquals(0.25, summary("groups 1 accuracy"));
    }

    @Test
    void passAtKIsTheShareOfAllChoicesOfKSamplesThatHoldACorrectOne() throws IOException {
        Random random = new Random(1);
        int samples = 7;
        double[] expected = new double[samples + 1];
        StringBuilder rows = new StringBuilder();
        int problems = 3000;
        for (int problem = 0; problem < problems; problem++) {
            int right = random.nextInt(1 << random.nextInt(samples + 1));
            rows.append(IntStream.range(0, samples)
                    .mapToObj(i -> (right >> i & 1) == 1 ? "\"3*8\"" : "\"3\"")
                    .collect(Collectors.joining(",", "{\"nums\":[3,8],\"r\":[", "]}\n")));
            int[] choices = new int[samples + 1];
            int[] passing = new int[samples + 1];
            for (int chosen = 0; chosen < 1 << samples; chosen++) {
                choices[Integer.bitCount(chosen)]++;
                passing[Integer.bitCount(chosen)] += (chosen & right) != 0 ? 1 : 0;
            }
            Arrays.setAll(expected, k -> expected[k] + (double) passing[k] / choices[k] / problems);
        }
        expect(
                0,
                check(
                        file("in.jsonl", rows.toString()),
                        "--pass-at",
                        "1,2,3,4,5,6,7",
                        "--by",
                        "sample",
                        "--threads",
                        3));
        for (int k = 1; k <= samples; k++) {
            assertEquals(expected[k], (double) summary("pass_at " + k), 1e-9);
        }
        assertEquals(summary("groups 6 accuracy"), summary("groups 6 pass_at 1"));
    }

    @Test
    void keepingOnlyAVerdictChangesNoScore() throws IOException {
        expect(
                3,
                check(file("in.csv", ROWS), "--only", "correct", "--pass-at", 4),
                "accuracy 20.0% (1 of 5)",
                "pass@4 100.0%",
                "5 dropped by --only");
        assertEquals(List.of("3*8"), column("r"));
        expect(3, check(folder.resolve("in.csv"), "--only", "wrong-value,invalid"));
        assertEquals(5, column("r").size());
        expect(2, solve(folder.resolve("in.csv"), "--only", "correct"), "solved, unsolvable");
    }

    @Test
    void groupsByWhatThePuzzleIsUnlessAColumnHasThatName() throws IOException {
        Path input = file("in.jsonl", """
            {"nums":[3,3,8,8],"m":{"n":10},"size":"big"}
            {"nums":[1,1,1,1],"m":{"n":9},"size":"big"}
            {"nums":[1,1,4,6],"m":{"n":9},"size":"small"}
            """);
        expect(
                0,
                solve(input, "--by", "m.n,size", "--summary", folder.resolve("summary.json")),
                "9    big       1       0            1");
        assertEquals(Map.of("m.n", 10.0, "size", "big"), summary("groups 2 key"));
        expect(0, solve(input, "--by", "difficulty", "--summary", folder.resolve("summary.json")));
        assertEquals(
                List.of("easy", "hard"),
                List.of(summary("groups 0 key difficulty"), summary("groups 1 key difficulty")));
        expect(3, check(file("in.csv", ROWS), "--by", "size"));
        assertEquals(List.of(4.0, 4.0), List.of(summary("groups 0 rows"), summary("groups 1 key size")));
        expect(2, solve(input, "--by", "colour"), "--by \"colour\" is not a column", "\"m.n\"");
    }

    @Test
    void refusesTooManyGroups() throws IOException {
        Path input = file(
                "in.csv",
                IntStream.range(0, 1001)
                        .mapToObj(id -> id + ",3 8,3*8\n")
                        .collect(Collectors.joining("", "id,nums,r\n", "")));
        expect(2, check(input, "--by", "id"), "--by id", "1,000 groups");
        assertFalse(Files.exists(report()));
    }

    @Test
    void accuracyNeverRoundsUpToAll() throws IOException {
        expect(
                0,
                check(file("in.csv", "nums,r\n3 8,3\n" + "3 8,3*8\n".repeat(30_000))),
                "accuracy 99.99% (30000 of 30001)");
    }

    @Test
    void addsWhatWasGradedAndHowHardItWas() throws IOException {
        expect(
                0,
                check(
                        file("in.csv", "nums,r\n3 3 8 8,So <answer>8/(3-8/3)</answer>\n1 1,\n"),
                        "--with",
                        "difficulty,extracted"));
        assertEquals(List.of("8/(3-8/3)", ""), column("extracted"));
        assertEquals(List.of("tag", ""), column("extracted_from"));
        assertEquals(List.of("hard", ""), column("difficulty"));
    }

    private Cli.Ended check(Path input, Object... options) {
        return Cli.run(
                "check", input, "--answer", "r", "-o", report(), "--summary", folder.resolve("summary.json"), options);
    }

    private Object summary(String path) throws IOException {
        return JsonTree.at(folder.resolve("summary.json"), path);
    }
}
