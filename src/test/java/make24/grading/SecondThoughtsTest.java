package make24.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Responses that go back on what they said. X is a solution for 2 3 5 9, and Y a miss. */
class SecondThoughtsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
    2 3 5 9 | Use X instead of Y.                                   | CORRECT
    2 3 5 9 | X = 22 instead of 24                                  | UNREADABLE
    2 3 5 9 | By trial and error: X                                 | CORRECT
    2 3 5 9 | X = 22. Close, but not quite.                         | UNREADABLE
    2 3 5 9 | X = 24... no wait                                     | UNREADABLE
    2 3 5 9 | X = 24. That is not actually correct.                 | UNREADABLE
    2 3 5 9 | X, all divided by 2                                   | UNREADABLE
    2 3 5 9 | \\boxed{X}. On reflection, the final answer is Y.     | UNREADABLE
    2 3 5 9 | \\boxed{Y}. On reflection, the final answer is X.     | WRONG_VALUE
    2 3 5 9 | <answer>X</answer> Final answer: (5 - 2) * 9 - 3      | CORRECT
    2 3 5 9 | <answer>X</answer> Actually, there is no solution.    | UNREADABLE
    2 3 5 9 | Put your answer within \\boxed{}. We have X = 24.     | CORRECT
    2 3 5 9 | We have X = 24. \\boxed{}                             | NO_ANSWER
    1 1 1 2 | No solution. Wait, actually (1 + 1) * 12 = 24.        | UNREADABLE
    1 1 1 2 | No solution. To get 2 * 12 = 24, a 12 is needed.      | CORRECT
    """)
    void gradesWhatTheWriterEndsWith(String puzzle, String response, Verdict verdict) {
        String spelled = response.replace("X", "9 * 3 - 5 + 2").replace("Y", "9 * 2 + 5 + 3");
        assertEquals(verdict, Answers.grade(puzzle, spelled).verdict());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    2 3 5 9 | 9 * 3 = 27; 27 + 5 = 32. Too big. 27 - 5 = 22; 22 + 2 = 24            | CORRECT       |   |
    2 3 5 9 | 9 * 3 = 27; 27 - 5 = 21. Oops, 27 - 5 = 22; 22 + 2 = 24               | CORRECT       |   |
    2 3 5 9 | 9*3=27; 27-5=22; 22-2=20. Unequal: No Solution. Exploring 22+2=24     | CORRECT       |   |
    2 3 5 9 | 9 * 3 = 27; 27 - 5 = 22; 22 - 2 = 20. No. 22 * 2 = 44                 | WRONG_VALUE   |   | 3
    2 3 5 9 | 9 * 3 = 27; 27 - 2 = 25. No. 27 - 3 = 24                              | WRONG_NUMBERS | 1 |
    2 3 5 9 | 9 * 2 = 27; 27 + 5 = 32. No. 27 - 5 = 22; 22 + 3 = 24                 | WRONG_NUMBERS | 1 |
    4 6 8 | 8 - 4 = 4; 6 + 4 = 10. Try again: 6 * 4 = 24                            | WRONG_NUMBERS |   | 1
    4 6 8 | 8 - 4 = 4; 6 + 4 = 10. Unequal: No Solution. Exploring 6 * 4 = 24       | CORRECT       |   |
    1 2 11 -> 23 | 11 * 2 = 22; 22 * 1 = 22. Unequal. Exploring 22 + 1 = 23         | CORRECT       |   |
    2 3 6 10 -> 6 whole | 2 / 3 = 2/3. Then 10 - 6 = 4. Then 4 / (2/3) = 6          | NOT_ALLOWED   | 1 |
    1 6 6 9 -> 12 tv-countdown | 6 + 6 = 12; 1 * 9 = 9; 9 + 12 = 21                 | WRONG_VALUE   |   | 3
    2 3 3 7 -> 10 subset | 3 + 7 = 10. Then 3 - 2 = 1. Then 1 + 10 = 11.            | WRONG_VALUE   |   | 3
    2 3 8 10 -> 16 tv-countdown | 10 - 2 = 8. Then 8 + 8 = 16. Then 10 + 3 = 13.    | WRONG_NUMBERS | 3 |
    2 3 5 9 | 9 * 3 = 27, 27 - 5 = 22, 22 + 2 = 24. Next, 9 + 5 = 14.               | WRONG_NUMBERS | 4 |
    """)
    void followsStepsToTheEndOfTheLastPath(
            String puzzle, String response, Verdict verdict, Integer wrong, Integer dead) {
        assertEquals(verdict, Answers.grade(puzzle, response).verdict());
        assertEquals(new StepErrors(wrong, dead), Answers.GRADER.stepErrors(Answers.puzzle(puzzle), response));
    }
}
