package make24.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import make24.puzzle.Allowance;
import make24.puzzle.Classroom;
import make24.puzzle.Expression;
import make24.puzzle.Puzzle;
import make24.solver.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Answers under --allow and --in-order. */
class ClassroomAnswerTest {
    private static Puzzle puzzle(String options, String numbers, int target) {
        String allowed = options.replace("in-order", "").strip();
        Classroom classroom = allowed.isEmpty() ? Classroom.NONE : Classroom.parse(allowed);
        int[] hand =
                Arrays.stream(numbers.split(" ")).mapToInt(Integer::parseInt).toArray();
        return Puzzle.of(options.contains("in-order") ? classroom.keepingOrder() : classroom, target, hand);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    joins             | 4 4 4 4  | 1    | 44 / 44                    | correct       |
    joins             | 2 0 2 7  | 2027 | 2027                       | correct       |
    joins             | 1 2 12   | 24   | 12 + 12                    | correct       |
    joins             | 1 2 12   | 114  | 112 + 2                    | correct       |
    joins             | 2 0 2 7  | 29   | 02 + 27                    | wrong numbers | 02 cannot be written with the given numbers
    joins             | 4 4 4 4  | 48   | 44 + 4                     | wrong numbers | 4 is not used
    joins             | 4 4 4    | 88   | 44 + 44                    | wrong numbers | 44 is used too often
    joins             | 4 4 4    | 14   | 4 / .4 + 4                 | not allowed   | decimals are not allowed
    powers            | 4 4 4 4  | 1    | 44 / 44                    | wrong numbers | 44 cannot be written with the given numbers
    decimals          | 4 4 4    | 14   | 4 / .4 + 4                 | correct       |
    decimals          | 4 4 4    | 14   | 4 / 0.4 + 4                | wrong numbers | 0.4 cannot be written with the given numbers
    joins,decimals    | 2 0 2 7  | 135  | 27 / 0.2                   | correct       |
    joins,decimals    | 2 7 10   | 27   | 2.7 * 10                   | correct       |
    negation          | 2 7      | 5    | -2 + 7                     | correct       |
    negation          | 2 7 3    | -27  | -(2 + 7) * 3               | correct       |
    joins             | 2 7      | 5    | -2 + 7                     | not allowed   | minus signs that do not subtract are not allowed
    in-order          | 2 7      | 5    | -2 + 7                     | not allowed   | minus signs that do not subtract are not allowed
    in-order          | 1 2 3 4  | 10   | 1 + 2 + 3 + 4              | correct       |
    in-order          | 1 2 3 4  | 10   | 1 + 3 + 2 + 4              | wrong numbers | 3 is out of order
    in-order          | 1 2 1 4  | 8    | 1 + 4 = 5; 1 + 2 = 3; 3 + 5 = 8 | correct  |
    in-order          | 1 2 3 4  | 10   | 1 + 2 = 3; 3 + 4 = 7; 7 + 3 = 10 | wrong numbers | step 3: 3 is out of order
    joins in-order    | 1 2 3    | 24   | 21 + 3                     | wrong numbers | 21 cannot be written with the given numbers
    powers            | 4 2 8    | 24   | 4² + 8                     | correct       |
    powers            | 4 8      | 24   | 4² + 8                     | wrong numbers | 2 cannot be written with the given numbers
    powers            | 4 2 8    | 24   | 4**2 + 8                   | correct       |
    powers            | 4 2 8    | 24   | 4 ** 2 + 8 = 16 + 8 = 24   | correct       |
    powers            | 4 1 1 8  | 24   | $4^{1 + 1} + 8$            | correct       |
    powers            | 2 3 2    | 512  | 2^3^2                      | correct       |
    powers            | 0 0 2    | 3    | 0^0 + 2                    | correct       |
    powers,negation   | 2 2 7    | 3    | -2^2 + 7                   | correct       |
    powers            | 2 1 2 0  | 0    | 2^(1/2) * 0                | not allowed   |
    roots             | 4 9      | 5    | √4 + sqrt 9                | correct       |
    roots             | 4 9      | 6    | \\sqrt{4} \\times sqrt(9)  | correct       |
    roots             | 4 9      | 6    | sqrt 4 x sqrt 9            | correct       |
    roots             | 16 9     | 18   | 9√√16                      | correct       |
    roots             | 2 2      | 2    | √2 * √2                    | not allowed   |
    roots             | 8 3 1    | 2    | \\sqrt[3]{8} * 1           | not allowed   | roots other than square roots are not allowed
    roots             | 4 2      | 16   | 4^2                        | not allowed   | powers are not allowed
    all               | 9 4      | 24   | √9! * 4                    | correct       |
    factorials        | 2 7 0    | 16   | 2(7 + 0!)                  | correct       |
    factorials        | 3 1      | 720  | (3!)! * 1                  | correct       |
    factorials        | 3 1      | 720  | 3!! * 1                    | not allowed   | double factorials are not allowed
    factorials        | 4 1      | 24   | 24 = 4! * 1                | correct       |
    factorials        | 4 1      | 24   | So 1 * 4! = 24!            | correct       |
    factorials        | 1 2      | 1    | (1 - 2)!                   | wrong value   |
    double-factorials | 7 2      | 107  | 7!! + 2                    | correct       |
    all               | 7 2      | 30   | 7!!! + 2                   | not allowed   | three factorial signs in a row are not allowed; use brackets
    all               | 9 9 9    | 24   | 9^9^9                      | gave up       |
    all               | 9 9 9 0  | 0    | 9^9^9 * 0                  | gave up       |
    all               | 9 9      | 24   | 9^9^9                      | wrong numbers | 9 is used too often
    all               | 9 9      | 24   | 99!!                       | wrong value   |
    all               | 9 9      | 24   | (99!)!                     | gave up       |
    all               | 9 9 9 9  | 100  | 99! / (99 - 0!)!           | wrong numbers | 0 cannot be written with the given numbers
    all               | 9 9 9 8  | 99   | 99! / 98!                  | correct       |
    all               | 2 0 2 7  | 10   | 0! = 1; 2 + 1 = 3; 3 + 7 = 10 | wrong numbers | 2 is not used
    all               | 4 4      | 26   | 4! = 24; sqrt(4) = 2; 24 + 2 = 27 | wrong value | step 3: the value is 26, not 27
    joins             | 1 1      | 24   | No solution                | correct       |
    joins             | 2 4      | 24   | No solution                | wrong claim   | there is a solution: 24
    factorials        | 4 1      | 24   | No solution                | wrong claim   |
    all               | 1 1      | 73   | No solution                | gave up       |
    """)
    void judges(String options, String numbers, int target, String answer, String verdict, String reason) {
        Grade grade = Answers.GRADER.grade(puzzle(options, numbers, target), answer);
        assertEquals(verdict, grade.verdict().toString(), grade.reason());
        if (reason != null) {
            assertEquals(reason, grade.reason());
        }
    }

    @Test
    void computesOnlyAFewLargeValues() {
        Grade grade =
                Answers.GRADER.grade(puzzle("all", "4 4 1", 1), "1 + 4 - 4 = " + "400! / 399! * ".repeat(300) + "1.");
        assertEquals(Verdict.GAVE_UP, grade.verdict());
    }

    @Test
    void creditsEverySolutionAndItsSteps() {
        Random random = new Random(5);
        Solver solver = new Solver();
        int solved = 0;
        for (int hand = 0; hand < 300; hand++) {
            EnumSet<Allowance> allowed = EnumSet.allOf(Allowance.class);
            allowed.removeIf(allowance -> random.nextInt(3) == 0);
            Classroom classroom = new Classroom(allowed, random.nextBoolean());
            int[] numbers = random.ints(2 + random.nextInt(3), 0, random.nextInt(4) == 0 ? 14 : 6)
                    .toArray();
            for (int tries = 0; tries < 8; tries++) {
                Puzzle puzzle = Puzzle.of(classroom, random.nextInt(-10, 60), numbers);
                Expression solution = solver.solve(puzzle).solution();
                if (solution != null) {
                    solved++;
                    assertCredited(puzzle, solution);
                }
            }
        }
        assertTrue(solved > 600, "solved " + solved);
    }

    private static void assertCredited(Puzzle puzzle, Expression solution) {
        String steps = solution.steps().isEmpty() ? solution.toString() : String.join("; ", solution.steps());
        for (String answer :
                List.of(solution.toString(), steps, steps.replace("; ", "\n"), "So the answer is " + solution + ".")) {
            Grade grade = Answers.GRADER.grade(puzzle, answer);
            assertEquals(Verdict.CORRECT, grade.verdict(), () -> puzzle + ": " + answer + ": " + grade);
            assertEquals(
                    new StepErrors(null, null),
                    Answers.GRADER.stepErrors(puzzle, answer),
                    () -> puzzle + ": " + answer);
        }
        Grade strict = Answers.GRADER.gradeStrictly(puzzle, "<answer>" + solution + "</answer>");
        assertEquals(Verdict.CORRECT, strict.verdict(), () -> puzzle + ": " + solution);
    }
}
