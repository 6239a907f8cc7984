package make24.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fields of JSON, YAML or a checklist. X is a solution for 2 3 5 9, and ¶ a line end. The responses are model-written and model-labelled. */
class FieldsTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
    2 3 5 9 ; {"expression": "X", "error": null} ; CORRECT
    2 3 5 9 ; {"expression": "X", "error": "", "impossible": false} ; CORRECT
    2 3 5 9 ; {'expression': 'X', 'error_message': None} ; CORRECT
    2 3 5 9 ; {"expression": "X", "reuses_numbers": false} ; CORRECT
    2 3 5 9 ; Answer: X¶- Repeats a number: no¶- Equals 24: yes ; CORRECT
    2 3 5 9 ; {"expression": "X", "error": true} ; UNREADABLE
    2 3 5 9 ; {"expression": "X", "error": "no 7 is given"} ; UNREADABLE
    2 3 5 9 ; {"expression": "X", "valid": false} ; UNREADABLE
    2 3 5 9 ; {"expression": "X", "no_errors": false} ; UNREADABLE
    2 3 5 9 ; {"solvable": false, "expression": null} ; WRONG_CLAIM
    1 1 2 3 ; {"solvable": false, "expression": null} ; CORRECT
    1 1 2 3 ; {"no_solution": false} ; UNREADABLE
    """)
    void readsANameWithItsValue(String puzzle, String response, Verdict verdict) {
        assertEquals(verdict, verdict(puzzle, response));
    }

    private static Verdict verdict(String puzzle, String response) {
        return Answers.grade(puzzle, response.replace("X", "9 * 3 - 5 + 2").replace('¶', '\n'))
                .verdict();
    }
}
