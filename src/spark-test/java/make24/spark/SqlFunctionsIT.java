package make24.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SqlFunctionsIT {
    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            make24_solve(array(3, 3, 8, 8), 24)                  # solved|8 / (3 - 8 / 3)|||
            make24_solve('3 3 8 8', '24')                        # solved|8 / (3 - 8 / 3)|||
            make24_solve(array(3.000, 3, 8, 8), 24D)             # solved|8 / (3 - 8 / 3)|||
            make24_solve(array('3', '3', '8', '8'), 24L)         # solved|8 / (3 - 8 / 3)|||
            make24_solve(array(3, 3, 8, 8), 24, 'whole')         # no solution||||
            make24_solve(array(2, 50), 101, 'tv-countdown')      # no solution||2 * 50|1|
            make24_solve(array(3, 8, 7), 24, 'subset')           # solved|3 * 8|||
            make24_solve(array(3, 8), 24, 'natural', '+-')       # no solution||||
            make24_solve(array(123456792F, 2F), 123456794)       # solved|2 + 123456792|||
            make24_check('3 8', 24, array(map('role', 'assistant', 'content', '3*8'))) # correct|24|
            make24_check('3 8', 24, array('3*8', '3+8'))         # invalid||the answer is a list of 2 samples; explode it first
            make24_solve('4 4', 10, 'standard', '+-*/', 'joins,decimals') # solved|4 / .4|||
            make24_solve('2 7', 5, 'standard', '+-*/', '', true) # no solution||||
            make24_solve(array(3, 8), null)                      # invalid||||column target: the cell is empty
            make24_solve(array(3, 8.5), 24)                      # invalid||||column numbers: "8.5" is not a whole number; to play with fractions, say --fractions
            make24_solve(array(3, null, 8), 24)                  # invalid||||column numbers: "null" is not a number
            make24_check(array(3, 8), 24, '<answer>8*3</answer>') # correct|24|
            make24_check_strict(array(3, 8), 24, '<answer>8*3</answer>') # correct|24|
            make24_check_strict(array(3, 8), 24, '8*3')          # no answer||the response has no closed tag or box, or the last is empty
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
            make24_solve('1 2')                  # make24_solve(numbers, target[, rules[, operators[, allow[, in_order]]]])
            make24_solve('1 2', 3, 'countdown')  # names two games
            """)
    void explainsAWrongCall(String call, String expected) {
        Throwable error = assertThrows(Exception.class, () -> fields("SELECT " + call + " AS r"));
        while (error.getCause() != null) {
            error = error.getCause();
        }
        assertTrue(error.getMessage().contains(expected), error.getMessage());
    }

    @ParameterizedTest
    @ValueSource(strings = {"r.status = 'solved'", "make24_solve(array(id, 3), 24).status = 'solved'"})
    void aFilterSolvesNothingBeforeTheRepartition(String condition) {
        var solved = LocalSpark.session()
                .range(0, 30, 1, 1)
                .repartition(3)
                .selectExpr("id", "make24_solve(array(id, 3), 24) AS r");
        var query = solved.filter(condition).select("id");
        String plan = query.queryExecution().optimizedPlan().toString();
        assertFalse(plan.substring(plan.indexOf("Repartition")).contains("make24_solve"), plan);
        assertEquals(1, plan.split("make24_solve", -1).length - 1, plan);
        assertEquals(List.of("21", "27", "8"), LocalSpark.lines(query, "id"));
    }

    @Test
    void servesInsideAnAggregate() {
        String query = "SELECT count_if(make24_solve(array(id, 3), 24).status = 'solved') AS n FROM range(30)";
        assertEquals(List.of("3"), LocalSpark.lines(LocalSpark.session().sql(query), "n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            SELECT $ AS a, count(*) AS b FROM t GROUP BY $                                       # no solution|27;solved|3
            SELECT $ AS a, count(*) AS b FROM t GROUP BY make24_solve(t.NUMS, TARGET).status     # no solution|27;solved|3
            SELECT $ AS a, count(*) AS b FROM t GROUP BY make24_solve(nums, target)              # no solution|27;solved|1;solved|1;solved|1
            SELECT $ AS a, count(*) AS b FROM t GROUP BY ALL                                     # no solution|27;solved|3
            SELECT $ AS a, count(*) AS b FROM t GROUP BY $ HAVING $ = 'solved' ORDER BY $        # solved|3
            SELECT $ AS a, grouping($) AS b FROM t GROUP BY ROLLUP($)                            # no solution|0;solved|0;|1
            SELECT DISTINCT $ AS a, target AS b FROM t ORDER BY a                                # no solution|24;solved|24
            SELECT DISTINCT $ AS a, count(*) OVER (PARTITION BY $) AS b FROM t                   # no solution|27;solved|3
            SELECT make24_check(nums, 24, '3*8').verdict AS a, count(*) AS b FROM t GROUP BY make24_check(nums, 24, '3*8').verdict # correct|1;wrong numbers|29
            SELECT min(make24_check('3 8', target, '3*8').verdict) AS a, min(make24_check_strict('3 8', target, '3*8').verdict) AS b FROM t # correct|no answer
            """)
    void equalCallsAreOneExpressionAndOthersAreNot(String query, String expected) {
        var rows = LocalSpark.session()
                .sql("WITH t AS (SELECT array(id, 3) AS nums, 24 AS target FROM range(30)) "
                        + query.replace("$", "make24_solve(nums, target).status"));
        assertEquals(expected, String.join(";", LocalSpark.lines(rows, "a", "b")));
    }

    private static List<String> fields(String query) {
        var struct = LocalSpark.session().sql(query).select("r.*");
        return LocalSpark.lines(struct, struct.columns());
    }
}
