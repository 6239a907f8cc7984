package make24.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What follows an answer. X is a solution for 2 3 5 9, and ¶ a line end. The responses are model-written and model-labelled. */
class AfterwordTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
    2 3 5 9 ; X = 24. However, this does not include the 5. ; UNREADABLE
    2 3 5 9 ; X = 24, but it does not use the 5. ; UNREADABLE
    2 3 5 9 ; X = 24, but it does not use them all. ; UNREADABLE
    2 3 5 9 ; X = 24, but it does not use every number. ; UNREADABLE
    2 3 5 9 ; X = 24. Hmm, I used the 3 twice. ; UNREADABLE
    2 3 5 9 ; X = 24. Wait, that comes to 22. ; UNREADABLE
    2 3 5 9 ; I hoped that X would do, but it does not. ; UNREADABLE
    2 3 5 9 ; X = 24. Does it use every number? I don't think so. ; UNREADABLE
    2 3 5 9 ; X = 24. That is against the rules. ; UNREADABLE
    2 3 5 9 ; X = 24. Is that valid? Sadly not. ; UNREADABLE
    2 3 5 9 ; X = 24。抱歉，这个答案有问题。 ; UNREADABLE
    2 3 5 9 ; X = 24. Let me rethink. ; UNREADABLE
    2 3 5 9 ; X = 24，但是重复用了3。 ; UNREADABLE
    2 3 5 9 ; <answer>X</answer> The answer should be 9 + 5 + 5 + 5. ; UNREADABLE
    1 1 2 3 ; It looks impossible, but there must be a way. ; UNREADABLE
    """)
    void anObjectionSpoilsAnAnswer(String puzzle, String response, Verdict verdict) {
        assertEquals(verdict, verdict(puzzle, response));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
    2 3 5 9 ; X = 24, but it is not the shortest. ; CORRECT
    2 3 5 9 ; X = 24. But don't forget the order of operations. ; CORRECT
    2 3 5 9 ; X = 24, although it does not use division. ; CORRECT
    2 3 5 9 ; X = 24，没有问题。 ; CORRECT
    2 3 5 9 ; X = 24。如果有问题，请告诉我。 ; CORRECT
    2 3 5 9 ; X = 24。还有问题吗？ ; CORRECT
    2 3 5 9 ; X = 24。有问题请随时问我。 ; CORRECT
    2 3 5 9 ; X = 24, unless I made a mistake. ; CORRECT
    2 3 5 9 ; X = 24. Sorry about my last reply, which was wrong. ; CORRECT
    2 3 5 7 9 -> 24 subset ; X = 24, but this doesn't use the 7. ; CORRECT
    3 3 8 8 ; Using 8 twice: 8 / (3 - 8 / 3) ; CORRECT
    1 1 2 3 ; There is no solution, but factorials give a solution. ; CORRECT
    1 1 2 3 ; No solution exists. Please try again with other cards. ; CORRECT
    """)
    void aRemarkDoesNot(String puzzle, String response, Verdict verdict) {
        assertEquals(verdict, verdict(puzzle, response));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
    2 3 5 9 ; X = 24. Hmm, that reuses 3. Oh, it is fine. ; CORRECT
    2 3 5 9 ; X = 24. That is invalid. Wait, it is valid after all. ; CORRECT
    2 3 5 9 ; X = 24. That is invalid, but that's fine. ; UNREADABLE
    2 3 5 9 ; X = 24. That is invalid. But it works for other hands. ; UNREADABLE
    2 3 5 9 ; X = 24. That is invalid. 9 + 5 = 14. Wait, that's right. ; UNREADABLE
    """)
    void theWriterMayRelent(String puzzle, String response, Verdict verdict) {
        assertEquals(verdict, verdict(puzzle, response));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
    2 3 5 9 ; X = 24. Now add 3 to get 27. ; UNREADABLE
    2 3 5 9 ; X = 24. Finally, divide by 2. ; UNREADABLE
    2 3 5 9 ; Take X and double it. ; UNREADABLE
    2 3 5 9 ; X，然后除以2 ; UNREADABLE
    2 3 5 9 ; X = 24. Now multiply 9 by 3, subtract 5 and add 2. ; CORRECT
    2 3 5 9 ; \\underbrace{9 * 3}_{27} - 5 + 2 = 24 ; CORRECT
    """)
    void tellsAnExtensionFromABreakdown(String puzzle, String response, Verdict verdict) {
        assertEquals(verdict, verdict(puzzle, response));
    }

    private static Verdict verdict(String puzzle, String response) {
        return Answers.grade(puzzle, response.replace("X", "9 * 3 - 5 + 2").replace('¶', '\n'))
                .verdict();
    }
}
