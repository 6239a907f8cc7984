package make24.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import make24.cli.Cli.Ended;
import org.junit.jupiter.api.Test;

/** A file that cannot be read fails the run with its line and cause, and the old report stays. */
class BrokenInputTest extends CommandLineTest {
    private static final String ROWS = "hand,comment\n" + "1 2 3 4,fine\n".repeat(5000);

    @Test
    void brokenQuotes() throws IOException {
        fails("in.csv", ROWS + "1 2 3 4,\"open\n1 2 3 4,x\n", "line 5002", "quote");
        fails("in.csv", "hand,comment\n1 2,\"say \"hi\" now\"\n", "line 2", "quote");
    }

    @Test
    void brokenJson() throws IOException {
        fails("in.jsonl", "{\"nums\":[3,8]}\n{\"nums\":[3,", "line 2", "cut off");
        fails("in.json", "[{\"nums\":[3,8]},\n{\"nums\":[3,8]}", "line 2", "cut off");
        fails("in.jsonl", "{\"nums\":[3,8]}\n\n{'nums':[3,8]}\n", "line 3", "not valid JSON");
    }

    @Test
    void cutGzip() throws IOException {
        byte[] whole = SavedFormsTest.gzip(ROWS);
        for (int length : new int[] {5, whole.length / 2, whole.length - 3}) {
            fails("in.csv.gz", Arrays.copyOf(whole, length), "line ", "gzip");
        }
        byte[] secondMemberCut = Arrays.copyOf(whole, whole.length + 4);
        System.arraycopy(whole, 0, secondMemberCut, whole.length, 4);
        fails("in.csv.gz", secondMemberCut, "line ", "gzip");
    }

    @Test
    void wrongEncoding() throws IOException {
        byte[] latin = (ROWS + "1 2 3 4,caf\u00e9\n").getBytes(ISO_8859_1);
        fails("in.csv", latin, "line 5002", "--encoding");
        expect(0, solve(folder.resolve("in.csv"), "--encoding", "windows-1252"));
        assertEquals("caf\u00e9", column("comment").get(5000));
        fails("in.csv", ROWS.getBytes(UTF_16LE), "--encoding");
    }

    @Test
    void otherFormats() throws IOException {
        fails("in.xlsx", "PK\3\4 zipped", "cut short or damaged");
        fails("in.csv", "PAR1\u0015\4", "Parquet", "cut short");
        expect(1, solve(folder.resolve("missing.csv")), "missing.csv: no such file");
    }

    @Test
    void limits() throws IOException {
        fails("in.csv", "hand,x\n1 2,\"" + "y".repeat(3_100_000) + "\"\n", "line 2", "3,000,000 characters");
        fails("in.csv", "hand,x\n1 2" + ",y".repeat(10_000) + "\n", "line 2", "10,000 columns");
        fails("in.jsonl", "{\"nums\":" + "[".repeat(101), "line 1", "100 levels");
        String longest = "\ud83d\ude00, ".repeat(250_000);
        expect(0, solve(file("in.csv", "hand,x\n3 8,\"" + longest + "\"\n")));
        assertEquals(List.of(longest), column("x"));
    }

    @Test
    void noRowsOrNoValidRows() throws IOException {
        fails("in.csv", "", "no rows");
        fails("in.csv", "a,b\n", "no rows");
        fails("in.csv", "a,b\nx,y\n", "no valid row", "line 2");
        Files.delete(report());
        Path json = folder.resolve("report.json");
        expect(0, solve(file("in.csv", "a,b\n"), "-o", json));
        assertEquals("a,b,target,status,solution,note\n", Files.readString(report()));
        assertEquals("[]\n", Files.readString(json));
        for (String empty : List.of("", "[]", " \n")) {
            Files.delete(report());
            expect(0, solve(file("in.json", empty), "--rules", "tv-countdown"), "0 rows");
        }
    }

    @Test
    void fuzzedFilesEndWithAnExitCodeAndNoCrash() throws IOException {
        List<String> seeds = List.of(
                "a,b,c,d,target\n1,2,3,4,24\n\"5\",K,-3.0,,7\n",
                "sep=;\nTitle\nhand;x\n\"[1, 2]\";\"a\"\"b\"\n(3,4);'=1\n",
                "1 2 3 4\n1127\n[5, 5, 5, 5]\n",
                "{\"nums\":[1,2.0,\"A\"],\"target\":3,\"m\":{\"k\":[null,1e3]}}\n{\"n1\":1,\"\":2}\n",
                "[[1,2,3,4],[\"1 2 3 4\"],{}]");
        List<String> pieces = List.of(
                ",",
                ";",
                "\t",
                " ",
                "\n",
                "\r",
                "\"",
                "'",
                "[",
                "]",
                "{",
                "}",
                "(",
                ":",
                "-",
                ".",
                "0",
                "9999999999",
                "e",
                "K",
                "\u00a0",
                "\ufeff",
                "\\ud800",
                "null",
                "target",
                "\0",
                "1e999",
                "\ud83d\ude00");
        String[][] options = {
            {}, {}, {"--target", "last"}, {"--numbers", "1"}, {"--no-header"}, {"--header", "--unique"}
        };
        Random random = new Random(1);
        int finished = 0;
        for (int round = 0; round < Integer.getInteger("fuzz.rounds", 1500); round++) {
            StringBuilder text = new StringBuilder(seeds.get(random.nextInt(seeds.size())));
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                int cut = random.nextInt(10) == 0 ? 20 : random.nextInt(3);
                text.replace(at, at + cut, random.nextInt(4) == 0 ? "" : pieces.get(random.nextInt(pieces.size())));
            }
            Path input = Files.write(
                    folder.resolve(round % 4 == 0 ? "in.json" : "in"),
                    text.toString().getBytes(UTF_8));
            Ended ended = Cli.run(
                    "solve",
                    input,
                    "-o",
                    "/dev/null",
                    "--format",
                    round % 3 == 0 ? "json" : "csv",
                    "--threads",
                    1,
                    "--effort",
                    10_000,
                    options[random.nextInt(options.length)]);
            assertFalse(ended.messages().isBlank() || ended.messages().contains("Exception"), text + ended.messages());
            finished += ended.exit() == 0 || ended.exit() == 3 ? 1 : 0;
        }
        assertTrue(finished > 100);
    }

    private void fails(String name, String content, String... phrases) throws IOException {
        fails(name, content.getBytes(UTF_8), phrases);
    }

    private void fails(String name, byte[] content, String... phrases) throws IOException {
        Files.writeString(report(), "last night");
        Ended ended = solve(Files.write(folder.resolve(name), content));
        expect(1, ended, phrases);
        assertContains(ended.messages(), name);
        assertEquals("last night", Files.readString(report()));
        assertTrue(listing().stream().noneMatch(file -> file.startsWith(".")));
    }
}
