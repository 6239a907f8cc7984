package make24.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Responses that go on to another puzzle. X is a solution for 2 3 5 9, and ¶ a line end. The responses are model-written and model-labelled. */
class RunOnTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
    2 3 5 9 ; Answer: X¶Input: 1 2 3 4¶Answer: 1 * 2 * 3 * 4 = 24 ; CORRECT
    2 3 5 9 ; X = 24¶¶**Problem 2:**¶Use 1, 1, 1 and 1.¶No solution. ; CORRECT
    2 3 5 9 ; <answer>X</answer>¶User: Make 9 of [2, 3, 4].¶Assistant: <answer>2 + 3 + 4</answer> ; CORRECT
    2 3 5 9 ; <answer>X</answer>¶Using the numbers [2, 3, 4], make 9.¶<answer>2 + 3 + ; CORRECT
    2 3 5 9 ; 答案：X¶题目：用6、6、6、6算24。¶答案：6+6+6+6 ; CORRECT
    2 3 5 9 ; X = 24<|endoftext|>This sentence is false. ; CORRECT
    2 3 5 9 ; Input: 6 6 6 6¶6 + 6 + 6 + 6¶Input: 9 5 3 2¶X¶Input: 1 2 3 4¶1 * 2 * 3 * 4 ; CORRECT
    2 3 5 9 ; Answer: 2 + 3 + 5 + 9¶Input: 1 2 3 4¶Answer: 1 * 2 * 3 * 4 ; WRONG_VALUE
    1 1 2 3 ; Answer: (1 + 1) * 2 * 3 = 24¶Input: 1 1 1 1¶Answer: no solution ; WRONG_VALUE
    1 1 2 3 ; No solution.¶Q: 6 6 6 6¶A: 6 + 6 + 6 + 6 ; CORRECT
    """)
    void gradesTheAnswerBeforeAnotherPuzzle(String puzzle, String response, Verdict verdict) {
        assertEquals(verdict, verdict(puzzle, response), response);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
    2 3 5 9 ; X = 24¶Input: 2 3 5 9¶Answer: 3 * 8 ; WRONG_NUMBERS
    2 3 5 9 ; X = 24¶Input: 1 2 3 4¶Answer: 2 + 3 + 5 + 9 ; WRONG_VALUE
    2 3 5 9 ; X = 24¶Wait, the numbers are 2, 3, 5, 8. Answer: 8 * (5 - 2) ; WRONG_NUMBERS
    2 3 5 9 ; Assistant: X¶User: Are you sure?¶Assistant: 3 * 8 ; WRONG_NUMBERS
    2 3 5 9 ; <|endoftext|><|endoftext|>X<|endoftext|> ; CORRECT
    1 1 2 3 ; (1 + 1) * 2 * 3 = 12¶Numbers: 2, 2, 3¶So there is no solution. ; CORRECT
    """)
    void readsOnWhereThePuzzleStaysTheSame(String puzzle, String response, Verdict verdict) {
        assertEquals(verdict, verdict(puzzle, response), response);
    }

    @Test
    void labelsTheStepsBeforeAnotherPuzzle() {
        String response = "9 * 3 = 27\n27 - 5 = 21\n21 + 2 = 24\nInput: 4 6 7 7\n7 / 7 = 1\n4 * 6 = 24\n24 * 1 = 24";
        assertEquals(new StepErrors(2, null), Answers.GRADER.stepErrors(Answers.puzzle("2 3 5 9"), response));
    }

    private static Verdict verdict(String puzzle, String response) {
        return Answers.grade(puzzle, response.replace("X", "9 * 3 - 5 + 2").replace('¶', '\n'))
                .verdict();
    }
}
