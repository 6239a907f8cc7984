package make24.grading;

import static make24.puzzle.Rules.STANDARD;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.Outcome;
import make24.solver.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GraderTest {
    private static final Puzzle ONE_TO_FOUR = Puzzle.of(STANDARD, 24, 1, 2, 3, 4);
    private static final Puzzle UNSOLVABLE = Puzzle.of(STANDARD, 24, 1, 1, 1, 1);

    private final Solver solver = new Solver();
    private final Grader grader = new Grader(solver);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            standard     | 5 2 1 1   | 24  | 5**2-1*1          | not allowed   |      | powers are not allowed
            standard     | 7 7 2 1   | 24  | 7*7//2*1          | not allowed   |      | floor division is not allowed
            standard     | 7 7 2 1   | 24  | 7*7/2*1 = 24      | wrong value   | 49/2 | the value is 49/2, not 24
            standard     | 1 1 1 1   | 24  | 6+6+6+6           | wrong numbers | 24   | 6 is not given
            standard     | 1 81 1 1  | 81  | 81*1              | wrong numbers | 81   | 1 is not used
            standard     | 6 7 4 1   | 24  | 4/(7/6-1)         | correct       | 24   |
            standard     | 4 8 7 8   | 24  | (7-8/8)*(4)       | correct       | 24   |
            standard     | 1 2 3 4   | 24  | 4*3*2*1*1         | wrong numbers | 24   | 1 is used too often
            standard     | 1 2 1 2   | 24  | 12+12             | wrong numbers | 24   | 12 is not given
            standard     | 3 8       | 24  | 03*8              | wrong numbers | 24   | digits are joined into a number that is not given
            standard     | 3 8       | 24  | 4294967299*8      | wrong numbers | 34359738392 | digits are joined into a number that is not given
            standard     | 1 1 3 8   | 24  | 3*8/(1-1)         | wrong value   |      | division by zero
            standard     | 1 1 3 8   | 24  | 8/(1-1)           | wrong numbers |      | 3 is not used
            standard     | 1 1 3 8   | 24  | 9/(1-1)+2^2       | not allowed   |      | powers are not allowed
            standard     | 1 1 3 8   | 24  | 9^9^9^9+(         | unreadable    |      | a number is missing
            standard     | 1 11 12 13| 24  | (K-J)xQxA         | correct       | 24   |
            standard     | 3 3 8 8   | 24  | \\frac{8}{3-\\frac83} | correct   | 24   |
            standard     | 1 5 5 5   | 24  | -5*(1/5-5)        | correct       | 24   |
            standard     | -3 8      | -24 | 8 * -3            | correct       | -24  |
            standard     | -3 8      | 5   | 8 - 3             | wrong numbers | 5    | 3 is not given
            standard     | -3 8      | 24  | -3 * -8           | not allowed   | 24   | in this puzzle a minus sign may only subtract, or be the sign of a given number
            standard     | 3 8       | -24 | -(3*8)            | not allowed   | -24  | in this puzzle a minus sign may only subtract, or be the sign of a given number
            whole        | 3 3 8 8   | 24  | 8/(3-8/3)         | not allowed   | 24   | a step gives 8/3, which is not whole
            whole        | 1 5 29    | 23  | 29+(0-5)-1        | wrong numbers | 23   | 0 is not given
            whole        | 1 5 28    | 24  | 1-5+28            | correct       | 24   |
            tv-countdown | 1 5 28    | 24  | 1-5+28            | not allowed   | 24   | a step gives -4, which is not positive
            tv-countdown | 1 5 25    | 24  | -1+25             | not allowed   | 24   | tv-countdown has no negative numbers
            tv-countdown | 1 5 25    | 24  | 25-1              | correct       | 24   |
            tv-countdown | 1 5 25    | 25  | 25                | correct       | 25   |
            tv-countdown | 1 5 25    | 25  | 24 = 25           | wrong numbers | 24   | 24 is not given
            """)
    void judgesUnderTheRules(
            String rules, String numbers, int target, String answer, String verdict, String value, String reason) {
        int[] hand =
                Arrays.stream(numbers.split(" ")).mapToInt(Integer::parseInt).toArray();
        Grade grade = grader.grade(Puzzle.of(Rules.named(rules), target, hand), answer);
        assertEquals(verdict, grade.verdict().toString());
        assertEquals(value, grade.value() == null ? null : grade.value().toString());
        assertEquals(reason, grade.reason());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(1+3)(2+4)",
                "4(1+2+3)",
                "[1 + 2 + 3] × 4 = 25",
                "（１＋３）·（2＋4）。",
                "4 x 3 x 2 ÷ 1 = 24!",
                "24 = (1+2+3)*4",
                "(1+2+3)*4 = 6 * 4 = 24 ✅",
                "1*2*3*4 = 49/2",
                "1*2*3*4 == -24.5",
                "=1*2*3*4",
                "'=1*2*3*4",
                "'+1*2*3*4",
                "'−1*2*3*-4",
                "(1*2*3*4)",
                "`1*2*3*4`",
                "*1*2*3*4*",
                "* 1 \\* 2 \\* 3 \\* 4",
                "**1*2*3*4** = **24**.",
                "$\\left(1+2+3\\right) \\times 4 = 24.$",
                "\\(\\dfrac{4 \\cdot 3}{1 \\div 2}\\)",
                "\\left\\{1+2+3\\right\\}\\,\\times 4",
                "1+1\r\n1*2*3*4\r\n\r\n",
                "Try this:\n```\n1*2*3*4\n```",
                "Answer: 1+2\nNo, the ANSWER IS 1*2*3*4.\nI hope that this answer helps.",
                "**Final Answer:** 1*2*3*4",
                "**Answer**: **1*2*3*4**",
                "The answer is:\n\n```python\n1*2*3*4\n```\nDone",
                "Answer:\n\"\"\"\n> 1*2*3*4\n\"\"\"",
                "Answer:\n\\[\n1*2*3*4\n\\]",
                "Answer: 1*2*3*4\nThe answer isn't hard.",
                "\\boxed{1} or \\boxed{\\text{(1+2+3) * 4 = 24}}\nAnswer: 7",
                "Answer: $1*2*3*4 = \\boxed{24}$",
                "<answer>1</answer> \\boxed{2} <ANSWER>\n(1+2+3\n)\n* 4\n</ANSWER> in <answer> tags",
                "<answer>\n```text\n1*2*3*4\n```\n</answer>",
                "<answer>So \\boxed{1*2*3*4}</answer>",
                "<think>3 < 4</think><answer>1*2*3*4"
            })
    void findsAndReadsTheAnswer(String response) {
        assertEquals(Verdict.CORRECT, verdict(ONE_TO_FOUR, response), response);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4!*(3-2)*1",
                "2^{3}*(4-1)",
                "2³*(4-1)",
                "**2**3*(4-1)**",
                "√4*12",
                "\\sqrt[3]{4}",
                "math.sqrt(4)*12",
                "pow(2,3)*(4-1)",
                "1.0*2*3*4",
                ".1*2*3*4",
                "24.5",
                "4%3",
                "5^2-1 = 25-1 = 24"
            })
    void refusesOtherOperations(String response) {
        assertEquals(Verdict.NOT_ALLOWED, verdict(ONE_TO_FOUR, response), response);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 2 3 4",
                "1*2*3*4*",
                "*1*2*3*4",
                "(1*2*3*4",
                "1*2*3*4)",
                "(1+2+3]*4",
                "1*2*3*4 is wrong",
                "1*2*3*4 ≠ 24",
                "1*2*3*4 = 24^2",
                "1*2*3*4 = 24 + 1",
                "\\boxed{1*2*3*4",
                "4*3*2\\frac{1}{1}",
                "__import__('os')",
                "It is not impossible",
                "Impossible? No.",
                "This is not the solution",
                "I cannot solve this",
                "None"
            })
    void doesNotGuess(String response) {
        assertEquals(Verdict.UNREADABLE, verdict(ONE_TO_FOUR, response), response);
    }

    @Test
    void invisibleBracesDoNotGroup() {
        assertEquals(
                Fraction.of(15), grader.grade(ONE_TO_FOUR, "\\text{1+2+3}*4").value());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n\t", "Answer:", "1*2*3*4 <answer> </answer>", "\\boxed{}", "```\n```"})
    void noticesThatThereIsNoAnswer(String response) {
        assertEquals(Verdict.NO_ANSWER, verdict(ONE_TO_FOUR, response), response);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "no solution",
                "There is no solution.",
                "NO ANSWER",
                "impossible",
                "**Answer:** No solution exists",
                "\\boxed{\\text{No solution}}",
                "It's not possible to make 24 with these numbers.",
                "No answer is possible",
                "<answer>*unsolvable*</answer>"
            })
    void checksClaims(String response) {
        assertEquals(Verdict.CORRECT, verdict(UNSOLVABLE, response), response);
        assertEquals(Verdict.WRONG_CLAIM, verdict(ONE_TO_FOUR, response), response);
    }

    @Test
    void givesUpOnAClaimItCannotDecide() {
        assertEquals(
                Verdict.GAVE_UP,
                Answers.grade("1 1 1 1 1 1 1 1 1 1 1 -> 24 subset", "impossible")
                        .verdict());
        Puzzle hard = Puzzle.of(STANDARD, 999_983, 2, 3, 5, 7, 11, 13, 17);
        assertEquals(
                Verdict.GAVE_UP,
                new Grader(new Solver(1)).grade(hard, "impossible").verdict());
    }

    @ParameterizedTest
    @EnumSource(Rules.class)
    void acceptsWhateverTheSolverPrints(Rules rules) {
        Random random = new Random(1);
        int low = Math.max(rules.lowestNumber(), -6);
        int solved = 0;
        for (int i = 0; i < 3_000; i++) {
            int[] numbers = random.ints(2 + random.nextInt(4), low, 14).toArray();
            Puzzle puzzle = Puzzle.of(rules, low + random.nextInt(40), numbers);
            Outcome outcome = solver.solve(puzzle);
            String answer = (outcome.solution() != null ? outcome.solution() : outcome.status()).toString();
            assertEquals(Verdict.CORRECT, verdict(puzzle, answer), () -> puzzle + ": " + answer);
            solved += outcome.solution() != null ? 1 : 0;
        }
        assertTrue(solved > 500 && solved < 3_000);
    }

    @Test
    void evaluatesTheLargestPuzzleExactly() {
        int[] numbers = IntStream.range(0, Puzzle.MAX_SIZE)
                .map(i -> i - Puzzle.MAX_MAGNITUDE)
                .toArray();
        Expression nested = Expression.of(numbers[0]);
        for (int i = 1; i < numbers.length; i++) {
            nested = Expression.of(Expression.of(numbers[i]), i % 2 == 0 ? Operator.DIVIDE : Operator.PLUS, nested);
        }
        Grade grade = grader.grade(Puzzle.of(STANDARD, 24, numbers), nested.toString());
        assertEquals(Verdict.WRONG_VALUE, grade.verdict());
        assertEquals(nested.value(), grade.value());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(",
                "-",
                "9",
                "2^",
                "√",
                "\\frac{",
                "\\boxed{",
                "<answer>",
                "</answer>",
                "answer ",
                "no answer:",
                "1 + 2 = 3\n",
                "- 1+2+3+4 no ",
                "not the ",
                "1/3+",
                "Assistant: ",
                "\nInput: 7 8 9",
                "<|endoftext|>a",
                "error: ",
                "but it then ",
                "1,",
                "*a ",
                "$\n",
                "="
            })
    void survivesLongRepetitions(String piece) {
        for (int length : new int[] {4_000, 300_000}) {
            String repeated = piece.repeat(length / piece.length());

            assertTrue(grader.grade(ONE_TO_FOUR, repeated).verdict() != Verdict.CORRECT);
            assertEquals(Verdict.CORRECT, verdict(ONE_TO_FOUR, repeated + "<answer>1*2*3*4</answer>"));
        }
    }

    @Test
    void neverAcceptsNoiseForAnUnsolvablePuzzle() {
        String[] pieces =
                ("1|1|1|1|24|0|.|+|-|*|/|(|)|[|]|{|}|=|^|!|,| |\n|\\|x|A|$|`|```|'|\\frac|\\text|\\boxed{|\\left|"
                                + "sqrt|<answer>|</answer>|answer:|answer is|,|:|- |1. |→|wrong|not |step |User:|</think>|<|>|~~|²|（|\uD83D|\0")
                        .split("\\|", -1);
        Random random = new Random(2);
        Set<Verdict> seen = EnumSet.noneOf(Verdict.class);
        for (int i = 0; i < 40_000; i++) {
            StringBuilder noise = new StringBuilder();
            random.ints(random.nextInt(12), 0, pieces.length).forEach(piece -> noise.append(pieces[piece]));
            Grade grade = grader.grade(UNSOLVABLE, noise.toString());
            grader.stepErrors(UNSOLVABLE, noise.toString());
            assertTrue(
                    grader.gradeStrictly(UNSOLVABLE, noise.toString()).verdict() != Verdict.CORRECT, noise::toString);
            assertTrue(grade.verdict() != Verdict.CORRECT && grade.reason() != null, noise::toString);
            seen.add(grade.verdict());
        }
        assertTrue(seen.containsAll(EnumSet.of(Verdict.UNREADABLE, Verdict.NOT_ALLOWED, Verdict.WRONG_NUMBERS)));
    }

    private Verdict verdict(Puzzle puzzle, String response) {
        return grader.grade(puzzle, response).verdict();
    }
}
