package make24.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import make24.puzzle.Cards;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GameAnswerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    2/3 2 3 6                  | (2/3) * 2 * 3 * 6 | correct
    2/3 2 3 6                  | 2 / 3 * 2 * 3 * 6 | correct
    2/3 2 3 6                  | \\frac{2}{3} \\times 2 \\times 3 \\times 6 | correct
    2/3 2 3 6 -> 5/3           | 6/2/3+2/3 | correct
    2/3 2 3 6                  | 0.67 * 2 * 3 * 6 | wrong numbers
    2/3 6 -> 9                 | 6 / 2/3 | correct
    2/3 6 -> 9                 | 6 / 2 / 3 | wrong numbers
    1/2 2 4 -> 1               | 2 / 4 + (1/2) | correct
    2 12                       | 4/2 * 12 | wrong numbers
    1/4 -1/2 3 -> -3/8         | 0.25 * -0.5 * 3 = -0.375 | correct
    1/4 -1/2 3 -> -3/8         | -\\frac{3}{8} = \\frac{1}{4} \\cdot \\frac{-1}{2} \\cdot 3 | correct
    1/4 -1/2 3 -> -3/8         | 1/4*3=3/4*(-1/2)=-3/8 | correct
    1/2 3/2 -> 2 standard +    | 1/2 + 3/2 | correct
    1 2 3 4 -> 24 standard +-  | 4(1+2+3) | not allowed
    3 8 -> 24 standard */      | -3 * -8 | not allowed
    -3 -8 -> 24 standard */    | -3 * -8 | correct
    48 2 -> 24 standard +-*    | \\frac{48}{2} | not allowed
    1 5 28 -> 24 natural       | 1 - 5 + 28 | not allowed
    5 5 24 -> 24 natural       | 5 - 5 + 24 | correct
    1 5 5 5 7 -> 24 subset     | Use 5 * (5 - 1/5), and skip 7. | correct
    3 6 25 75 100 -> 103 subset | 100 + 3 = 103. We need no 25 + 75 here. | correct
    3 6 50 75 100 -> 103 subset | Answer: (50 + 50) + 3 = 103; 50 + 50 = 100; 100 + 3 = 103 | wrong numbers

    1 2 3 4 5 6 7 8 9 10 11 12 | No solution | wrong claim
    """)
    void followsTheGame(String puzzle, String response, String verdict) {
        assertEquals(verdict, Answers.grade(puzzle, response).verdict().toString(), response);
    }

    @Test
    void givesFacesTheirValue() {
        Puzzle puzzle = Answers.puzzle("10 10 4");
        assertEquals(
                Verdict.CORRECT,
                new Grader(new Solver(), Cards.FACES_TEN)
                        .grade(puzzle, "K + Q + 4")
                        .verdict());
        assertEquals(
                Verdict.WRONG_NUMBERS, Answers.GRADER.grade(puzzle, "K + Q + 4").verdict());
    }

    @ParameterizedTest
    @EnumSource(Rules.class)
    void creditsEverySolutionAndItsSteps(Rules rules) {
        Random random = new Random(3);
        Solver solver = new Solver();
        int solved = 0;
        for (int i = 0; i < 1_200; i++) {
            Puzzle puzzle = draw(rules, random);
            Expression solution = solver.solve(puzzle).solution();
            if (solution != null) {
                solved++;
                String steps = solution.steps().isEmpty() ? solution.toString() : String.join("; ", solution.steps());
                for (String answer : List.of(
                        solution.toString(), steps, "'" + steps, "(" + steps + ")", steps.replace("; ", "\n"))) {
                    assertEquals(
                            Verdict.CORRECT,
                            Answers.GRADER.grade(puzzle, answer).verdict(),
                            () -> puzzle + ": " + answer);
                    assertEquals(
                            new StepErrors(null, null),
                            Answers.GRADER.stepErrors(puzzle, answer),
                            () -> puzzle + ": " + answer);
                }
            }
        }
        assertTrue(solved > 120);
    }

    private static Puzzle draw(Rules rules, Random random) {
        int denominators = rules.takesFractions() && random.nextBoolean() ? 4 : 1;
        int lowest = Math.max(rules.lowestNumber(), random.nextBoolean() ? -4 : 1);
        List<Fraction> numbers = new ArrayList<>();
        for (int count = 3 + random.nextInt(4); count > 0; count--) {
            numbers.add(Fraction.of(random.nextInt(lowest, 9), 1 + random.nextInt(denominators)));
        }
        List<Operators> choices = List.of(Operators.values());
        Operators operators = random.nextBoolean() ? Operators.ALL : choices.get(random.nextInt(choices.size()));
        return Puzzle.of(rules, numbers.get(0), numbers.subList(1, numbers.size()))
                .with(operators);
    }
}
