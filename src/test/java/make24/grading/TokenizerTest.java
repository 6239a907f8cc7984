package make24.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import make24.grading.text.Span;
import make24.grading.text.Tokenizer;
import make24.grading.text.Tokens;
import make24.puzzle.Cards;
import org.junit.jupiter.api.Test;

class TokenizerTest {
    /** Each closes the brackets that it opens, some on a later line. */
    private static final List<String> PIECES = List.of(
            "\n",
            "\n",
            "\n",
            "\r\n",
            "\n\n",
            " ",
            " ",
            "3",
            "24",
            "0.5",
            "+",
            " - ",
            "*",
            "**",
            " = ",
            "\\times",
            "x",
            "K",
            "so ",
            "Answer:",
            "no solution",
            "答案",
            "\r",
            "<br",
            ",",
            ".",
            "!",
            "\n- ",
            "\n1. ",
            "\n2) ",
            "```",
            "(1 + 2)",
            "(see\nthe 3 * 8 above)",
            "[3\n4]",
            "\\frac{8}{3}");

    @Test
    void readingBackwardsGivesTheTokensOfTheWholeText() {
        Random random = new Random(21);
        Tokenizer tokenizer = new Tokenizer(Cards.RANKS);
        for (int round = 0; round < 2_000; round++) {
            StringBuilder text = new StringBuilder();
            for (int pieces = random.nextInt(300); pieces > 0; pieces--) {
                text.append(PIECES.get(random.nextInt(PIECES.size())));
            }
            tokenizer.read(Span.of(text.toString()));
            tokenizer.settle();
            List<String> whole = described(tokenizer.tokens());

            tokenizer.readLastLine(Span.of(text.toString()));
            tokenizer.settle();
            while (tokenizer.hasMore()) {
                tokenizer.readMore();
            }
            assertEquals(whole, described(tokenizer.tokens()), text::toString);
        }
    }

    private static List<String> described(Tokens tokens) {
        List<String> described = new ArrayList<>();
        for (int i = tokens.first(); i < tokens.limit(); i++) {
            described.add(tokens.kind(i) + " " + tokens.cue(i) + " " + tokens.detail(i) + " at " + tokens.start(i));
        }
        return described;
    }
}
