package make24.grading;

import static make24.grading.Answers.verdict;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Responses that end on a right answer. {@code X} stands for a solution. The responses are model-written and model-labelled. */
class CreditedResponseTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<think>\nLet me try 9 * 3 = 27, minus 5 is 22, plus 2 is 24! So 9 * 3 - 5 + 2. Did I reuse a number? No. Good.\n</think>\n\nThe expression is **9 × 3 − 5 + 2 = 24**.",
                "<think>Maybe 2 + 3 + 5 + 9 = 19. No. I should put it in <answer> tags.</think>\n$$(5 - 2) \\times 9 - 3 = 24$$",
                "<think>Perhaps \\boxed{2 + 3 + 5 + 9}? No.</think>The answer is X.",
                "User: Make 24, as in <answer>(1 + 2) / 3</answer>. Assistant: X",
                "A chat.\nUser: Make 24.\nAssistant: 2 + 3 + 5 + 9\nUser: Wrong.\nAssistant: X\nUser: That is wrong too.",
                "<|im_start|>user\nUse <answer>1 + 2</answer><|im_end|>\n<|im_start|>assistant\nX<|im_end|>",
                "<|start_header_id|>user<|end_header_id|>\n\n\\boxed{1}<|eot_id|><|start_header_id|>assistant<|end_header_id|>\n\nX<|eot_id|>",
                "[INST] Reply as <answer>1 + 2</answer> [/INST] X</s>",
                "system\nBe brief.\nuser\nReply as <answer>1 + 2</answer>\nassistant\nX",
                "<｜User｜>Use \\boxed{}<｜Assistant｜>X",
                "**User:** Reply as <answer>1 + 2</answer>\n**Assistant:** X"
            })
    void inTheLastTurnAfterThinking(String response) {
        assertEquals(Verdict.CORRECT, verdict(response), response);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "第一步：5-2=3\n第二步：3×9=27\n第三步：27-3=24",
                "Step 1: 5 - 2 = 3\nStep 2: 3 * 9 = 27\nStep 3: 27 - 3 = 24",
                "Step 1 - 5 - 2 = 3\nStep 2 - 3 * 9 = 27\nStep 3 - 27 - 3 = 24",
                "First, 5 minus 2 is 3. Then 3 times 9 gives 27. Finally 27 - 3 = 24.",
                "1) 5 - 2 = 3\n2) 3 x 9 = 27\n3) 27 - 3 = 24",
                "- 5 - 2 = 3\n- 3 * 9 = 27\n- 27 - 3 = 24",
                "* 5 - 2 = **3**\n* 3 * 9 = **27**\n* 27 - 3 = **24**",
                "[\"5-2=3\", \"3*9=27\", \"27-3=24\"]",
                "'5 - 2 = 3; 3 * 9 = 27; 27 - 3 = 24",
                "(5 - 2 = 3; 3 * 9 = 27; 27 - 3 = 24)",
                "5-2=3 3*9=27 27-3=24",
                "5 - 2 = 3 -> 3 * 9 = 27 -> 27 - 3 = 24",
                "(5 - 2) * 9 = 27, 27 - 3 = 24",
                "5 - 2 = 3\n3 * 9 = 27\n27 - 3 = \\boxed{24}",
                "<answer>5 - 2 = 3, 3 * 9 = 27, 27 - 3 = 24</answer>",
                "9 * 3 = 27 is close. So: 5 - 2 = 3, 3 * 9 = 27, 27 - 3 = 24.",
                "9 + 5 = 14\n14 + 3 = 17\n17 + 2 = 19\n5 - 2 = 3\n3 * 9 = 27\n27 - 3 = 24",
                "9 + 5 = 14 (left: 2 3 14)\nNo.\n5 - 2 = 3 (left: 3 3 9)\n3 * 9 = 27 (left: 3 27)\n27 - 3 = 24 (left: 24)\nAnswer: 24",
                "2 + 3 + 5 + 9 = 19, no.\n5 - 2 = 3\n3 * 9 = 27\n27 - 3 = 24",
                "5 - 2 = 3\n3 * 9 = 27\n27 - 3 = 24\nCheck: 3 * 9 = 27, and 27 - 3 = 24.",
                "5 - 2 = 3, 3 * 9 = 27, 27 - 3 = 24. Then 5 - 2 = 3 is the key.",
                "5 - 2 = 3\n3 * 9 = 27, not 24 yet\n27 - 3 = 24",
                "2 - 5 = -3\n-3 * 9 = -27\n-27 + 3 = -24\nWrong sign. Try again:\n5 - 2 = 3\n3 * 9 = 27\n27 - 3 = 24",
                "Current State: 24:[27, 3], Operations: ['5-2=3', '3*9=27']\nExploring Operation: 27-3=24, Resulting Numbers: [24]\n24,24 equal: Goal Reached"
            })
    void asSteps(String response) {
        assertEquals(Verdict.CORRECT, verdict(response), response);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "I will put the result in <answer> </answer> tags. Answer: X",
                "<answer>X</answer>\nThe result is \\boxed{24}.",
                "<answer>X</answer>\nOther sums such as 2 + 3 + 5 + 9 do not work.",
                "<answer>2 + 3 + 5 + 9</answer> Correction: \\boxed{X}",
                "<answer>The expression is X, which equals 24.</answer>",
                "<answer>\n(5 - 2) * 9\n- 3\n</answer>",
                "\\boxed{X}<|endoftext|><|endoftext|>",
                "\\boxed{X><|eot_id|>",
                "After several wrong attempts the answer is $\\boxed{X}$. I hope it is correct.",
                "X equals \\boxed{24}",
                "X = 24\nThat is 3 * 9 = 27 and 27 - 3 = \\boxed{24}.",
                "\\[ \\boxed{\\,X\\,} \\]",
                "$\\boxed{X = 24}$ ✅",
                "\\boxed{\\text{Answer: } X}"
            })
    void inATagOrBox(String response) {
        assertEquals(Verdict.CORRECT, verdict(response), response);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "### Final Answer\n\n$$\nX = 24\n$$\n\nEach number is used exactly once, and no number is repeated.",
                "**Solution:** `X`\n\n**Verification:**\n1. 5 - 2 = 3\n2. 3 * 9 = 27\n3. 27 - 3 = 24 ✓",
                "Answer: X = 24\n\nLet's verify the answer:\n5 - 2 = 3\n3 * 9 = 27\n27 - 3 = 24\nNo mistakes there.",
                "X = 24\n\nChecking the solution: 27 - 3 = 24",
                "X = 24. This is not the only solution.",
                "X = 24. If this is wrong, let me know!",
                "X = 24\nWould you like me to try another set of numbers?",
                "X = 24\nFeel free to try another puzzle.",
                "X = 24. There is no other solution, and no way to do it without brackets.",
                "X = 24. No number is used more than once.",
                "X = 24, not 25.",
                "X = 24, not 2 + 3 + 5 + 9.",
                "X = 24 (5 - 2 = 3, 3 * 9 = 27, 27 - 3 = 24)",
                "X = 24 (27 - 3)",
                "X = 24 - all four numbers are used",
                "X — that makes 24.",
                "X → 24 ✅",
                "X equals 24.",
                "Answer - X",
                "Sorry for the mistake. Here it is: X",
                "I apologize for the error: X = 24",
                "2 + 3 + 5 + 9 = 24 was wrong, so use X instead.",
                "2 + 3 + 5 + 9 = 24\nOops.\nX = 24\nMy previous answer was wrong.",
                "No, the answer is X.",
                "That's wrong; the correct one is X.",
                "It seems impossible at first, but X = 24.",
                "There is no solution. Wait, actually there is: X = 24.",
                "Answer: X = 24\n\nFor comparison, 2 + 3 + 5 + 9 = 19, which is too small.",
                "X = 24 works! Let me try others: 2 * 9 + 5 + 3 = 26, no.",
                "X = 24. Note that 3 * 8 = 24 is not valid here.",
                "Wait, is X right? Yes.",
                "X = 24. Let me try to verify it: 3 * 9 = 27, 27 - 3 = 24.",
                "```python\nresult = X\nprint(result)  # 24\n```",
                "print(X)",
                "```json\n{\n  \"reasoning\": \"2 + 3 + 5 + 9 = 19 is too small\",\n  \"expression\": \"X\",\n  \"value\": 24\n}\n```",
                "| Numbers | Expression | Result |\n|---|---|---|\n| 2 3 5 9 | X | 24 |",
                "\\begin{aligned}\n(5 - 2) \\times 9 - 3 &= 3 \\times 9 - 3 \\\\\n&= 27 - 3 \\\\\n&= 24\n\\end{aligned}",
                "\\[\nX\n\\]\n\\[\n= 3 * 9 - 3\n\\]\n\\[\n= 24\n\\]",
                "27 - 3 = X = 24",
                "To make 24 from 2, 3, 5 and 9: X",
                "To make 24:X",
                "1. X = 24",
                "a) X",
                "#### X",
                "X = 24\nIn this solution the last step is 27 - 3 = 24.",
                "The expression is X = 24.\nThis is: 27 - 3 = 24",
                "- X = 24",
                "~~2 + 3 + 5 + 9~~ X",
                "(5 - 2) times 9 minus 3",
                "The expression (i.e. X) gives 24.",
                "X = 24\nSo the answer is 24.",
                "X = 24! Great puzzle :)",
                "Input: 4 4 6 8\nAnswer: (4 + 8) * (6 - 4) = 24\nInput: 2 3 5 9\nAnswer: X = 24",
                "可以这样算：（5－2）×9－3＝24，每个数字都只用了一次。",
                "2+3+5+9=19，不对。再试试：(5-2)×9-3=24，正确！",
                "**答案：** X = 24\n验证：5-2=3，3×9=27，27-3=24。没有错误。",
                "I'm not sure this is the simplest, but X = 24.",
                "The answer is X = 24. I hope that's not wrong.",
                "X = 24. This uses all the numbers, and nothing is wrong with it.",
                "The previous attempts failed, but X = 24 works.",
                "X = 24, with no number left over and no fractions needed.",
                "X = 24. Parentheses are not needed around the product.",
                "X = 24. Division is not required.",
                "X = 24\n\nNote: the order of operations matters, otherwise you'd get a wrong result.",
                "X = 24. A common mistake is to forget the brackets.",
                "X = 24. Without the brackets the result would be wrong.",
                "Sure! Here's a solution using 2, 3, 5, and 9:\n\n> X = 24\n\nLet me know if you need anything else! 😊",
                "<b>X</b> = 24",
                "The answer is:\n\n**X**\n\nExplanation:\n- Subtract 2 from 5 to get 3\n- Multiply by 9 to get 27\n- Subtract 3 to get 24",
                "X = 24\n\nSubtract 2 from 5, then multiply by 9, and subtract 3.",
                "Multiply 9 by the difference of 5 and 2, then subtract 3: X",
                "X = 24\n(Each of 2, 3, 5, 9 is used once.)",
                "Expression: X\nResult: 24\nValid: true",
                "Expression: X\nErrors: none",
                "X=24.0",
                "Using 2 3 5 9 -> X",
                "2, 3, 5, 9 => X = 24",
                "[2, 3, 5, 9] X",
                "Target: 24\nX",
                "**Answer:** $X = \\mathbf{24}$",
                "Answer: X = 24 (uses each number once)\nJudge: sure",
                "X = 24; no other combination works.",
                "X = 24\n\nOther combinations do not give 24.",
                "X = 24\n\n(Alternatively: 9 * 3 - 5 + 2 = 24)",
                "The answer is X, isn't it?",
                "Hmm, 9*3=27... 27-3=24, need 3 from 5 and 2: 5-2=3. So X. Yes!",
                "X = 24. Yes, that's it. No wait needed.",
                "Option 2: X = 24",
                "24 = X.",
                "X 等于 24，所以答案正确。",
                "所以，表达式为 X，结果是24。",
                "La respuesta es X = 24."
            })
    void amongWords(String response) {
        assertEquals(Verdict.CORRECT, verdict(response), response);
    }
}
