package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Intervals, paired differences, and the table of {@code --scores}. */
class CompareTest extends CommandLineTest {
    private static final String ROWS = """
        model,nums,r
        new,3 8,3*8
        new,8 3,3+8
        =old,3 8,3+8
        new,4 6,4*6
        =old,6 4,6*4
        =old,2 12,2*12
        lone,1 24,1*24
        """;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void intervalsAgreeWithAPlainComputation(boolean lists) throws IOException {
        Random random = new Random(3);
        Map<String, Map<Integer, List<Double>>> samples = new TreeMap<>();
        StringBuilder rows = new StringBuilder();
        for (int row = 0; row < 4000; row++) {
            String model = row == 0 ? "c" : "" + "abcd".charAt(random.nextInt(4));
            int number = 1 + random.nextInt(700);
            List<String> answers = new ArrayList<>();
            for (int left = lists ? 1 + random.nextInt(4) : 1; left > 0; left--) {
                boolean right = random.nextInt(8) < model.charAt(0) - 'a' + number % 5;
                answers.add("\"" + number + (right ? "+" : "*") + "900\"");
                samples.computeIfAbsent(model, unused -> new HashMap<>())
                        .computeIfAbsent(number, unused -> new ArrayList<>())
                        .add(right ? 1.0 : 0.0);
            }
            rows.append("{\"model\":\"%s\",\"nums\":%s,\"target\":%d,\"r\":%s}\n"
                    .formatted(
                            model,
                            random.nextBoolean() ? List.of(number, 900) : List.of(900, number),
                            number + 900,
                            lists ? answers : answers.get(0)));
        }
        expect(0, check(file("in.jsonl", rows.toString()), "--compare", "--threads", 3, "--pass-at", 1));
        Map<Integer, List<Double>> first = samples.get("c");
        int place = 0;
        for (var model : samples.entrySet()) {
            String group = "groups " + place++;
            List<Double> scores =
                    model.getValue().values().stream().map(CompareTest::mean).toList();
            assertEquals(mean(scores), (double) summary(group + " mean_score"), 1e-12);
            assertInterval(scores, group + " interval");
            if (model.getKey().equals("c")) {
                assertNull(summary(group + " difference"));
                continue;
            }
            List<Double> gaps = model.getValue().keySet().stream()
                    .filter(first::containsKey)
                    .map(number -> mean(model.getValue().get(number)) - mean(first.get(number)))
                    .toList();
            assertEquals((double) gaps.size(), summary(group + " difference problems"));
            assertEquals(mean(gaps), (double) summary(group + " difference mean"), 1e-12);
            assertInterval(gaps, group + " difference interval");
        }
    }

    private void assertInterval(List<Double> values, String path) throws IOException {
        double mean = mean(values);
        double squares = 0;
        for (double value : values) {
            squares += Math.pow(value - mean, 2);
        }
        double margin = 1.96 * Math.sqrt(squares / (values.size() - 1)) / Math.sqrt(values.size());
        assertEquals(mean - margin, (double) summary(path + " 0"), 1e-12);
        assertEquals(mean + margin, (double) summary(path + " 1"), 1e-12);
    }

    private static double mean(List<Double> values) {
        return values.stream().reduce(0.0, Double::sum) / values.size();
    }

    @Test
    void theTerminalShowsEachIntervalAndDifference() throws IOException {
        expect(
                0,
                check(file("in.csv", ROWS), "--compare"),
                "=old      3        2    66.67%        3  66.67% ± 65.33       2  -25.0 ± 49.0",
                "lone      1        1    100.0%        1          100.0%       0             -",
                "new       3        2    66.67%        2    75.0% ± 49.0       -             -",
                "first group (new)");
        assertNull(summary("groups 1 interval"));
        assertEquals(0.0, summary("groups 1 difference problems"));
        assertNull(summary("groups 1 difference mean"));
    }

    @Test
    void aGroupWithoutAValidRowIsNoBaseline() throws IOException {
        expect(3, check(file("in.csv", ROWS.replace("r\n", "r\n,x,\n")), "--compare"), "first group (new)");
        expect(3, check(file("in.csv", ROWS.replace("r\n", "r\nlone,x,\n")), "--compare"), "first group (lone)");
    }

    @Test
    void scoresAreATableWithWhatWasAskedFor() throws IOException {
        Path scores = folder.resolve("scores.csv");
        expect(0, check(file("in.csv", ROWS), "--scores", scores));
        assertEquals("""
            model,rows,correct,accuracy
            '=old,3,2,0.6666666666666666
            lone,1,1,1.0
            new,3,2,0.6666666666666666
            """, Files.readString(scores));
        expect(0, check(folder.resolve("in.csv"), "--scores", scores, "--compare", "--pass-at", 2));
        assertEquals(List.of("", "", "1.0"), Cli.column(scores, "pass@2"));
        assertEquals(List.of("-0.25", "", ""), Cli.column(scores, "difference"));
        assertEquals(List.of("2", "0", ""), Cli.column(scores, "difference_problems"));
        assertEquals(0.26, Double.parseDouble(Cli.column(scores, "interval_low").get(2)), 1e-12);
        expect(0, solve(file("in.csv", "rows;nums\na;3 8\na;1 1\n"), "--by", "rows", "--scores", scores));
        assertEquals("rows;rows_2;solved;no solution\na;2;1;1\n", Files.readString(scores));
    }

    /** A table of scores with a column of puzzles is itself an input, so make24's readers can check it. */
    @ParameterizedTest
    @ValueSource(strings = {"tsv", "json", "jsonl", "jsonl.gz", "parquet", "xlsx"})
    void scoresKeepTheirTypesInEveryFormat(String format) throws IOException {
        Path scores = folder.resolve("scores." + format);
        Path back = folder.resolve("back.json");
        expect(0, check(file("in.csv", ROWS), "--by", "nums", "--scores", scores, "--verbatim"));
        expect(0, Cli.run("solve", scores, "--numbers", "nums", "-o", back));
        assertEquals("=old", JsonTree.at(back, "0 model"));
        assertEquals(format.equals("tsv") ? "1" : 1.0, JsonTree.at(back, "0 rows"));
        assertEquals(format.equals("tsv") ? "0.0" : 0.0, JsonTree.at(back, "1 accuracy"));
    }

    @Test
    void scoresArePublishedWithTheReportsOrNotAtAll() throws IOException {
        Path scores = file("scores.csv", "old");
        expect(1, check(file("in.csv", ROWS + "new,x,1\n"), "--scores", scores, "--max-invalid", 0));
        assertEquals("old", Files.readString(scores));
        expect(1, check(file("in.csv", ROWS), "--scores", folder.resolve("missing/scores.csv")));
        assertEquals(List.of("in.csv", "scores.csv", "summary.json"), listing());
    }

    @Test
    void refusesWhatCannotBeDone() throws IOException {
        Path input = file("in.csv", ROWS);
        Path scores = folder.resolve("scores.csv");
        for (Path taken : List.of(input, report(), folder.resolve("summary.json"))) {
            expect(2, check(input, "--scores", taken), "is the same file as");
        }
        assertEquals(ROWS, Files.readString(input));
        expect(2, check(input, "--scores", folder.resolve("scores.html")), "--scores", ".parquet");
        expect(2, Cli.run("check", input, "--answer", "r", "--compare"), "--compare needs --by");
        expect(2, solve(input, "--scores", scores), "--scores needs --by");
        expect(2, Cli.run("solve", input, "--by", "model", "--scores", scores, "--out-dir", folder), "--by file");
        assertFalse(Files.exists(scores));
    }

    @Test
    void scoresThatLieInTheFolderAreNoInput() throws IOException {
        Path runs = Files.createDirectory(folder.resolve("runs"));
        file("runs/a.csv", ROWS);
        expect(0, check(runs, "--scores", runs.resolve("scores.parquet")));
        expect(0, solve(runs, "--by", "nums", "--scores", runs.resolve("solved.csv")), "7 rows");
        expect(0, check(runs), "7 rows", "scores.parquet", "solved.csv");
    }

    @Test
    void aDropFolderComparesWithinEachInput() throws IOException {
        Object[] options = {"--answer", "r", "--by", "model", "--compare", "--summary", folder.resolve("summary.json")};
        expect(
                0,
                Cli.run("check", file("a.csv", ROWS), file("b.csv", ROWS), "--out-dir", folder.resolve("o"), options));
        assertEquals(-0.25, summary("inputs 1 groups 0 difference mean"));
        assertNull(summary("groups 0 interval"));
    }

    private Cli.Ended check(Path input, Object... options) {
        Path summary = folder.resolve("summary.json");
        return Cli.run("check", input, "--answer", "r", "--by", "model", "-o", report(), "--summary", summary, options);
    }

    private Object summary(String path) throws IOException {
        return JsonTree.at(folder.resolve("summary.json"), path);
    }
}
