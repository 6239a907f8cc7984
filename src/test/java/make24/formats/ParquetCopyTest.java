package make24.formats;

import static make24.formats.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.apache.parquet.format.ColumnMetaData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A Parquet report copies what it can of a Parquet input. A JSON report, which decodes every cell, is the reference. */
class ParquetCopyTest {
    private Fixtures files;

    @BeforeEach
    void start(@TempDir Path folder) {
        files = new Fixtures(folder);
    }

    /** Each row group's rows, and the codec of its first column. Only a copy is not snappy. */
    private static String groups(Path report) throws IOException {
        return Fixtures.footer(report).getRow_groups().stream()
                .map(group -> group.getNum_rows() + " "
                        + group.getColumns().get(0).getMeta_data().getCodec())
                .collect(Collectors.joining(", "));
    }

    private Path reportLikeJson(Object... arguments) throws IOException {
        Path report = files.report("one.parquet", arguments, "--threads", 1);
        assertEquals(files.jsonLines(arguments), Fixtures.rows(report));
        assertEquals(-1, Files.mismatch(report, files.report("four.parquet", arguments, "--threads", 4)));
        return report;
    }

    @Test
    void copiesEachLargeRowGroup() throws IOException {
        Path input = files.copy("arrow-groups.parquet");
        assertEquals("1200 ZSTD, 1200 ZSTD, 100 SNAPPY", groups(reportLikeJson("solve", input)));
        assertEquals(
                "1200 ZSTD, 1200 ZSTD, 100 SNAPPY",
                groups(reportLikeJson("check", input, "--answer", "t", "--by", "s.c")));
    }

    @Test
    void numbersThatDifferFromTheirColumnAreNotCopied() throws IOException {
        reportLikeJson("solve", files.copy("arrow-groups.parquet"), "--numbers", "nums", "--target", "last");
        String sound = "{\"nums\":[3,8]}\n".repeat(700);
        Path rows = files.write("in.jsonl", sound + "{\"nums\":[3,null]}\n" + sound);
        assertContains(
                Fixtures.rows(reportLikeJson("solve", files.report("in.parquet", "solve", rows), "--numbers", "nums"))
                        .get(700),
                "\"nums\":[3,null]",
                "\"numbers_2\":null");
    }

    /** Few rows ask for their other cells, so most slices of each row group are passed over. */
    @Test
    void rareRowsGetTheirOwnCells() throws IOException {
        Path input = files.copy("arrow-groups.parquet");
        List<String> solved = files.jsonLines("solve", input, "--target", 280).stream()
                .filter(record -> record.contains("\"solved\""))
                .toList();
        assertEquals(2500 / 35, solved.size());
        assertEquals(solved, Fixtures.rows(reportLikeJson("solve", input, "--target", 280, "--only", "solved")));
    }

    @Test
    void copiesFromEachShard() throws IOException {
        Path first = files.copy("arrow-groups.parquet");
        Path second = Files.copy(first, first.resolveSibling("second.parquet"));
        assertEquals(
                "1200 ZSTD, 1200 ZSTD, 100 SNAPPY, 1200 ZSTD, 1200 ZSTD, 100 SNAPPY",
                groups(reportLikeJson("solve", first, second)));
    }

    @Test
    void stopsCopyingWhereRowsAreDropped() throws IOException {
        assertEquals(
                "1 SNAPPY, 23 SNAPPY",
                groups(reportLikeJson(
                        "solve",
                        files.copy("arrow-groups.parquet"),
                        "--exclude",
                        files.write("x.csv", "numbers\n2 2 8\n"),
                        "--unique")));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void anyRowsOfAnyShardsGiveTheRecordsOfAJsonReport(int seed) throws IOException {
        Random random = new Random(seed);
        List<Path> shards = new ArrayList<>();
        List<String> puzzles = new ArrayList<>();
        for (int shard = 0; shard < 3; shard++) {
            StringBuilder rows = new StringBuilder();
            for (int row = 900 + random.nextInt(1200); row > 0; row--) {
                String nums = random.ints(3, 1, 1000).boxed().toList().toString();
                puzzles.add(nums);
                rows.append("{\"nums\":%s,\"chat\":%s,\"target\":%d}\n".formatted(nums, chat(random), 24));
            }
            shards.add(files.report(shard + ".parquet", "solve", files.write("in.jsonl", rows.toString())));
        }
        Object[] input = {"solve", shards.toArray(), "--numbers", "nums"};
        reportLikeJson(input);
        Path one =
                files.write("x.jsonl", "{\"nums\":" + puzzles.get(random.nextInt(puzzles.size())) + ",\"target\":24}");
        reportLikeJson(input, "--exclude", one);
        reportLikeJson(input, "--only", "unsolvable");
    }

    private static String chat(Random random) {
        List<String> turns = new ArrayList<>();
        for (int turn = random.nextInt(3); turn > 0; turn--) {
            String text = random.nextInt(5) == 0
                    ? "null"
                    : '"' + Long.toString(random.nextLong(), 36).repeat(20) + '"';
            turns.add("{\"text\":" + text + "}");
        }
        return random.nextInt(9) == 0 ? "null" : turns.toString();
    }

    @Test
    void aWrongChecksumInACopiedColumnStopsTheRunAndNamesItsFile() throws IOException {
        Path damaged = files.copy("arrow-groups.parquet");
        Path sound = Files.copy(damaged, damaged.resolveSibling("sound.parquet"));
        ColumnMetaData text = Fixtures.footer(damaged)
                .getRow_groups()
                .get(1)
                .getColumns()
                .get(2)
                .getMeta_data();
        byte[] bytes = Files.readAllBytes(damaged);
        bytes[(int) (text.getDictionary_page_offset() + text.getTotal_compressed_size() - 1)] ^= 1;
        Files.write(damaged, bytes);
        for (String report : List.of("r.parquet", "r.csv")) {
            files.fails(1, damaged + ": this Parquet file is damaged", report, "solve", damaged, sound);
        }
    }

    private Path shard(String name, String own) throws IOException {
        Path rows = files.write("in.jsonl", "{\"numbers\":[3,8]" + (own == null ? "" : ",\"x\":" + own) + "}\n");
        return files.report(name, "solve", rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1           |              | 1                     | null
                        | [true]       | null                  | [true]
            1           | 0.5          | 1.0                   | 0.5
            [1]         | [0.5]        | [1.0]                 | [0.5]
            {"a":1}     | {"b":"c"}    | {"a":1,"b":null}      | {"a":null,"b":"c"}
            [{"a":1}]   | [{"a":"b"}]  | [{"a":"1"}]           | [{"a":"b"}]
            [1]         | "b"          | "[1]"                 | "b"
            true        | 2            | "true"                | "2"
            """)
    void aColumnThatShardsDeclareDifferentlyHoldsTheCellsOfAll(String one, String other, String first, String second)
            throws IOException {
        List<String> rows =
                Fixtures.rows(files.report("r.parquet", "solve", shard("a.parquet", one), shard("b.parquet", other)));
        assertContains(rows.get(0), "\"x\":" + first + ",", "a.parquet\"");
        assertContains(rows.get(1), "\"x\":" + second + ",", "b.parquet\"");
    }

    @Test
    void anIntegerIsNeverRoundedToFitAnotherShardsDecimals() throws IOException {
        files.fails(
                1,
                "would round it",
                "r.parquet",
                "solve",
                shard("a.parquet", "9007199254740993"),
                shard("b.parquet", "0.5"));
    }

    @Test
    void shardsOfOtherWritersKeepTheirTypesAndValues() throws IOException {
        List<Path> shards = new ArrayList<>();
        for (String name : List.of("nanoparquet", "spark-legacy", "duckdb-arrays", "arrow-groups")) {
            shards.add(files.copy(name + ".parquet"));
        }
        Path report = files.report("r.parquet", "solve", shards.toArray());
        assertContains(Fixtures.types(report).toString(), "optional int96 ts", "optional int64 target");
        List<String> rows = Fixtures.rows(report);
        assertEquals(2 + 1 + 3 + 2500, rows.size());
        assertContains(rows.get(0), "{\"numbers\":\"3 3 8 8\",\"target\":24,\"f\":\"a\",\"ok\":true,\"structs\":null");
        assertContains(rows.get(2), "\"structs\":[{\"a\":1},{\"a\":2}],\"lists\":[[1],[2,3]]", "\"d\":1.50");
        assertContains(rows.get(7), "\"nums\":[2,2,8],\"t\":\"text 1\",\"s\":{\"a\":[{\"b\":\"x\"}],\"c\":1}");
    }
}
