package make24.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import make24.cli.Cli.Ended;
import make24.formats.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged jar has lost the classes that nothing names, so each format is run through it. */
class FormatsIT {
    @TempDir
    Path folder;

    private String shell(int exit, String script) throws Exception {
        Ended ended = Launcher.run(folder, "set -eo pipefail; mkdir -p tmp; export TMPDIR=$PWD/tmp; " + script);
        assertEquals(exit, ended.exit(), ended.messages());
        try (Stream<Path> left = Files.list(folder.resolve("tmp"))) {
            assertEquals(List.of(), left.toList());
        }
        return ended.messages();
    }

    @ParameterizedTest
    @ValueSource(strings = {"arrow-zstd.parquet", "arrow-gzip.parquet", "arrow-delta.parquet", "libreoffice.xlsx"})
    void goesThroughBothFormatsInPipesWithoutAWord(String name) throws Exception {
        new Fixtures(folder).copy(name);
        assertTrue(shell(3, "$M solve " + name + " --only solved -o solved.parquet")
                .startsWith(name + ": "));
        String output = shell(0, """
                cat solved.parquet | $M solve - -q --format xlsx | $M solve - -q --format parquet |
                  $M solve - -q --format jsonl
                """);
        assertTrue(output.contains("\"solution_4\":\"8 / (3 - 8 / 3)\""), output);
        assertTrue(output.lines().allMatch(line -> line.startsWith("{")), output);
    }

    @Test
    void aCsvJobLoadsNoneOfTheirLibraries() throws Exception {
        shell(0, "echo 3 3 8 8 >in.csv; JAVA_OPTS=-Xlog:class+load:file=loaded $M solve in.csv -o r.csv -o r.json");
        String loaded = Files.readString(folder.resolve("loaded"));
        assertTrue(loaded.contains("make24.report.csv.CsvReport"));
        for (String library : List.of("apache.parquet", "airlift", "aalto", "slf4j", "samskivert")) {
            assertFalse(loaded.contains(library), library);
        }
    }

    @Test
    void parquetLargerThanTheHeapIsStreamed() throws Exception {
        assertEquals("100000\n", shell(0, """
                export JAVA_OPTS=-Xmx64m
                awk 'BEGIN { print "numbers,text"; for (i = 0; i < 100000; i++) printf "3 3 8 8,%01000d\\n", i }' |
                  $M solve - -q -o a.parquet
                $M solve a.parquet -q -o b.parquet
                $M solve b.parquet -q | grep -c solved
                """));
    }

    @Test
    void samplesShareTheLargeListBesideThem() throws Exception {
        String samples = String.join(",", Collections.nCopies(256, "\"3*8\""));
        String list = "[" + String.join(",", Collections.nCopies(10_000, "-0.123456")) + "]";
        Files.writeString(
                folder.resolve("in.jsonl"),
                "{\"numbers\":[3,8],\"run\":{\"r\":[" + samples + "],\"p\":" + list + "},\"q\":" + list + "}\n");
        assertTrue(shell(0, "JAVA_OPTS=-Xmx64m $M check in.jsonl --answer run.r -o r.parquet -o r.csv -o r.jsonl")
                .contains("256 correct"));
        assertEquals("256\n", shell(0, "grep -c '\"correct\"' r.jsonl"));
    }

    @Test
    void aSheetThatIsFullLeavesTheOldReport() throws Exception {
        String output = shell(1, """
                echo old >r.xlsx
                awk 'BEGIN { for (i = 0; i < 1048576; i++) print "1 1 1 1" }' >in.txt
                $M solve in.txt -q -o r.xlsx
                """);
        assertTrue(output.contains("at most 1,048,575 records"), output);
        assertEquals("old\n", Files.readString(folder.resolve("r.xlsx")));
    }

    @Test
    void aMissingFolderForTemporaryFilesIsNamed() throws Exception {
        String output = shell(1, "TMPDIR=/no/such/folder $M solve --puzzle '3 8' -o r.parquet");
        assertTrue(output.contains("/no/such/folder; set TMPDIR"), output);
    }
}
