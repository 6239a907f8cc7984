package make24.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static make24.spark.LocalSpark.assertLikeLocalJob;
import static make24.spark.LocalSpark.lines;
import static make24.spark.LocalSpark.session;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import make24.job.Failure;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The job's readers, fields and refusals. Files are given a byte for each character. */
class SparkJobIT {
    @TempDir
    Path folder;

    static Stream<Arguments> readable() {
        return Stream.of(
                arguments(
                        "\u00ef\u00bb\u00bfid;a;b;c;d\r\nx;1;2;3;4\r\n\r\n;;;;\r\ny;4;6\r\n",
                        "solve",
                        "id status solution"),
                arguments("id,numbers\nx,1 2 3 4\ny,4 6,surplus\nz,3 8,,\n#,4 6\n", "solve", "id status solution"),
                arguments(
                        "id,numbers\n\"a \"\"b\"\"\",4 6\nback\\,3 8\n5\" tall,2 12\n x ,1 1\n", "solve", "id status"),
                arguments("Week 3\nnumbers,id\n4 6,a\nx,b\n", "solve", "id status note"),
                arguments("{\n\"nums\":[4,6],\"id\":1} {\"id\":\"\",\"nums\":[3,7]}\n", "solve", "id status"),
                arguments("id,hand\na,2 3\nb,x\n", "solve --target 4-6 --operators +-", "id target status solution"),
                arguments("hand\n1 2 3\n", "reach --target 1-20 --rules natural", "status reached first_missed"),
                arguments("hand\n1/2 K\n", "solve --fractions --faces 10 --target 21/2", "target solution"),
                arguments("id,text\na,use 4 6 now\nb,no\n", "solve --numbers text --pattern (?<numbers>4.6)", "status"),
                arguments(
                        "hand,reply\n4 6,\"['4*6', '4+6']\"\n3 8,[]\n",
                        "check --answer reply --with extracted",
                        "reply sample verdict extracted"),
                arguments(
                        "{\"all\":[{\"a\":{\"nums\":[4,6],\"target\":10}}]}", "solve --records all", "target solution"),
                arguments("[[1,2,3,4]]", "solve", "status solution"),
                arguments("1,2,3,4\n3,3,8,8\n1,2,3,4,5\n4,6\n", "solve", "status solution"),
                arguments("4\t6\t24\n1\t2\t3\t6\n", "solve --target last", "target status solution"),
                arguments("id,numbers\ncaf\u00e9,4 6\n", "solve --encoding windows-1252", "id status"),
                arguments("tiles,goal\n2 50,101\n", "solve --rules tv-countdown", "status closest distance"),
                arguments(
                        "status,hand\nnew,1 2 3 4\n",
                        "solve --with solutions,difficulty",
                        "status status_2 solution_count difficulty"),
                arguments("hand,reply\n4 6,4*6\n4 6,4+6\n4 6,\n", "check --answer reply", "reply verdict value note"),
                arguments(
                        "{\"z\":[4,6],\"a\":24}\n{\"z\":\"1 x\",\"a\":2}\n",
                        "solve --numbers 1 --target-column 2",
                        "a status solution"));
    }

    @ParameterizedTest
    @MethodSource("readable")
    void readsAsTheLocalJobDoes(String content, String command, String compared) throws Exception {
        List<String> arguments = command(command, file("in.txt", content));
        run(arguments);
        assertLikeLocalJob(arguments, output(), compared.split(" "));
    }

    static Stream<Arguments> refused() {
        return Stream.of(
                arguments("numbers,id\n4 6,\"open\n3 8,b\n", "solve", "line 2: a quote"),
                arguments("numbers,id\n4 6,caf\u00e9\n", "solve", "line 2"),
                arguments("{\"nums\":[4,6]}\n{\"nums\":[3,\n", "solve", "line 2"),
                arguments("1,2,3,4,5\n", "solve", "--target"),
                arguments("{\"rows\":[{\"nums\":[4,6]}],\"target\":10}", "solve --records rows", "outside the rows"),
                arguments("Make 10\nnumbers\n4 6\n", "solve", "outside the rows"),
                arguments("input,rank\n4 6,1\n", "solve", "--numbers"),
                arguments("", "solve", "no rows"),
                arguments("numbers\n4 6\n", "solve --unique", "--unique is only for the local job"),
                arguments("numbers\n4 6\n", "solve --format html", "parquet or jsonl"));
    }

    @ParameterizedTest
    @MethodSource("refused")
    void refusesWhatItWouldMisread(String content, String command, String cause) throws IOException {
        assertRefused(command(command, file("in.txt", content)), cause);
        assertFalse(Files.exists(output()));
    }

    @Test
    void matchesTheColumnsOfFilesAndFoldersByName() throws Exception {
        file("in/target=10/a.csv", "numbers,id\n4 6,a\n");
        file("in/target=24/b.csv", "id,more,numbers\nb,x,4 6\nc,,3 8\n");
        run(command("solve", folder.resolve("in")));
        assertEquals(
                List.of("a||10|4 + 6", "b|x|24|4 * 6", "c||24|3 * 8"),
                lines(written(), "id", "more", "target", "solution"));
        assertEquals(List.of("a", "c"), lines(written().filter("more IS NULL"), "id"));
    }

    @Test
    void assumesNoTargetInsideAFolderThatNamesAnother() throws IOException {
        assertRefused(
                command("solve", file("target=10/sub/a.csv", "numbers\n4 6\n")), "\"target=10\" may be the target");
    }

    @Test
    void readsQuotesAsSparkEscapesThem() throws Exception {
        run(command("solve --escape \\", file("in.csv", "numbers,t\n4 6,\"say \\\"hi\\\" now\"\n")));
        assertEquals(List.of("say \"hi\" now|4 * 6"), lines(written(), "t", "solution"));
    }

    @Test
    void keepsEveryFieldOfJsonLines() throws Exception {
        Path input = file("in.jsonl", """
                {"nums":[4,6],"none":{},"info":{"a":1,"kwargs":{}},"mixed":1,"big":123456789012345678901,"Id":1,"id":2}
                {"nums":[3,8],"none":{},"info":{"a":2.5,"kwargs":{}},"mixed":[null,{"x":NaN}],"big":1,"Id":3,"id":NaN}
                """);
        run(command("solve", input));
        assertEquals(
                List.of("{}|1.0|{}|1|123456789012345678901|1", "{}|2.5|{}|[null,{\"x\":NaN}]|1|3"),
                lines(written().selectExpr("*", "info.*"), "none", "a", "kwargs", "mixed", "big", "Id"));

        Path json = folder.resolve("json");
        new SparkJob(session(), List.of("solve", input.toString(), "-o", json.toString(), "--format", "jsonl")).run();
        String first = lines(session().read().text(json.toString()), "value").get(1);
        assertTrue(first.startsWith("""
                {"nums":[4,6],"none":{},"info":{"a":1,"kwargs":{}},"mixed":1,"big":123456789012345678901,"Id":1,"id_2":2,\
                """), first);
    }

    @ParameterizedTest
    @ValueSource(strings = {"run[1]", "run 12:30", "{a,b}*"})
    void takesNamesAsTheyAre(String name) throws Exception {
        Path input = file(name + "/in.csv", "numbers\n4 6\n").getParent();
        file("run1/in.csv", "numbers\n1 1\n");
        Path output = folder.resolve("out " + name);
        String summary = new SparkJob(session(), List.of("solve", input.toString(), "-o", output.toString())).run();
        assertTrue(summary.endsWith("1 row: 1 solved"), summary);
        Files.move(output, output());
        assertEquals(List.of("4 * 6"), lines(written(), "solution"));
    }

    @Test
    void passesOverAReadmeAndRefusesOtherFilesAmongParquet() throws Exception {
        Path input = folder.resolve("in");
        session()
                .sql("SELECT array(123456792F, 2F) AS nums, 123456794 AS target")
                .write()
                .parquet(input.toString());
        file("in/README.md", "# Puzzles\n");
        assertTrue(run(command("solve", input)).startsWith("passed over README.md"));
        assertEquals(List.of("solved"), lines(written(), "status"));

        Files.move(output(), folder.resolve("earlier"));
        file("in/more.csv", "nums,target\n4 6,24\n");
        assertRefused(command("solve", input), "more.csv is not Parquet");
    }

    @Test
    void givesEachSampleInParquetARowOfItsOwn() throws Exception {
        Path input = folder.resolve("in");
        session().sql("""
                SELECT 7 AS id, named_struct('truth', named_struct('numbers', array(4, 6), 'target', 10)) AS reward,
                  array(named_struct('text', '4+6', 'tokens', 3), named_struct('text', '4*6', 'tokens', 5)) AS outputs""").write().parquet(input.toString());
        assertTrue(run(command("check --answer outputs.text", input)).endsWith("2 rows: 1 correct, 1 wrong value"));
        assertEquals(
                List.of("7|1|4+6|3|10|correct", "7|2|4*6|5|10|wrong value"),
                lines(written().selectExpr("*", "outputs.*"), "id", "sample", "text", "tokens", "target", "verdict"));
        assertEquals(
                session()
                        .read()
                        .parquet(input.toString())
                        .select("id", "reward")
                        .schema(),
                written().select("id", "reward").schema());
    }

    private Dataset<Row> written() {
        return session().read().parquet(output().toString());
    }

    @Test
    void refusesAMissingInput() {
        assertRefused(command("solve", folder.resolve("missing.csv")), "missing.csv");
    }

    @Test
    void leavesAnExistingFolderAlone() throws IOException {
        Path kept = file("out/kept", "old");
        assertRefused(command("solve", file("in.csv", "numbers\n4 6\n")), "exists");
        assertEquals("old", Files.readString(kept));
    }

    @Test
    void readsAFolderAndWritesJsonLines() throws Exception {
        file("in/week=1/a.csv", "numbers\n4 6\n");
        file("in/week=2/b c.csv", "numbers\n1 1\nx\n");
        String summary = run(command("solve --format jsonl --with steps", folder.resolve("in")));
        assertTrue(summary.endsWith("3 rows: 1 invalid, 1 no solution, 1 solved"), summary);
        Dataset<Row> written = session().read().json(output().toString()).selectExpr("week", "steps[0] AS step");
        assertEquals(List.of("1|4 * 6 = 24", "2|", "2|"), lines(written, "week", "step"));
    }

    @Test
    void keepsNestedColumnsAndSpreadsOneFileOverManyTasks() throws Exception {
        Path input = folder.resolve("in");
        session().sql("""
                SELECT array(id, 2L) AS nums, 2 * id AS target, 'own' AS Status, DATE'1582-10-10' AS day, map('k', id) AS `a.b`,
                  array(named_struct('role', 'user', 'ids', array(id))) AS prompt
                FROM range(0, 40, 1, 1)""").write().parquet(input.toString());
        assertTrue(run(command("solve", input)).endsWith("40 rows: 40 solved"));
        Dataset<Row> before = session().read().parquet(input.toString());
        Dataset<Row> after = written();
        assertEquals(before.schema(), after.drop("status_2", "solution", "note").schema());
        assertEquals(lines(before, before.columns()), lines(after, before.columns()));
        assertEquals(8, after.inputFiles().length);
    }

    private void assertRefused(List<String> arguments, String cause) {
        String reason = assertThrows(Failure.class, () -> run(arguments)).reason();
        assertTrue(reason.contains(cause), reason);
    }

    private String run(List<String> arguments) throws Failure, IOException {
        List<String> all = Stream.concat(arguments.stream(), Stream.of("-o", output().toString()))
                .toList();
        return new SparkJob(session(), all).run();
    }

    private static List<String> command(String words, Path input) {
        return Stream.concat(Stream.of(words.split(" ")), Stream.of(input.toString()))
                .toList();
    }

    private Path file(String name, String bytes) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, bytes, ISO_8859_1);
    }

    private Path output() {
        return folder.resolve("out");
    }
}
