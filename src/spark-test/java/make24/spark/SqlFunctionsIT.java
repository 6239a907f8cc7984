package make24.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlFunctionsIT {
    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            make24_solve(array(3, 3, 8, 8), 24)                  # solved|8 / (3 - 8 / 3)|||
            make24_solve('3 3 8 8', '24')                        # solved|8 / (3 - 8 / 3)|||
            make24_solve(array(3.000, 3, 8, 8), 24D)             # solved|8 / (3 - 8 / 3)|||
            make24_solve(array('3', '3', '8', '8'), 24L)         # solved|8 / (3 - 8 / 3)|||
            make24_solve(array(3, 3, 8, 8), 24, 'whole')         # no solution||||
            make24_solve(array(2, 50), 101, 'tv-countdown')      # no solution||2 * 50|1|
            make24_solve(array(3, 8), null)                      # invalid||||column target: the cell is empty
            make24_solve(array(3, 8.5), 24)                      # invalid||||column numbers: "8.5" is not a whole number
            make24_solve(array(3, null, 8), 24)                  # invalid||||column numbers: "null" is not a number
            make24_check(array(3, 8), 24, '<answer>8*3</answer>') # correct|24|
            """)
    void givesAStruct(String call, String expected) {
        assertEquals(expected, String.join(";", fields("SELECT " + call + " AS r")));
    }

    @Test
    void takesRulesFromAColumn() {
        String query = "SELECT make24_check('3 3 8 8', 24, '8/(3-8/3)', if(id = 0, 'standard', 'whole')) AS r"
                + " FROM range(0, 2, 1, 1)";
        assertEquals(
                List.of("correct", "not allowed"),
                LocalSpark.lines(LocalSpark.session().sql(query).select("r.*"), "verdict"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            make24_solve('1 2')                  # make24_solve(numbers, target[, rules])
            make24_solve('1 2', 3, 'countdown')  # names two games
            """)
    void explainsAWrongCall(String call, String expected) {
        Throwable error = assertThrows(Exception.class, () -> fields("SELECT " + call + " AS r"));
        while (error.getCause() != null) {
            error = error.getCause();
        }
        assertTrue(error.getMessage().contains(expected), error.getMessage());
    }

    private static List<String> fields(String query) {
        var struct = LocalSpark.session().sql(query).select("r.*");
        return LocalSpark.lines(struct, struct.columns());
    }
}
