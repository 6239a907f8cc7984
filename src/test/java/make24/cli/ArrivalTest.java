package make24.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import make24.input.TextInput;
import make24.input.shared.Input;
import make24.input.shared.InputException;
import make24.input.shared.InputOptions;
import make24.layout.LayoutOptions;
import make24.layout.header.PuzzleLines;
import make24.puzzle.Game;
import make24.puzzle.Rules;
import make24.table.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Text that arrives in pieces, as on a pipe. In the tables, ~ is a line break and > a tab. */
class ArrivalTest {
    /** Gives a few bytes a read, and knows how far it has been asked. */
    private static final class Trickle extends ByteArrayInputStream {
        private final Random random;
        private final int most;
        boolean ended;

        Trickle(byte[] bytes, int most, Random random) {
            super(bytes);
            this.most = most;
            this.random = random;
        }

        @Override
        public synchronized int read(byte[] buffer, int offset, int length) {
            ended |= pos == count;
            return super.read(buffer, offset, Math.min(length, 1 + random.nextInt(most)));
        }

        @Override
        public synchronized int available() {
            return 0;
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            3 8~                                     |         |          | 1
            1,2,3,4~1127~                            |         |          | 2
            1,2,x,4~                                 |         |          | 1
            1;2;3;4;1*2*3*4~                         |         | 5        | 1
            1 2 3 4>he said "hi~                     | 1       | 2        | 1
            3 8 x~                                   | 1,2     | 3        | 1
            hand,target,r~oops~                      |         | r        | 1
            numbers~oops~                            |         |          | 1
            prompt~Make 24 of 3 and 8~               | prompt  |          | 1
            a b~3 8~                                 |         |          | 1
            \ufeffhand,r~oops,"a;"~3 8,"b~c"~       |         | r        | 2
            Puzzles~~id;hand~7;3 8~                  |         |          | 1
            ,Puzzles~0,~                             |         |          | 1
            {"nums":[3,8]}~{~"nums":[3,8]~}~         |         |          | 2
            {"nums":[[3,8],24],"r":[{"t":"x"}]}~     | nums.0  | r.t      | 1
            {"m":{"nums":[3,8]},"r":["3*8","8*3"]}~  |         | r        | 1
            [1,2,3,4]~                               |         |          | 1
            [{"nums":[3,8]}~                         |         |          | 1
            """)
    void rowsAreGivenWithoutAskingForMore(String content, String numbers, String answer, int rows) throws IOException {
        for (String lineBreak : List.of("\n", "\r\n")) {
            byte[] bytes = content.replace("~", lineBreak).replace('>', '\t').getBytes(UTF_8);
            for (int most : new int[] {1, 1000}) {
                Trickle pipe = new Trickle(bytes, most, new Random(1));
                Input input = open(pipe, numbers == null ? List.of() : List.of(numbers.split(",")), answer);
                for (int row = 0; row < rows; row++) {
                    assertNotNull(input.next());
                }
                assertFalse(pipe.ended);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"nums\":[3,", "{\"nums\":\"3", "{\"m\":{}", "oops", "{\"nums\":[3,8]]"})
    void aLineThatIsNotJsonIsNotWaitedOn(String line) throws IOException {
        Trickle pipe = new Trickle(("{\"nums\":[3,8]}\n" + line + "\n").getBytes(UTF_8), 5, new Random(1));
        Input input = open(pipe, List.of(), null);
        assertNotNull(input.next());
        assertTrue(assertThrows(InputException.class, input::next).getMessage().startsWith("line 2: "));
        assertFalse(pipe.ended);
    }

    @Test
    void nothingDependsOnHowTheBytesArrive() throws IOException {
        List<String> seeds = List.of(
                "Title\nhand;x\r\n\"[1, 2]\";\"a\"\"\r\n\u00e9\"\r\n3 8; \"b\"\r\n",
                "hand\tx\n3 8\t\"a\n4 6\tb\"\n2 12\t\"c\"\n",
                "{\"nums\":[3,8]}\n{\"nums\":[4,6],\"m\":{\"k\":\"\u4e2d\\\"\"}}\r\n{\n\"nums\":[1]\n}\n{\"a\":1}\n{}\n",
                "[{\"nums\":[3,8]},\r\n{\"x\":\"\ud83d\ude00\"}]");
        Random random = new Random(4);
        for (int round = 0; round < 3000; round++) {
            byte[] bytes = seeds.get(round % seeds.size()).getBytes(UTF_8);
            for (int edits = random.nextInt(3); edits > 0; edits--) {
                bytes[random.nextInt(bytes.length)] = (byte) "\n\r\"{}[], \\\t".charAt(random.nextInt(11));
            }
            String atOnce = readAll(new ByteArrayInputStream(bytes));
            assertEquals(atOnce, readAll(new Trickle(bytes, 1 + random.nextInt(9), random)), new String(bytes, UTF_8));
        }
    }

    private static String readAll(InputStream bytes) {
        StringBuilder rows = new StringBuilder();
        try {
            Input input = open(bytes, List.of(), null);
            for (Row row; (row = input.next()) != null; ) {
                rows.append(row.line()).append(row.columns().names()).append(Arrays.toString(row.cells()));
            }
            return rows + input.description();
        } catch (IOException e) {
            return rows + e.getMessage();
        }
    }

    private static Input open(InputStream pipe, List<String> numbers, String answer) throws IOException {
        LayoutOptions layout = new LayoutOptions(
                Game.of(Rules.STANDARD), numbers, List.of(), new LayoutOptions.Target.Usual(), answer);
        return new TextInput(pipe, 0, "", InputOptions.of(UTF_8), new PuzzleLines(layout));
    }
}
