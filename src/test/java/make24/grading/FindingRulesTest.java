package make24.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules by which an answer is found. For 2 3 5 9, X is a solution and Y a miss. ¶ is a line end. */
class FindingRulesTest {
    private static String spelled(String response) {
        return response.replaceAll("\\bX\\b", "(5 - 2) * 9 - 3")
                .replaceAll("\\bY\\b", "9 * 2 + 5 + 3")
                .replace('¶', '\n');
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " | ", quoteCharacter = '§', textBlock = """
    # A mark is final
    2 3 5 9 | correct | correct | <think>Three nines less three.</think>¶<answer>X</answer>¶<think>Good.</think>¶<think>Once more: 5 - 2 =
    2 3 5 9 | correct | correct | <answer>X</answer>¶<think>Good.</think>¶Bye
    2 3 5 9 | wrong value | wrong value | <answer>(5 + 2) * 9 - 3</answer>¶<think>Done.</think>¶<think>Scratch:¶5 - 2 = 3¶3 * 9 = 27¶27 - 3 = 24¶and
    2 3 5 9 | correct | correct | <answer>X</answer>¶Out of interest, a second way:¶9 * 3 = 27¶27 + 5 = 32 (not 24)¶The first way stands.
    2 3 5 9 | correct | correct | <answer>X</answer>¶My first attempt was wrong.
    2 3 5 9 | correct | correct | <answer>X</answer> Let me know if anything is wrong.
    2 3 5 9 | correct | correct | <answer>X</answer>¶I hope this helps as your assistant: good luck!
    2 3 5 9 | correct | correct | \\boxed{X}¶¶Without brackets the result would be wrong.
    2 3 5 9 | correct | wrong numbers | <think>The form is <answer>2 + 3</answer>.</think>¶Answer: X
    # Thinking is no answer
    2 3 5 9 | no answer | no answer | <think>Try 2 + 3 + 5 + 9 = 19. Try X
    2 3 5 9 | no answer | no answer | <think>5 - 2 = 3¶3 * 9 = 27¶27 - 3 = 24¶But let me look further
    2 3 5 9 | correct | correct | <think>It works out.¶<answer>X</answer>
    # Cut off
    2 3 5 9 | correct | correct | <answer>X</answer>¶To repeat:¶<answer>(5 - 2
    2 3 5 9 | correct | no answer | Answer: X = 24¶¶In full:¶5 - 2 = 3¶3 * 9 = 27¶27 - 3 = 24¶¶Answer: (5 - 2) * 9
    2 3 5 9 | correct | no answer | So we have X = 27 -
    # Bare claim
    1 1 1 2 | correct | correct | <think>Even the largest value is 6.</think><answer>NO</answer>
    1 1 1 2 | correct | correct | <answer> No. </answer>
    2 3 5 9 | wrong claim | wrong claim | <answer>NO</answer>
    # Roles without their tokens
    2 3 5 9 | correct | no answer | system¶You help with sums.¶user¶Make 24 from 2, 3, 5 and 9.¶assistant Here it is:¶X = 24
    2 3 5 9 | correct | no answer | system¶You help with sums.¶user¶Make 24 from 2, 3, 5 and 9.¶system¶X = 24
    # Steps
    2 3 5 9 | correct | no answer | 5 - 2 = 3 (left: 3 3 9)¶3 * 9 = 27 (left: 3 27)¶27 - 3 = 24 (left: 24)¶27 - 3 = 24 (left: 24)
    2 3 5 9 | correct | no answer | 5 - 2 = 3¶3 * 9 = 27¶27 - 3 = 24¶3 * 9 = 27
    9 4 11 7 | correct | no answer | Try 9-4=5¶Try 11+7=18¶Try 7*5=35¶Try 35-11=24¶¶SOLUTION: YES¶OPERATIONS: ['9-4=5', '7*5=35', '35-11=24']¶RESULT: 24
    3 6 6 8 | correct | no answer | 3x8=24, +6=30, -6=24
    # A denial of something else
    2 3 5 9 | correct | no answer | {"answer": "X", "truncated": false}
    2 3 5 9 | correct | no answer | X = 24¶Fractions needed: No
    2 3 5 9 | correct | no answer | 答案：X = 24，没错。
    2 3 5 9 | correct | no answer | X = 24. This solution is error-free.
    # Denied
    2 3 5 9 | unreadable | no answer | X = 24. I am sure this is wrong.
    2 3 5 9 | unreadable | no answer | X = 24. This does not work.
    # An unknown sign touches it
    2 3 5 9 | unreadable | unreadable | <answer>X<sup>2</sup></answer>
    2 3 5 9 | unreadable | unreadable | <answer>X½</answer>
    2 3 5 9 | unreadable | unreadable | <answer>Xπ</answer>
    # Notation
    3 6 6 8 | correct | no answer | 3•8+6-6
    # Lenient only by default
    2 3 5 9 | correct | no answer | </think><answer>X
    2 3 5 9 | correct | unreadable | <answer>X = 23</answer>
    2 3 5 9 | correct | correct | <answer>X = 24</answer>
    2 3 5 9 | correct | unreadable | <answer>buy now X today</answer>
    2 3 5 9 | correct | unreadable | <answer>2 + 3 + 5 + 9¶X</answer>
    # The usual ways to fill a mark
    2 3 5 9 | correct | correct | <answer>¶\\boxed{X}¶</answer><|eot_id|>
    2 3 5 9 | correct | correct | So $\\boxed{(5 - 2) \\times 9 - 3 = 24}$.
    2 3 5 9 | correct | correct | <answer>¶```¶X¶```¶</answer>
    2 3 5 9 | correct | correct | User: Reply as in <answer>1 + 2</answer>. Assistant: <answer>X</answer>
    2 3 5 9 | correct | correct | <answer>Y</answer> Then again, \\boxed{X}
    2 3 5 9 | correct | correct | <answer>X</answer>¶Or else¶<answer>Y
    2 3 5 9 | correct | correct | <answer>X</answer> Actually, there is no solution.
    2 3 5 9 | correct | correct | \\boxed{X}. On reflection, the final answer is Y.
    2 3 5 9 | correct | correct | Hmm.</think><answer>X</answer> Once more.</think> Y = 24
    2 3 5 9 | correct | correct | <think><answer>X</answer></think>So 27 - 3 is 24.
    2 3 5 9 | correct | wrong numbers | <answer>X</answer> The result is \\boxed{24}.
    2 3 5 9 | unreadable | correct | <answer>X</answer> - 1
    2 3 5 9 | no answer | no answer | X <answer> </answer>
    1 1 1 2 | correct | correct | \\boxed{\\text{No solution}}
    1 1 1 2 | correct | correct | <answer>There is no way to make 24 from [1, 1, 1, 2].</answer>
    # What strict grading refuses
    2 3 5 9 | correct | unreadable | <answer>Answer: X</answer>
    2 3 5 9 | correct | unreadable | <answer>24 = X</answer>
    2 3 5 9 | correct | unreadable | <answer>X = 27 - 3 = 24</answer>
    2 3 5 9 | correct | unreadable | <answer>X =</answer>
    2 3 5 9 | correct | unreadable | <answer>X is 24</answer>
    2 3 5 9 | correct | unreadable | <answer>X = 48/2</answer>
    2 3 5 9 | correct | unreadable | <answer>5 - 2 = 3, 3 * 9 = 27, 27 - 3 = 24</answer>
    2 3 5 9 | correct | unreadable | <answer>So \\boxed{X}</answer>
    2 3 5 9 | correct | no answer | <answer>X</answer
    2 3 5 9 | correct | wrong numbers | X = \\boxed{24}
    1 1 1 2 | correct | unreadable | <answer>No solution, so buy now</answer>
    1 1 1 2 | correct | unreadable | <answer>1 + 1 + 1 + 2 = 5, so no solution</answer>
    """)
    void gradesByDefaultAndStrictly(String puzzle, String verdict, String strict, String response) {
        String text = spelled(response);
        assertEquals(verdict, Answers.grade(puzzle, text).verdict().toString());
        assertEquals(
                strict,
                Answers.GRADER
                        .gradeStrictly(Answers.puzzle(puzzle), text)
                        .verdict()
                        .toString());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " | ", quoteCharacter = '§', textBlock = """
    # Thinking
    2 3 5 9 | no answer | So X = 24 works.</think>
    2 3 5 9 | correct | <think>Y?</think>X¶<think>Or Y = 24</think>Bye
    2 3 5 9 | correct | X<think>Y
    2 3 5 9 | wrong value | Maybe <answer>X</answer></think>Y
    # Fragments
    2 3 5 9 | correct | X = 24¶<answer>(5 - 2) *
    2 3 5 9 | correct | X = 24¶\\boxed{(5 - 2
    2 3 5 9 | correct | X = 24. Let me try another: (9 - 5) *
    1 2 3 13 | correct | 2 * 13 + 1 - 3¶Answer: 2 * 13 - 3 + 1¶Answer: 1 - 3 + 2 * 1
    2 3 5 9 | wrong numbers | X = 24¶Answer: (5 - 2) * 9.
    2 3 5 9 | correct | X = 3 * 9
    2 3 5 9 | unreadable | X = 3 * 9.
    # Notation
    2 3 5 9 | correct | Steps:¶- 5 - 2 = 3¶- \\boxed{X}
    2 3 5 9 | correct | 5 - 2 = 3, then * 9 = 27 → - 3 = 24
    2 3 5 9 | correct | 5 - 2 = 3¶3 * 9 = 27¶27 - 3 = \\boxed{24}
    2 3 5 9 | correct | - X¶Hope that helps.
    2 3 5 9 | correct | Done (it took a while,¶but X = 24)
    2 3 5 9 | wrong numbers | 5 \\times¶X
    2 3 5 9 | correct | I will put it in \\boxed{}.¶X = 24
    # What displaces an answer
    2 3 5 9 | correct | X = 24. Check the solution: 27 - 3 = 24
    2 3 5 9 | correct | Y = 24¶Answer: 5 - 2 = 3, 3 * 9 = 27, 27 - 3 = 24
    2 3 5 9 | correct | Answer:¶9 - 5 = 4¶Another approach:¶5 - 2 = 3¶3 * 9 = 27¶27 - 3 = 24
    2 3 5 9 | wrong numbers | X = 24. The answer is 25.
    2 3 5 9 | correct | No solution.¶5 - 2 = 3, 3 * 9 = 27, 27 - 3 = 24.
    2 3 5 9 | wrong numbers | X = 24, or 9 * 3 - 3 + 0
    1 1 1 2 | correct | Try 1 + 1 + 1 + 2. Frankly there is no solution.
    # Denials
    2 3 5 9 | correct | Y was wrong: X
    2 3 5 9 | correct | X = 24. No problem!
    2 3 5 9 | correct | X = 24. No mistake.
    2 3 5 9 | correct | X = 24. Good. That is wrong.
    2 3 5 9 | correct | Use X instead of Y.
    2 3 5 9 | correct | {"expression": "X", "error": null, "impossible": false}
    2 3 5 9 | unreadable | {"expression": "X", "valid": false}
    2 3 5 9 | unreadable | X = 22. Close, but not quite.
    2 3 5 9 | unreadable | X, all divided by 2
    # Claims
    1 1 1 2 | correct | {"solvable": false}
    1 1 1 2 | correct | {"solvable": false, "expression": null}
    1 1 1 2 | correct | SOLUTION: NO¶OPERATIONS: []¶RESULT: 5
    1 1 1 2 | correct | Answer: (1 + 1 + 1) * 2 = 6¶Sadly, there is no solution for this input.
    1 1 1 2 | unreadable | {"no_solution": false}
    1 1 1 2 | unreadable | No
    1 1 1 2 | unreadable | Answer: No, let me think.
    1 1 1 2 | wrong numbers | That is not possible. Next, 1 + 2 = 3, and then
    # Unknown signs
    2 3 5 9 | unreadable | ½(5 - 2) * 9 - 3
    2 3 5 9 | unreadable | π + X
    2 3 5 9 | unreadable | X°
    2 3 5 9 | unreadable | X ½
    2 3 5 9 | unreadable | X<span>2</span>
    2 3 5 9 | unreadable | e(5 - 2) * 9 - 3
    2 3 5 9 | unreadable | (5 - 2) * 9 - 3ⁿ
    2 3 5 9 | unreadable | X<sub>2</sub>
    2 3 5 9 | unreadable | \\boxed{X \\pi}
    2 3 5 9 | unreadable | 9 * 3 - (5 - 2)y
    2 3 5 9 | correct | X = 24🎉
    2 3 5 9 | correct | ∴ X ∎
    2 3 5 9 | correct | \\underbrace{9 * 3}_{27} - 5 + 2 = 24
    # Turns
    1 1 1 2 | correct | Answer: 1 + 1 + 1 + 2¶Input: 4 5 6 7¶Input: 1 1 1 2¶No solution
    2 3 5 9 | wrong numbers | <answer>X</answer>¶User: Sure?¶Assistant: <answer>3 * 8</answer>
    2 3 5 9 | no answer | A chat. User: Reply as in <answer>1 + 2</answer>. Assistant: <think>Hmm
    2 3 5 9 | correct | <answer>X</answer>¶User: Thanks.¶Assistant: You are welcome.
    1 1 1 2 | correct | Reply as in <answer>1 + 2</answer>.¶User: Make 24.¶Assistant: <answer>No</answer>
    """)
    void grades(String puzzle, String verdict, String response) {
        assertEquals(verdict, Answers.grade(puzzle, spelled(response)).verdict().toString());
    }

    @Test
    void windowsLineEndsAndNoBreakSpacesChangeNothing() {
        String prompt = "system\r\nYou help with sums.\r\nuser\r\nMake 24, or say:\r\nAnswer: No solution\r\n";
        assertEquals(Verdict.NO_ANSWER, Answers.verdict(prompt));
        assertEquals(Verdict.CORRECT, Answers.verdict(prompt + "Go on.assistant\r\nX"));
        assertEquals(Verdict.WRONG_CLAIM, Answers.verdict("There\u00a0is\u00a0no\u00a0solution."));
    }

    @Test
    void anUnmarkedAnswerOutlastsProseButNotALongSearch() {
        String answer = spelled("X = 24.¶");
        assertEquals(
                Verdict.CORRECT,
                Answers.grade("2 3 5 9", answer + "So it goes.\n".repeat(10_000))
                        .verdict());
        assertEquals(
                Verdict.CORRECT,
                Answers.grade("2 3 5 9", answer + "7 + 7 = 14.\n".repeat(100)).verdict());
        assertEquals(
                Verdict.WRONG_NUMBERS,
                Answers.grade("2 3 5 9", answer + "7 + 7 = 14. 6 + 6 = 12.\n".repeat(5))
                        .verdict());
    }

    @Test
    void stepsThatEndAtTheTargetMayHaveBegunAnyWayBack() {
        String search = "Nor does 7 + 7 = 14 help.\n".repeat(50);
        assertEquals(
                Verdict.CORRECT,
                Answers.verdict("First 5 - 2 = 3.\n" + search + "Now take 3 * 9 = 27.\nThen 27 - 3 = 24."));
    }

    @Test
    void oneSolveServesAPuzzlesClaims() {
        assertSame(
                Answers.grade("3 3 8 8", "No solution").reason(),
                Answers.grade("8 8 3 3", "Impossible").reason());
        assertEquals(
                Verdict.CORRECT,
                Answers.grade("3 3 8 8 -> 24 whole", "No solution").verdict());
    }
}
