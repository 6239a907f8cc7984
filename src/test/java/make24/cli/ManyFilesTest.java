package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Several files, or a folder, as one table. */
class ManyFilesTest extends CommandLineTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void anySplitGivesTheRecordsAndScoresOfTheWhole(int seed) throws IOException {
        Random random = new Random(seed);
        List<String[]> rows = new ArrayList<>();
        for (int i = 0; i < 400; i++) {
            int a = 1 + random.nextInt(4);
            int b = 1 + random.nextInt(4);
            String answer = a + (random.nextBoolean() ? " + " : " * ") + b;
            rows.add(new String[] {"m" + random.nextInt(3), a + " " + b, "" + (2 + random.nextInt(4)), answer});
        }
        Path whole = write("whole.csv", rows, random);
        for (int from = 0, part = 0; from < rows.size(); part++) {
            int to = Math.min(rows.size(), from + random.nextInt(60));
            write("parts/part-" + part + (random.nextBoolean() ? ".csv" : ".jsonl"), rows.subList(from, to), random);
            from = to;
        }
        Object[] scores = {"--answer", "reply", "--by", "model", "--pass-at", "1,2", "--compare"};
        assertSameResult(whole, "check", scores);
        assertSameResult(whole, "solve", "--unique", "--only", "solved");
    }

    /** Each file has its columns in an order of its own. */
    private Path write(String name, List<String[]> rows, Random random) throws IOException {
        List<String> names = List.of("model", "numbers", "target", "reply");
        List<Integer> order = new ArrayList<>(List.of(0, 1, 2, 3));
        Collections.shuffle(order, random);
        boolean csv = name.endsWith(".csv");
        StringBuilder text = new StringBuilder();
        if (csv) {
            text.append(order.stream().map(names::get).collect(Collectors.joining(",", "", "\n")));
        }
        for (String[] row : rows) {
            text.append(order.stream()
                    .map(i -> csv ? row[i] : "\"" + names.get(i) + "\":\"" + row[i] + "\"")
                    .collect(Collectors.joining(",", csv ? "" : "{", csv ? "\n" : "}\n")));
        }
        return file(name, text.toString());
    }

    private void assertSameResult(Path whole, String command, Object... options) throws IOException {
        Path one = folder.resolve("one.json");
        Path many = folder.resolve("many.json");
        expect(0, Cli.run(command, whole, options, "-o", report(), "--summary", one));
        List<Map<String, String>> expected = Cli.records(report());
        expect(0, Cli.run(command, folder.resolve("parts"), options, "-o", report(), "--summary", many));
        List<Map<String, String>> records = Cli.records(report());
        records.forEach(record -> assertTrue(record.remove("file").startsWith("part-")));
        assertEquals(expected, records);
        for (String figure : List.of("rows", "counts", "dropped", "accuracy", "problems", "pass_at", "groups")) {
            assertEquals(JsonTree.at(one, figure), JsonTree.at(many, figure), figure);
        }
    }

    @Test
    void aFolderIsReadToAnyDepthInNaturalOrder() throws IOException {
        for (String name :
                List.of("step-10.csv", "step-2.csv", "a/b/c.csv", "_x.csv", ".x.csv", "_tmp/x.csv", "x.md")) {
            file("in/" + name, "numbers\n4 6\n");
        }
        expect(
                0,
                solve(folder.resolve("in"), "--by", "file"),
                "3 files as one table",
                "_x.csv",
                ".x.csv",
                "_tmp",
                "x.md");
        assertEquals(List.of("a/b/c.csv", "step-2.csv", "step-10.csv"), column("file"));
    }

    @Test
    void filesKeepThePathThatTellsThemApart() throws IOException {
        Path first = file("a/log.csv", "numbers\n4 6\n");
        Path second = file("b/log.csv", "numbers\n3 8\n");
        expect(0, solve(second, first));
        assertEquals(List.of(second.toString(), first.toString()), column("file"));
        expect(0, solve(first.getParent(), second.getParent()));
        assertEquals(List.of(first.toString(), second.toString()), column("file"));
    }

    @Test
    void standardInputMayBeOneOfTheFiles() throws IOException {
        Path first = file("a.csv", "numbers\n4 6\n");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        expect(0, Cli.piped("numbers\n3 8\n", out, "solve", first, "-"));
        assertEquals(
                List.of(
                        "numbers,file,target,status,solution,note",
                        "4 6," + first + ",24,solved,4 * 6,",
                        "3 8,standard input,24,solved,3 * 8,"),
                out.toString(StandardCharsets.UTF_8).lines().toList());
    }

    @Test
    void aColumnOfAnyFileIsAColumnOfTheReport() throws IOException {
        expect(
                0,
                solve(
                        file("a.csv", "id,numbers\n1,4 6\n"),
                        file("b.csv", "numbers,file,id\n3 8,x,2\n"),
                        "--by",
                        "file"));
        assertEquals(List.of("1", "2"), column("id"));
        assertEquals(List.of("", "x"), column("file"));
        assertEquals(List.of("", ""), column("note"));
        assertTrue(column("file_2").get(1).endsWith("b.csv"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"numbers\n4 6\n", "4,6\n", "a,b\n4,6\n"})
    void foldersGiveColumnsAndTheTarget(String content) throws IOException {
        file("in/target=10/kind=a%2Fb/0.csv", content);
        file("in/target=2/kind=__HIVE_DEFAULT_PARTITION__/0.csv", content);
        expect(0, solve(folder.resolve("in")));
        assertEquals(List.of("2", "10"), column("target"));
        assertEquals(List.of("", "a/b"), column("kind"));
        assertEquals(List.of("(6 - 4)", "4 + 6"), column("solution"));

        expect(0, solve(file("set.csv", "numbers,target\n6 4,10\n6 4,24\n"), "--exclude", folder.resolve("in")));
        assertEquals(List.of("24"), column("target"));
        expect(2, Cli.run("solve", folder.resolve("in"), "--out-dir", folder.resolve("out")), "without --out-dir");
    }

    @Test
    void parquetShardsKeepTheirTypes() throws IOException {
        Path rows = file("rows.jsonl", "{\"nums\":[4,6],\"info\":{\"n\":1}}\n");
        for (String shard : List.of("in/step=1/0.parquet", "in/step=2/0.parquet")) {
            Files.createDirectories(folder.resolve(shard).getParent());
            expect(0, Cli.run("solve", rows, "-o", folder.resolve(shard)));
        }
        Path both = folder.resolve("both.parquet");
        Path json = folder.resolve("both.json");
        expect(0, Cli.run("solve", folder.resolve("in"), "--numbers", "nums", "-o", both));
        expect(0, Cli.run("solve", both, "--numbers", "nums", "-o", json));
        assertEquals(2.0, JsonTree.at(json, "1 step"));
        assertEquals(1.0, JsonTree.at(json, "1 info n"));
        assertEquals("step=2/0.parquet", JsonTree.at(json, "1 file"));
    }

    @Test
    void samplesAreNumberedAfterTheFile() throws IOException {
        file("in/a.jsonl", "{\"nums\":[4,6],\"replies\":[\"4*6\",\"4+6\"]}\n");
        file("in/b.jsonl", "{\"nums\":[3,8],\"replies\":[]}\n");
        expect(
                0,
                Cli.run("check", folder.resolve("in"), "--answer", "replies", "--pass-at", "2", "-o", report()),
                "pass@2 100");
        assertEquals(List.of("1", "2", ""), column("sample"));
        assertEquals(List.of("a.jsonl", "a.jsonl", "b.jsonl"), column("file"));
    }

    @Test
    void aMessageNamesItsFileAndLine() throws IOException {
        Path good = file("a.csv", "numbers\n4 6\n");
        expect(3, solve(good, file("b.csv", "numbers\n4 6\nx\n")), "b.csv: line 3");
        expect(
                1,
                solve(good, file("c.jsonl", "{\"numbers\":[4,6]}\n".repeat(5000) + "{\n"), good),
                "c.jsonl: line 500");
        expect(2, solve(good, file("d.csv", "name,age\nx,3\n")), "d.csv: ");
        expect(1, solve(good, folder.resolve("missing.csv")), "missing.csv");
        expect(1, solve(Files.createDirectory(folder.resolve("empty"))), "holds no data file");
    }

    @Test
    void noTargetIsAssumedBesideAnother() throws IOException {
        Path bare = file("bare.csv", "numbers\n4 6\n");
        expect(0, solve(bare, file("a.csv", "numbers,target\n3 8,24\n")));
        expect(2, solve(bare, file("b.csv", "numbers,target\n3 8,11\n")), "bare.csv: it names no target");
    }

    @Test
    void reportsInTheFolderAreNoInputs() throws IOException {
        Path data = file("in/a.csv", "numbers,reply\n4 6,4*6\n");
        Path in = data.getParent();
        for (String name : List.of("one", "one", "two")) {
            Object[] outputs = {"-o", in.resolve(name + ".jsonl"), "--summary", in.resolve(name + ".json")};
            expect(
                    0,
                    Cli.run("check", in, "--answer", "reply", outputs, "--by", "file", "--scores", in.resolve("s.csv")),
                    "(1 of 1)");
        }
        file("in/b.csv", "numbers,reply\n3 8,3*8\n");
        expect(2, Cli.run("check", in, "--answer", "reply", "-o", data), "is one of the inputs");
        assertEquals("numbers,reply\n4 6,4*6\n", Files.readString(data));
    }

    @Test
    void aPuzzleADayNeverRepeats() throws IOException {
        Path days = Files.createDirectory(folder.resolve("days"));
        Object[] options = {"generate", "--count", 1, "--size", 2, "--range", "1-12", "--exclude", days};
        Set<String> puzzles = new HashSet<>();
        for (int day = 1; day <= 4; day++) {
            Path today = days.resolve(day + ".csv");
            expect(0, Cli.run(options, "-o", today, "--summary", days.resolve("summary.json")));
            assertEquals(4.0 - day, JsonTree.at(days.resolve("summary.json"), "left"));
            puzzles.addAll(Cli.column(today, "numbers"));
        }
        assertEquals(Set.of("2 12", "3 8", "4 6", "12 12"), puzzles);
        expect(1, Cli.run(options, "-o", days.resolve("5.csv")), "left");
        assertFalse(Files.exists(days.resolve("5.csv")));
    }

    @Test
    void pagesAloneExcludeNothingAndAreRefused() throws IOException {
        Path days = file("days/1.html", "<p>4 6</p>").getParent();
        expect(2, Cli.run("generate", "--count", 1, "--exclude", days, "-o", report()), "1.html");
    }

    @Test
    void aSkippedInputKeepsItsFigures() throws IOException {
        file("in/a.csv", "m,numbers,reply\nx,4 6,4*6\nx,3 8,3+8\ny,4 6,4+6\ny,3 8,3+8\ny,oops,\n");
        file("in/b.jsonl", "{\"m\":1,\"numbers\":[4,6],\"reply\":[\"4*6\",\"\"]}\n");
        Object[] command = {"check", folder.resolve("in"), "--out-dir", folder.resolve("out"), "--answer", "reply"};
        Object[] scores = {"--by", "m", "--pass-at", "1,2", "--compare", "--only", "correct", "--summary"};
        Path first = folder.resolve("first.json");
        Path second = folder.resolve("second.json");
        expect(3, Cli.run(command, scores, first));
        expect(0, Cli.run(command, scores, second), "2 skipped");
        for (String figure : List.of("rows", "counts", "dropped", "invalid", "accuracy", "pass_at", "groups")) {
            assertEquals(JsonTree.at(first, figure), JsonTree.at(second, figure), figure);
            assertEquals(JsonTree.at(first, "inputs 0 " + figure), JsonTree.at(second, "inputs 0 " + figure), figure);
        }
        assertEquals(1.0, JsonTree.at(second, "invalid"));
    }
}
