package make24.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The responses are model-written and model-labelled. */
class ClaimTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "There is no way to make 24 with these numbers.",
                "After trying every combination, I conclude that it is impossible to reach exactly 24 using only basic arithmetic.",
                "The largest value is (1 + 1) * 2 * 3 = 12, so there is no solution.",
                "There is no solution. For example, (1 + 2) * (1 + 3) = 12 is too small.",
                "There is no solution. Every combination fails.",
                "No solution with the basic operations. With a factorial, (1 * 1 + 3)! * 2 is possible.",
                "24 cannot be made from 1, 1, 2 and 3.",
                "You can't get 24 with these 4 numbers.",
                "This puzzle doesn't have a solution.",
                "A solution does not exist.",
                "No combination of these numbers gives 24.",
                "It is impossible without repeating a number.",
                "I don't think it's possible.",
                "Answer: None",
                "\\boxed{\\text{None}}",
                "\\boxed{\\text{Impossible}}",
                "{\"answer\": \"no solution\"}",
                "NO_SOLUTION",
                "1 + 1 + 2 + 3 = 7\n(1 + 1) * 2 * 3 = 12\nAnswer: impossible\nSorry about that!",
                "Answer: (1 + 1) * 2 * 3 = 24\nNo, that is 12. The puzzle is unsolvable.",
                "1 + 1 = 2\n2 * 2 = 4\n4 * 3 = 12\nImpossible.",
                "这道题无解。",
                "答案：无解",
                "无法用1、1、2、3通过加减乘除得到24。",
                "这四个数字不能算出24点。",
                "不存在这样的表达式。",
                "没有解",
                "不可能",
                "没有办法得到24。"
            })
    void creditsATrueClaim(String response) {
        assertEquals(Verdict.CORRECT, Answers.grade("1 1 2 3", response).verdict(), response);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "I can't find a solution.",
                "I don't know.",
                "I have no answer.",
                "No solution was provided.",
                "N/A",
                "None",
                "null",
                "<answer>...</answer>",
                "<answer>your answer here</answer>",
                "It is impossible to say.",
                "Maybe it is impossible.",
                "Is it impossible?",
                "I don't think it is impossible.",
                "If there is no solution, say \"no solution\".",
                "No solution so far.",
                "It seems impossible. Let me try again.",
                "There is no solution. Wait, that's wrong.",
                "It is impossible to make 24 from 1 and 2.",
                "It is impossible to make 3.",
                "There is no other solution.",
                "No solution. Answer: (1 + 1) * 2 * 3 = 24",
                "User: If stuck, reply with\nno solution\nAssistant:",
                "抱歉，我无法回答这个问题。",
                "我无法解决这个问题",
                "可能无解",
                "不是无解",
                "这道题并非无解"
            })
    void takesNoRefusalOrGuessForAClaim(String response) {
        assertNotEquals(Verdict.CORRECT, Answers.grade("1 1 2 3", response).verdict(), response);
    }
}
