package make24.grading;

import static make24.grading.Answers.verdict;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Responses that hold a right answer, but do not stand by it. {@code X} stands for a solution. The responses are model-written and model-labelled. */
class RefusedResponseTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<think>X = 24</think>I don't know.",
                "<think><answer>X</answer></think>Answer: 2 + 3 + 5 + 9",
                "User: Is it <answer>X</answer>?",
                "Assistant: 2 + 3 + 5 + 9\nUser: No, it is <answer>X</answer>",
                "<|im_start|>user\nX<|im_end|>\n<|im_start|>assistant\n"
            })
    void inAnotherTurnOrOnlyInThought(String response) {
        assertNotEquals(Verdict.CORRECT, verdict(response), response);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Answer: 2 * 9 + 5 + 3 = 24\n5 - 2 = 3\n3 * 9 = 27\n27 - 3 = 24",
                "5 - 2 = 3\n3 * 9 = 27\n27 - 3 = 24\nThat is wrong.",
                "5 - 2 = 3\n3 * 9 = 27\n27 - 3 = 24\n24 + 5 = 29",
                "5 - 2 = 3\n3 * 9 = 27\n27 - 3 = 24 + 1",
                "5 - 2 = 3\n3 * 9 = 27\n27 - 3 = 24\nThen 24 * 2 = 48.",
                "5 - 2 = 3\n3 * 9 = 27\n27 - 3 = 24\nAnswer: 2 + 3 + 5 + 9",
                "5 - 2 = 3\n3 * 9 = 27\n27 - 3 = 24\nTry again:\n9 + 5 = 14",
                "5 - 2 = 3\n3 * 9 = 27",
                "5-2=3x9=27-3=24+1=25",
                "5-2=4x9=27-3=24"
            })
    void asSteps(String response) {
        assertNotEquals(Verdict.CORRECT, verdict(response), response);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<answer>X</answer> + 5",
                "<answer>X</answer> is wrong",
                "<answer>X</answer> or rather \\boxed{2 + 3 + 5 + 9}",
                "X = 24\n<answer>24</answer>",
                "X = 24\nThe final answer is $\\boxed{24}$.",
                "X = 24\n<answer>...</answer>",
                "Wrong answer: \\boxed{X}",
                "5 +\n\\boxed{X}",
                "2 \\cdot \\boxed{X}",
                "\\boxed{X}^2",
                "\\frac{\\boxed{X}}{2}",
                "\\boxed{X} \\neq 24",
                "\\boxed{X} is incorrect.",
                "<answer>X</answer><answer></answer>",
                "<answer>X or 2+3+5+9</answer>"
            })
    void despiteATagOrBox(String response) {
        assertNotEquals(Verdict.CORRECT, verdict(response), response);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "X = 24. Wait, that's wrong.",
                "X = 24\n\nHmm, that doesn't work.",
                "X = 24? No.",
                "X = 24 (incorrect)",
                "X = 24 ❌",
                "X ≠ 24",
                "X \\neq 24",
                "X != 24",
                "X < 24",
                "X is not 24.",
                "X does not equal 24.",
                "X doesn't give 24.",
                "X gives 25, not 24.",
                "X is greater than 24.",
                "X is not a valid solution.",
                "X = 24, but that is not allowed.",
                "X = 24. Scratch that.",
                "X = 24. That's not it.",
                "X = 24. No, wait.",
                "X = 24\nI am unable to find a valid solution.",
                "X = 24\nSo there is no solution.",
                "The answer is not X.",
                "It can't be X.",
                "Don't use X.",
                "An incorrect attempt would be X.",
                "This does not work: X",
                "Incorrect attempts:\n- X",
                "Use 2 + 3 + 5 + 9 instead of X.",
                "~~X~~",
                "X，不对。",
                "X 是错误的",
                "X 不等于 24",
                "错误答案：X",
                "X + 1",
                "X = 24\nThe shortest expression that equals 24 is: 3 * 8",
                "X = 24\nNone of these work.",
                "X is wrong for sure",
                "X = 24\nFinal answer: 25",
                "X = 24\nFinal answer: I don't know",
                "X plus 1",
                "X plus one",
                "X, then add 5",
                "X = 24\n+ 5",
                "X\n- 5",
                "X squared",
                "half of X",
                "X + y",
                "y + X",
                "y - X",
                "X \\pm 1",
                "X & 7",
                "X mod 5",
                "sqrt(X)",
                "**X** + 5",
                "$X$ * 2",
                "X 5",
                "X or 2 + 3 + 5 + 9",
                "X = 24\n2 + 3 + 5 + 9 = 19",
                "X = 24\nAnother way: 9 + 5 + 5 + 5 = 24",
                "X = 24\nFinal answer: 27 - 3 = 24",
                "X = 24\nFinal answer: 27 - 3",
                "X = 24\nThe correct expression is 3 * 8.",
                "X = 24\nFinal answer: 5 - 2 = 3, 3 * 8 = 24",
                "Answer: X = 24\nThat was wrong: 2 + 3 + 5 + 9 = 24",
                "Answer: X = 24\nAnswer: no solution",
                "X = 24. Actually, I made an error.",
                "X = 24. Hmm, no.",
                "X = 24 -- nope",
                "X = 24. That can't be right.",
                "X = 24. That is not quite right.",
                "X = 24. I don't think that works.",
                "X = 24. I don't believe this is correct.",
                "X = 24. I take it back.",
                "X = 24. Sorry, that isn't the answer.",
                "X = 24, which is a mistake",
                "X doesn't equal the target.",
                "X won't do.",
                "X = 24 is not my answer.",
                "X = 24. Never mind, my answer is 24 = 4 * 6.",
                "Not X.",
                "NOT: X",
                "The answer is definitely not X.",
                "X minus 1",
                "X, minus 1",
                "X = 24 - 1",
                "X = 24 = 25 - 2",
                "(X) / 2",
                "(X)^2",
                "-(X)",
                "2(X)",
                "X = 24\nHmm, that's wrong. Let me think again.\n5 + 9 = 14",
                "X 不正确",
                "X 不是答案",
                "X，这个不行",
                "X。等等，算错了。",
                "X 再加 1",
                "答案不是 X",
                "Input: 2 3 5 9\nAnswer: X\nAnswer: 24 = 4 * 6"
            })
    void deniedExtendedOrReplaced(String response) {
        assertNotEquals(Verdict.CORRECT, verdict(response), response);
    }
}
