package make24.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Long CSV files, which are cut into blocks that several threads parse. */
class CsvBlocksTest extends CommandLineTest {
    private static final List<String> PIECES = List.of("a", "é", " ", ",", "\t", "\"", "\\", "\n", "\r\n", "\r", "xyz");

    @ParameterizedTest
    @CsvSource({"',', false, 1", "',', false, 4", "',', true, 4", "';', false, 4", "'\t', false, 4", "§, true, 4"})
    void everyRowKeepsItsCellsAndItsLine(char delimiter, boolean escaped, int threads) throws IOException {
        Random random = new Random(delimiter + threads);
        StringBuilder text = new StringBuilder("numbers" + delimiter + "x\n");
        List<String> cells = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        for (long row = 0, line = 2; row < 20_000; row++) {
            boolean bad = random.nextInt(50) == 0;
            String cell = random.nextInt(3) == 0 ? awkward(random) : "plain";
            String quoted = escaped ? cell.replace("\\", "\\\\").replace("\"", "\\\"") : cell.replace("\"", "\"\"");
            String record = (bad ? "x" : "3 8")
                    + delimiter
                    + (cell.equals("plain") ? cell : " ".repeat(random.nextInt(2)) + '"' + quoted + '"')
                    + List.of("\n", "\r\n", "\r").get(random.nextInt(3))
                    + (random.nextInt(2000) == 0 ? " \n".repeat(30_000) : "");
            text.append(record);
            cells.add(cell);
            notes.add(bad ? "line " + line + ", column numbers: \"x\" is not a number" : "");
            line += record.lines().count();
        }
        Object[] options = {"--delimiter", delimiter, "--threads", threads, "--verbatim"};
        expect(
                3,
                solve(
                        file("in.csv", text.toString()),
                        options,
                        escaped ? new String[] {"--escape", "\\"} : new String[0]));
        assertEquals(cells, column("x"));
        assertEquals(notes, column("note"));
    }

    /** The comma makes sure that the quotes count in TSV too. */
    private static String awkward(Random random) {
        StringBuilder cell = new StringBuilder(",");
        random.ints(random.nextInt(12), 0, PIECES.size()).forEach(piece -> cell.append(PIECES.get(piece)));
        return cell.toString();
    }

    @Test
    void theFirstFaultIsNamedWithItsLineOnAnyNumberOfThreads() throws IOException {
        String rows = "3 8,\"a\nb\"\n".repeat(20_000);
        for (int threads : new int[] {1, 4}) {
            String latin = "hand,x\n" + rows + "3 8,\"a\né\"\n" + rows + "3 8,\"a\"b\n";
            Path input = Files.write(folder.resolve("in.csv"), latin.getBytes(ISO_8859_1));
            expect(1, solve(input, "--threads", threads), "line 40003", "--encoding");
            expect(1, solve(input, "--threads", threads, "--encoding", "ISO-8859-1"), "line 80004", "quote");
        }
    }

    @Test
    void theSummaryNamesTheFirstQuoteThatJoinsRows() throws IOException {
        String rows = "3 8,fine\n".repeat(20_000) + "3 8,\"Hmm\n4 6,5\"\n";
        expect(0, solve(file("in.csv", "hand,x\n" + rows.repeat(3)), "--threads", 4), "a quote on line 20002 joins");
    }
}
