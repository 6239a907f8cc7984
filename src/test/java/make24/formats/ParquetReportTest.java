package make24.formats;

import static make24.formats.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import make24.cli.Cli;
import make24.parquet.RecordShape;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.schema.Type;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParquetReportTest {
    private Fixtures files;

    @BeforeEach
    void start(@TempDir Path folder) {
        files = new Fixtures(folder);
    }

    /** As in "numbers [INT64], note STRING". */
    private static String types(Path report) throws IOException {
        return fields(Fixtures.types(report));
    }

    private static String fields(List<Type> types) {
        return types.stream().map(type -> type.getName() + " " + type(type)).collect(Collectors.joining(", "));
    }

    private static String type(Type type) {
        if (type.isPrimitive()) {
            return Objects.requireNonNullElse(
                            type.getLogicalTypeAnnotation(),
                            type.asPrimitiveType().getPrimitiveTypeName())
                    .toString();
        }
        Type member = RecordShape.memberOf(type);
        return member != null
                ? "[" + type(member) + "]"
                : "{" + fields(type.asGroupType().getFields()) + "}";
    }

    @ParameterizedTest
    @ValueSource(strings = {"arrow-snappy", "arrow-none", "duckdb", "spark-legacy"})
    void ownColumnsKeepTheirTypesAndValues(String name) throws IOException {
        Path input = files.copy(name + ".parquet");
        Path report = files.report("r.parquet", "solve", input);
        List<Type> own = Fixtures.types(input);
        assertEquals(own, Fixtures.types(report).subList(0, own.size()));
        List<String> rows = Fixtures.rows(input);
        List<String> records = Fixtures.rows(report);
        assertEquals(rows.size(), records.size());
        for (int i = 0; i < rows.size(); i++) {
            assertContains(records.get(i), rows.get(i).replaceFirst("}$", ","));
        }
    }

    @Test
    void anIntervalIsNotMarkedAsAColumnOfNulls() throws IOException {
        SchemaElement interval =
                Fixtures.footer(files.report("r.parquet", "solve", files.copy("duckdb.parquet"))).getSchema().stream()
                        .filter(column -> column.getName().equals("i"))
                        .findFirst()
                        .orElseThrow();
        assertEquals(ConvertedType.INTERVAL, interval.getConverted_type());
        assertFalse(interval.isSetLogicalType());
    }

    @Test
    void addedFieldsAreTyped() throws IOException {
        Path input = files.write("in.csv", "id,cards\n007,3 3 8 8\n");
        Path report = files.report("r.parquet", "solve", input, "--with", "steps,difficulty");
        assertEquals(
                "id STRING, cards STRING, numbers [INT64], target INT64, status STRING, solution STRING, steps [STRING],"
                        + " difficulty STRING, difficulty_score DOUBLE, note STRING",
                types(report));
        assertEquals(files.jsonLines("solve", input, "--with", "steps,difficulty"), Fixtures.rows(report));
    }

    @Test
    void fractionsAreTextAndReadBack() throws IOException {
        Path report = files.report("r.parquet", "solve", "--puzzle", "1/2 6", "--target", "3", "--fractions");
        assertContains(types(report), "numbers [STRING], target STRING");
        assertContains(
                files.jsonLines("solve", report, "--fractions").get(0), "[\"1/2\",6]", "\"status_2\":\"solved\"");
    }

    @Test
    void lateKeysAndTypesLoseNothing() throws IOException {
        Path report = files.report("r.parquet", "solve", files.write("in.jsonl", """
                {"numbers":"3 3 8 8","id":1,"o":{"a":1},"f":1,"e":{},"big":9007199254740993}
                {"numbers":"1 x","id":12345678901234567890,"o":{"b":[{"z":null},{"z":2.5}]},"f":0.1,"late":[true,null]}
                {"numbers":[1,1,1,1],"status":"x","mix":[1,"a"],"long":0.1234567890123456789,"big":0.5}
                """));
        assertEquals(
                "numbers [INT64], id STRING, o {a INT64, b [{z DOUBLE}]}, f DOUBLE, e STRING, big STRING, late [BOOLEAN],"
                        + " status STRING, mix [STRING], long STRING, target INT64, status_2 STRING, solution STRING,"
                        + " note STRING",
                types(report));
        List<String> rows = Fixtures.rows(report);
        assertContains(
                rows.get(0), "{\"numbers\":[3,3,8,8],\"id\":\"1\",\"o\":{\"a\":1,\"b\":null},\"f\":1.0,\"e\":\"{}\"");
        assertContains(rows.get(0), "\"9007199254740993\"");
        assertContains(rows.get(1), "\"12345678901234567890\"", "[{\"z\":null},{\"z\":2.5}]", "[true,null]");
        assertContains(rows.get(1), "{\"numbers\":null,", "{\\\"numbers\\\":\\\"1 x\\\"}");
        assertContains(rows.get(2), "[\"1\",\"a\"],\"long\":\"0.1234567890123456789\"", "\"status_2\":\"no solution\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            responses            | responses STRING,                                 | "responses":"3+3"
            run.outputs.response | run {outputs {response STRING, at DATE}, n INT32} | {"response":null,"at":null},"n":2
            saved                | saved STRING, sample INT64                        | "saved":"1","sample":2
            """)
    void aListOfSamplesTakesTheTypeOfItsMember(String answer, String type, String second) throws IOException {
        Path report = files.report("r.parquet", "check", files.copy("duckdb-samples.parquet"), "--answer", answer);
        assertContains(types(report).replace("INTEGER(32,true)", "INT32"), type, "sample INT64");
        List<String> rows = Fixtures.rows(report);
        assertEquals(3, rows.size());
        assertContains(rows.get(0), "\"sample\":1", "\"correct\"");
        assertContains(rows.get(1), second);
        assertContains(rows.get(2), "\"sample\":null", "\"no answer\"");
    }

    @Test
    void aReportWithoutRecordsStillHasItsColumns() throws IOException {
        Path report = files.report("r.parquet", "solve", "--puzzle", "1 1 1 1", "--only", "solved");
        assertEquals("numbers [INT64], target INT64, status STRING, solution STRING, note STRING", types(report));
        assertEquals(List.of(), Fixtures.rows(report));
    }

    @ParameterizedTest
    @ValueSource(strings = {"parquet", "xlsx"})
    void isTheSameOnAnyNumberOfThreadsAndReadsBack(String format) throws IOException {
        Path set = files.report("set.csv", "generate", "--count", 3000, "--range", "1-50", "--seed", 1);
        Path one = files.report("one." + format, "solve", set, "--threads", 1);
        assertEquals(-1, Files.mismatch(one, files.report("four." + format, "solve", set, "--threads", 4)));
        assertEquals(Cli.column(set, "solution"), Cli.column(files.report("back.csv", "solve", one), "solution_3"));
    }
}
