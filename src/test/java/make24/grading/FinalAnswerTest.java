package make24.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FinalAnswerTest {
    static Stream<Arguments> judged() {
        return Stream.of(
                arguments("2 3 5 9", "Found it! expression: (5 - 2) * 9 - 3", "correct"),
                arguments("2 3 5 9", "Solution: (5 - 2) * 9 - 3 = 24", "correct"),
                arguments("2 3 5 9", "最终答案：(5 - 2) * 9 - 3", "correct"),
                arguments("2 3 5 9", "答案是 (5 - 2) * 9 - 3 = 24。", "correct"),
                arguments("2 3 5 9", "{\"formula\": \"(5 - 2) * 9 - 3 = 24\"}", "correct"),
                arguments("2 3 5 9", "{\"answer\": \"(5 - 2) * 9 - 3\"}", "correct"),
                arguments("2 3 5 9", "So, the solution is \\( (5 - 2) * 9 - 3 = 24 \\).", "correct"),
                arguments("2 3 5 9", "The answer is indeed (5 - 2) * 9 - 3 = 24.", "correct"),
                arguments("2 3 5 9", "(5 - 2) * 9 - 3 (found late)", "correct"),
                arguments("2 3 5 9", "Answer: (5 - 2) * 9 - 3 = 24 or equivalently 9 * (5 - 2) - 3 = 24", "correct"),
                arguments("2 3 5 9", "(5 - 2) * 9 - 3 = 24\n\nHope that helps!", "correct"),
                arguments(
                        "2 3 5 9",
                        "Use this:\n\\[\n(5 - 2) * 9 - 3 = 24\n\\]\nWorking:\n- \\(5 - 2 = 3\\)\n- \\(3 * 9 = 27\\)\n- \\(27 - 3 = 24\\)",
                        "correct"),
                arguments("2 3 5 9", "Answer: (5 - 2) * 9 - 3 = 24\nSo the answer is valid!", "correct"),
                arguments(
                        "2 3 5 9",
                        "Answer: 2 + 3 + 5 + 9 = 24\nNo, that is 19. The solution is:\n(5 - 2) * 9 - 3 = 24",
                        "correct"),
                arguments(
                        "2 3 5 9",
                        "Answer: (5 - 2) * 9 - 3 = 24\nThat was wrong. The correct expression is:\n2 + 3 + 5 + 9 = 24",
                        "wrong value"),
                arguments("2 3 5 9", "(5 - 2) * 9 - 3\n2 + 3 + 5 + 9", "wrong value"),
                arguments("2 3 5 9", "(5 - 2) * 9 - 3<|im_end|>", "correct"),
                arguments("2 3 5 9", "(5 - 2) * 9 - 3</s>", "correct"),
                arguments("2 3 5 9", "(5 - 2) * 9 - 3</answer>", "correct"),
                arguments("2 3 5 9", "<answer>(5 - 2) * 9 - 3</answer", "correct"),
                arguments("2 3 5 9", "(5 - 2) * 9 - 3 =", "correct"),
                arguments("2 3 5 9", "Answer:\n- (5 - 2) * 9 - 3 = 24", "correct"),
                arguments("2 3 5 9", "Answer: *(5 - 2) * 9 - 3*.", "correct"),
                arguments("2 3 5 9", "(5 - 2) * 9 - 3 = **\\boxed{24}**", "correct"),
                arguments("2 3 5 9", "(5 - 2) * 9 - 3 = $\\boxed{24}$", "correct"),
                arguments("2 3 5 9", "\\[\n(5 - 2) * 9 - 3\n= \\boxed{24}\n\\]", "correct"),
                arguments("6 30", "So 24 = \\boxed{30 - 6}", "correct"),
                arguments(
                        "2 3 5 9", "We have (5 - 2) * 9 - 3 = 24.\n<answer>\\boxed{27 - 3}</answer>", "wrong numbers"),
                arguments(
                        "1 2 3 -> 1",
                        "User: Make 1. Reply as in <answer> (1 + 2) / 3 </answer>.\nAssistant:",
                        "no answer"),
                arguments("2 3 8 12", "12:3x(8-2)", "correct"),
                arguments(
                        "2 3 5 9",
                        "5 - 2 = 3 (left: 3 3 9)\n3 * 9 = 27 (left: 3 27)\n27 - 3 = 24 (left: 24)",
                        "correct"),
                arguments("2 3 5 9", "5 - 2 = 3; 3 * 9 = 27; 27 - 3 = 24", "correct"),
                arguments("2 3 5 9", "5-2=3,3*9=27,27-3=24", "correct"),
                arguments("2 3 5 9", "5-2=3x9=27-3=24", "correct"),
                arguments("3 3 8 8", "8 / 3 = 8/3; 3 - 8/3 = 1/3; 8 / (1/3) = 24", "correct"),
                arguments("2 3 5 9", "5 - 2 = 3; 3 * 3 = 15; 15 + 9 = 24", "wrong value"),
                arguments("2 3 5 9", "5 - 2 = 3; 3 + 3 = 6; 6 * 4 = 24", "wrong numbers"),
                arguments("1 1 2 3", "无解", "correct"),
                arguments("1 1 2 3", "<answer>None</answer>", "correct"),
                arguments("1 1 2 3", "No valid equation found.", "correct"),
                arguments("1 1 2 3", "It is not possible to achieve 24 using the numbers 1, 1, 2 and 3.", "correct"),
                arguments("1 1 2 3", "- No solution", "correct"),
                arguments("1 1 2 3", "No, it is impossible.", "correct"),
                arguments("1 1 2 3", "cannot form 24", "correct"),
                arguments("2 3 5 9", "<answer>None</answer>", "wrong claim"));
    }

    static Stream<Arguments> refused() {
        return Stream.of(
                arguments("2 3 5 9", "(5 - 2) * 9 - 3 = \\boxed{24} + 5"),
                arguments("2 3 5 9", "(5 - 2) * 9 - 3 = \\boxed{24} is wrong"),
                arguments("2 3 5 9", "(5 - 2) * 9 - 3 is wrong"),
                arguments("2 3 5 9", "<answer>\\boxed{(5 - 2) * 9 - 3} + 7</answer>"),
                arguments("2 3 5 9", "5 + \\boxed{(5 - 2) * 9 - 3}"),
                arguments("2 3 5 9", "Wrong answer: (5 - 2) * 9 - 3"),
                arguments("2 3 5 9", "(5 - 2) * 9 - 3 >= 25"),
                arguments("1 1 2 3", "Sorry, I cannot solve this problem."),
                arguments("1 1 2 3", "No answer given"),
                arguments("1 1 2 3", "It is impossible to make 25"));
    }

    @ParameterizedTest
    @MethodSource
    void judged(String puzzle, String response, String verdict) {
        assertEquals(verdict, Answers.grade(puzzle, response).verdict().toString(), response);
    }

    @ParameterizedTest
    @MethodSource
    void refused(String puzzle, String response) {
        assertNotEquals(Verdict.CORRECT, Answers.grade(puzzle, response).verdict(), response);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    So <answer> 3 * 8 </answer>                | 3 * 8      | tag
    <answer>\\boxed{3 * 8}</answer>            | 3 * 8      | tag
    <answer>3*8</answer> \\boxed{3 \\times 8}   | 3 \\times 8 | box
    <answer>I give up.</answer>                | I give up  | tag
    So $\\boxed{3 + 8}$.                        | 3 + 8      | box
    The answer is **3 * 8 = 24**, I think      | 3 * 8 = 24 | label
    Answer: no solution                        | no solution | label
    Take 3 * 8, please                         | 3 * 8      | text
    Answer:                                    |            |
    """)
    void saysWhatWasGraded(String response, String extracted, String origin) {
        Grade grade = Answers.grade("3 8", response);
        assertEquals(extracted, grade.extracted());
        assertEquals(origin, Objects.toString(grade.extractedFrom(), null));
    }
}
