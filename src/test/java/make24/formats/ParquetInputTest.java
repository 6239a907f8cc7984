package make24.formats;

import static make24.formats.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import make24.input.shared.InputException;
import make24.input.shared.LateFault;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParquetInputTest {
    private Fixtures files;

    @BeforeEach
    void start(@TempDir Path folder) {
        files = new Fixtures(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"snappy", "zstd", "gzip", "none", "delta"})
    void readsEveryTypeAndEveryKindOfNull(String form) throws IOException {
        List<String> rows = Fixtures.rows(files.copy("arrow-" + form + ".parquet"));
        assertEquals(5, rows.size());
        assertEquals("""
                {"nums":[1,2,3,4],"target":24.0,"u8":255,"u32":4294967295,"u64":18446744073709551615,"f32":0.1,\
                "f16":0.5,"dec":1.50,"big":1111111111111111111111111111111111111111,"bin":"/wA=","fx":"YWI=",\
                "date":"2024-01-02","ts":"1970-01-01T00:00:00","tz":"1970-01-01T00:00:00Z","time":"00:00:00",\
                "nul":null,"b":true,"m":{"a":1,"b":null},"mi":{"1":[1,null]},"ll":[[1],[],null,[null,2]],\
                "s":{"a":{"b":[{"c":"x"},null,{"c":null}]}},"a.b":"é😀","status":1}""", rows.get(0));
        assertContains(rows.get(1), "\"dec\":-3.00", "\"bin\":\"abc\"", "1969-12-31T23:59:59.999999999", "\"m\":{},");
        assertContains(rows.get(1), "\"ll\":null,\"s\":null");
        assertContains(rows.get(2), "{\"nums\":null,", "\"m\":null,\"mi\":null,\"ll\":[],\"s\":{\"a\":null}");
        assertContains(rows.get(3), "\"target\":\"NaN\"", "[{\"key\":\"a\",\"value\":1},{\"key\":\"a\",\"value\":2}]");
        assertContains(rows.get(4), "{\"nums\":[],", "\"bin\":\"\ufffd\"", "\"ll\":[[]],\"s\":{\"a\":{\"b\":[]}}");
    }

    @Test
    void readsOlderListsAndTimestamps() throws IOException {
        assertEquals(List.of("""
                {"numbers":[3,3,8,8],"structs":[{"a":1},{"a":2}],"lists":[[1],[2,3]],"holes":[1,null],"m":{"k":1},\
                "ts":"2024-01-02T03:04:05.678","d":1.50}"""), Fixtures.rows(files.copy("spark-legacy.parquet")));
    }

    @Test
    void aNullArrayOfFixedLengthIsOneNull() throws IOException {
        assertEquals(
                List.of(
                        "{\"numbers\":[3,3,8,8],\"a\":[1,2]}",
                        "{\"numbers\":[3,3,8,8],\"a\":null}",
                        "{\"numbers\":[3,3,8,8],\"a\":[3,4]}"),
                Fixtures.rows(files.copy("duckdb-arrays.parquet")));
    }

    @Test
    void takesADecimalWithZerosForAWholeTarget() throws IOException {
        assertContains(
                files.jsonLines("solve", files.copy("duckdb.parquet")).get(0),
                "\"target\":24,\"u\":\"00112233-4455-6677-8899-aabbccddeeff\",\"i\":\"P1M2DT3S\"",
                "\"md\":[{\"key\":\"2020-01-01\",\"value\":1}]",
                "8 / (3 - 8 / 3)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"duckdb.parquet", "libreoffice.xlsx"})
    void goesByContentWhateverTheName(String name) throws IOException {
        Path plain = files.copy(name);
        List<String> expected = files.jsonLines("solve", plain);
        assertEquals(expected, files.jsonLines("solve", Files.copy(plain, plain.resolveSibling("misnamed.csv"))));
        Path packed = plain.resolveSibling("packed");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
            Files.copy(plain, out);
        }
        assertEquals(expected, files.jsonLines("solve", packed));
    }

    @Test
    void namesWhatItCannotRead() throws IOException {
        files.fails(1, "compressed with BROTLI", "r.csv", "solve", files.copy("arrow-brotli.parquet"));
        files.fails(1, "Arrow", "r.csv", "solve", files.write("data.csv", "ARROW1\0\0"));
        files.fails(1, "does not start as a Parquet file", "r.csv", "solve", files.write("empty.parquet", ""));
        Path text = files.write("text.parquet", "3 3 8 8\n");
        files.fails(1, "--input-format", "r.csv", "solve", text);
        assertEquals(1, files.jsonLines("solve", text, "--input-format", "txt").size());
    }

    @Test
    void refusesACutFileAndAWrongChecksum() throws IOException {
        Path file = files.copy("arrow-zstd.parquet");
        byte[] whole = Files.readAllBytes(file);
        for (int length : new int[] {5, 11, 100, whole.length - 9, whole.length - 1}) {
            files.fails(1, "cut short", "r.csv", "solve", Files.write(file, Arrays.copyOf(whole, length)));
        }
        Path report = files.report("own.parquet", "solve", files.write("in.csv", "numbers,name\n3 3 8 8,abcdefgh\n"));
        String bytes = Files.readString(report, StandardCharsets.ISO_8859_1);
        Files.writeString(report, bytes.replaceFirst("abcdefgh", "abcdXfgh"), StandardCharsets.ISO_8859_1);
        files.fails(1, "damaged", "r.csv", "solve", report);
    }

    @ParameterizedTest
    @ValueSource(strings = {"snappy", "zstd", "gzip", "none"})
    void damageAnywhereGivesAllRowsOrAMessage(String form) throws IOException {
        Path file = files.copy("arrow-" + form + ".parquet");
        byte[] whole = Files.readAllBytes(file);
        Random random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < 40; trial++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            try {
                assertEquals(5, Fixtures.rows(Files.write(file, damaged)).size());
            } catch (InputException | LateFault e) {
                assertContains(e.getMessage(), "this Parquet file");
                refused++;
            }
        }
        assertTrue(refused > 0);
    }

    /** Counts are stored seven bits a byte, so these bytes make hundreds of millions of whichever count they hit. */
    @ParameterizedTest
    @ValueSource(strings = {"none", "delta", "snappy", "zstd"})
    void aHugeCountAnywhereIsNotAllocated(String form) throws IOException {
        Path file = files.copy("arrow-" + form + ".parquet");
        byte[] whole = Files.readAllBytes(file);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Fixtures.rows(file);
        for (int at = 4; at + 4 < whole.length; at += 23) {
            byte[] damaged = whole.clone();
            damaged[at] |= (byte) 0x80;
            System.arraycopy(new byte[] {-1, -1, 0x5f}, 0, damaged, at + 1, 3);
            long before = threads.getCurrentThreadAllocatedBytes();
            try {
                assertEquals(5, Fixtures.rows(Files.write(file, damaged)).size());
            } catch (InputException | LateFault e) {
                assertContains(e.getMessage(), "this Parquet file");
            }
            assertTrue(threads.getCurrentThreadAllocatedBytes() - before < 32 << 20, "at byte " + at);
        }
    }

    @Test
    void readsWhatRWrites() throws IOException {
        assertEquals(
                "{\"numbers\":\"1 2 3 4\",\"target\":24,\"f\":\"b\",\"ok\":false}",
                Fixtures.rows(files.copy("nanoparquet.parquet")).get(1));
    }

    @Test
    void aLargeFloatIsItsExactValue() throws IOException {
        List<String> rows = files.jsonLines("solve", files.copy("polars-lz4.parquet"));
        assertContains(rows.get(0), "[123456792,1]", "\"solved\"");
        assertContains(rows.get(1), "[16777216,2]", "\"solved\"");
    }

    @ParameterizedTest
    @CsvSource({"duckdb, duckdb", "duckdb, arrow-groups", "arrow-groups, nanoparquet"})
    void refusesFilesThatWereJoined(String first, String second) throws IOException {
        byte[] appended = Files.readAllBytes(files.copy(second + ".parquet"));
        Path joined = Files.write(files.copy(first + ".parquet"), appended, StandardOpenOption.APPEND);
        files.fails(1, "several Parquet files joined", "r.csv", "solve", joined);
    }

    @Test
    void aCellMayHoldTheLettersOfASeam() throws IOException {
        Path rows = files.write("in.csv", "x,numbers\nPAR1PAR1,3 8\n");
        assertEquals(1, Fixtures.rows(files.report("r.parquet", "solve", rows)).size());
    }
}
