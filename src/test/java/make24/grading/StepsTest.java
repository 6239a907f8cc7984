package make24.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import make24.cli.Cli;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class StepsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    3 3 8 8 | 8 / 3 = 2.67; 3 - 2.67 = 0.33; 8 / 0.33 = 24 | 1 | | step 1: the value is 8/3, not 267/100
    3 3 8 8 | 8 / 3 = 8/3 ≈ 2.67; 3 - 8/3 = 9/3 - 8/3 = 1/3; 8 ÷ 1/3 = 8 × 3 = 24 | | |
    3 3 8 8 | 8 / 3 = 8/3; 3 + 8/3 = 17/3; 8 * 17/3 = 24 | 3 | 2 | step 3: the value is 136/3, not 24
    3 3 8 8 | 3 - 3 = 0; 8 / 0 = 0 | 2 | 1 | step 2: division by zero
    3 3 8 8 | 8 / 3 = 8/3; 3 + 8 = 12. Answer: 8/(3-8/3) = 24 | 2 | |
    3 3 8 8 | 8/(3-8/3) = 24 | | |
    2 3 5 9 | (5 - 2) * 9 - 3 = 24, since 27 - 3 = 24 | | |
    2 3 5 9 | 3 = 5 - 2. Now check the rest: 27 = 3 * 9; 24 = 27 - 3 | | |
    3 3 8 8 -> 24 whole | 8 / 3 = 8/3; 3 - 8/3 = 1/3 | 1 | | step 1: it gives 8/3, which is not whole
    1 4 6 | 1 / 4 = 0.25; 6 / 0.25 = 24 | | |
    2 3 5 9 | 5 - 2 = 3; 3 * 9 = 27; 27 + 3 = 30 | | 3 | step 3 ends at 30, not 24
    2 3 5 9 | 2 - 5 = -3; -3 * 9 = -27; 3 - -27 = 30 | | 2 | step 3 ends at 30, not 24
    2 3 5 9 | 5 - 2 = 3; 5 * 9 = 45; 45 - 3 = 42 | 2 | | step 2: 5 is not left
    2 3 5 9 | 5 - 2 = 3; 3 * 9 = 27; 27 - 3 = 24; 24 + 5 = 29 | 4 | | step 4: 5 is not left
    2 3 5 9 | 5 - 2 = 4. Try again: 5 - 2 = 3; 3 * 9 = 27 | | | 3 is not used
    2 3 5 9 | 5-2=3x9=28-3=25 | 2 | | step 2: the value is 27, not 28
    2 3 4 -> 9 standard +- | 2 * 3 = 6; 6 + 4 = 10 | 1 | | step 1: * is not among the operators +-
    2 2 6 -> 10 standard +- | 6 - 2 = 4; 4 + 2 = 6 | | 1 | step 2 ends at 6, not 10
    3 25 75 100 -> 103 tv-countdown | 75 - 25 = 50; 100 - 3 = 97 | | 2 | step 2 ends at 97, not 103
    50000 50000 50000 -> 50000 | 50000 * 50000 = 2500000000; 2500000000 / 50000 = 50000 | | |
    50000 50000 7 2 -> 7 | 50000 * 50000 = 2500000000; 7 + 2 = 9 | | 1 | 2500000000 is not used
    """)
    void namesTheStepThatFails(String puzzle, String response, Integer wrong, Integer dead, String reason) {
        assertEquals(new StepErrors(wrong, dead), Answers.GRADER.stepErrors(Answers.puzzle(puzzle), response));
        assertEquals(reason, Answers.grade(puzzle, response).reason());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    7 5 6 5   | CORRECT       |   |   | Some products:¶- 7 * 5 = 35¶- 6 * 5 = 30¶- 7 * 6 = 42¶¶So 7 * 5 - 6 - 5 = 24¶<answer>7 * 5 - 6 - 5</answer>
    2 5 2 4   | CORRECT       |   |   | 24 = 6 × 4.¶So (5 - 2) × 2 × 4 = 24¶<answer>(5 - 2) * 2 * 4</answer>
    1 1 11 11 | WRONG_NUMBERS |   | 1 | 1 - 11 = -10 (left: 1 11 -10)¶1 + 11 = 12 (left: -10 12)¶12 - -10 = 22 (left: 22)¶The answer is 12 - (1 - 11) = 22
    2 3 5 9   | WRONG_NUMBERS |   | 1 | 9 / 5 = 9/5 (left: 2 3 9/5)
    2 3 5 9   | CORRECT       |   |   | 9 + 5 = 14¶9 * 3 = 27¶27 - 5 = 22¶22 + 2 = 24
    2 3 5 9   | CORRECT       |   |   | 9 * 3 = 27. We need 3, as 27 - 24 = 3. Take 5 - 2 = 3, so 27 - 3 = 24.
    2 3 5 9   | CORRECT       |   |   | 9 * 3 = 27; 27 + 5 = 32. Too big. 27 - 5 = 22; 22 + 2 = 24
    2 3 5 9   | CORRECT       |   |   | 9 * 3 = 27; 27 - 5 = 21. Oops, 27 - 5 = 22; 22 + 2 = 24
    2 3 5 9   | CORRECT       |   |   | 9*3=27; 27-5=22; 22-2=20. Unequal: No Solution. Exploring 22+2=24
    2 3 5 9   | CORRECT       |   |   | 9 * 3 = 27¶27 - 5 = 22¶Answer: 22 + 2 = 24
    2 3 5 9   | WRONG_VALUE   |   | 3 | 9 * 3 = 27; 27 - 5 = 22; 22 - 2 = 20. No. 22 * 2 = 44
    2 3 5 9   | WRONG_VALUE   | 1 |   | 9 * 2 = 27; 27 + 5 = 32. No. 27 - 5 = 22; 22 + 3 = 24
    2 3 5 9   | WRONG_NUMBERS | 4 |   | 9 * 3 = 27, 27 - 5 = 22, 22 + 2 = 24. Next, 9 + 5 = 14.
    2 3 5 9   | CORRECT       |   |   | 24 + 3 = 27¶27 / 9 = 3¶<answer>9 * (5 - 2) - 3</answer>
    2 3 6 9   | WRONG_NUMBERS | 1 |   | 3 + 3 = 6 (left: 2 6 6)¶6 - 2 = 4 (left: 4 6)¶4 * 6 = 24 (left: 24)
    4 6 8     | WRONG_NUMBERS |   |   | 8 - 4 = 4; 6 + 4 = 10. Try again: 6 * 4 = 24
    4 6 8     | CORRECT       |   |   | 8 - 4 = 4; 6 + 4 = 10. Unequal: No Solution. Exploring 6 * 4 = 24
    1 2 11 -> 23 | CORRECT    |   |   | 11 * 2 = 22; 22 * 1 = 22. Unequal. Exploring 22 + 1 = 23
    2 3 6 10 -> 6 whole         | NOT_ALLOWED   | 1 |   | 2 / 3 = 2/3. Then 10 - 6 = 4. Then 4 / (2/3) = 6
    6 2 1 8 -> 9 tv-countdown   | WRONG_VALUE   | 1 |   | 8 + 1 = 9¶2 + 1 = 4¶4 + 6 = 9
    6 2 1 8 -> 9 tv-countdown   | WRONG_NUMBERS | 2 |   | 8 + 1 = 9¶8 + 1 = 9¶9 + 9 = 18
    6 2 1 8 -> 9 tv-countdown   | CORRECT       |   |   | 8 + 2 = 9¶2 + 1 = 3¶3 + 6 = 9
    1 6 6 9 -> 12 tv-countdown  | WRONG_VALUE   |   | 3 | 6 + 6 = 12; 1 * 9 = 9; 9 + 12 = 21
    2 3 3 7 -> 10 subset        | WRONG_VALUE   |   | 3 | 3 + 7 = 10. Then 3 - 2 = 1. Then 1 + 10 = 11.
    2 3 8 10 -> 16 tv-countdown | WRONG_NUMBERS | 3 |   | 10 - 2 = 8. Then 8 + 8 = 16. Then 10 + 3 = 13.
    """)
    void followsTheLastChain(String puzzle, Verdict verdict, Integer wrong, Integer dead, String lines) {
        String response = lines.replace('¶', '\n');
        assertEquals(verdict, Answers.grade(puzzle, response).verdict());
        assertEquals(new StepErrors(wrong, dead), Answers.GRADER.stepErrors(Answers.puzzle(puzzle), response));
    }

    @ParameterizedTest
    @EnumSource(Rules.class)
    void findsTheDeadStepOfARandomWalk(Rules rules) {
        Random random = new Random(4);
        Solver solver = new Solver();
        for (int i = 0; i < 400; i++) {
            Puzzle puzzle = Puzzle.of(
                    rules, 1 + random.nextInt(24), random.ints(4, 1, 10).toArray());
            List<Fraction> left = puzzle.exactNumbers();
            List<String> steps = new ArrayList<>();
            Integer dead = null;
            while (left.size() > 1
                    && (rules.usesEveryNumber() || steps.isEmpty() || !left.contains(puzzle.exactTarget()))) {
                Collections.shuffle(left, random);
                Operator operator = List.of(Operator.values())
                        .get(random.nextInt(left.get(1).signum() == 0 ? 3 : 4));
                Expression step = Expression.of(Expression.of(left.get(0)), operator, Expression.of(left.get(1)));
                if (step.obeys(rules)) {
                    steps.addAll(step.steps());
                    left.remove(0);
                    left.set(0, step.value());
                    boolean alive = left.size() == 1
                            ? step.value().equals(puzzle.exactTarget())
                            : solver.solve(Puzzle.of(rules, puzzle.exactTarget(), left))
                                            .solution()
                                    != null;
                    dead = dead == null && !alive ? Integer.valueOf(steps.size()) : dead;
                }
            }
            String response = String.join("\n", steps);
            assertEquals(
                    new StepErrors(null, dead),
                    Answers.GRADER.stepErrors(puzzle, response),
                    () -> puzzle + ": " + response);
        }
    }

    @Test
    void reportsStepErrorsAndTheirOrigin(@TempDir Path folder) throws IOException {
        Path input = Files.writeString(folder.resolve("in.csv"), "numbers,response\n2 3 5 9,9 * 5 = 45; 45 - 2 = 44\n");
        Path report = folder.resolve("out.csv");
        Cli.run("check", input, "--answer", "response", "--with", "step-errors,extracted", "-o", report);
        Map<String, String> record = Cli.records(report).get(0);
        assertEquals(List.of("2", "steps"), List.of(record.get("wrong_step"), record.get("extracted_from")));
        assertEquals("", record.get("dead_step"));
    }
}
