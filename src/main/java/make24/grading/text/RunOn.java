package make24.grading.text;

import java.util.ArrayList;
import java.util.List;
import make24.puzzle.Puzzle;
import make24.spelling.Characters;

/** Finds where a model that was not stopped goes on to a puzzle, or a document, of its own invention. */
public final class RunOn {
    /** These pose a puzzle as the heading of a line, perhaps with a number, as in {@code Problem 2:}. */
    private static final String[] HEADINGS = {
        "input",
        "question",
        "q",
        "problem",
        "puzzle",
        "task",
        "exercise",
        "numbers",
        "user",
        "human",
        "题目",
        "问题",
        "输入",
        "用户"
    };

    /** These pose a puzzle as the first words of a line. */
    private static final String[] OPENINGS = {"using the numbers", "use the numbers", "given the numbers"};

    private static final String[] ADJECTIVES = {"next ", "new ", "another "};
    private static final String[] DOCUMENT_ENDS = {"<|endoftext|>", "<|end_of_text|>"};

    /** Fewer numbers in a row are too common in prose. */
    private static final int SHORTEST_LIST = 3;

    /** How many characters after a heading can state its puzzle. */
    private static final int STATEMENT = 600;

    private RunOn() {}

    /** Where the response leaves this puzzle for good; at its end if it does not. */
    public static int start(Puzzle puzzle, String response) {
        Span all = new Span(response, 0, documentEnd(response));
        int start = all.to();
        for (int end = response.indexOf('\n'); end >= 0 && end < all.to(); end = response.indexOf('\n', end + 1)) {
            int posed = headingEnd(all, end + 1);
            if (posed >= 0) {
                Span statement = statement(all, posed);
                if (namesHand(puzzle, statement)) {
                    start = all.to();
                } else if (hasList(statement)) {
                    start = Math.min(start, end);
                }
            }
        }
        return start;
    }

    /** The first end of a document that has text on both sides, which padding has not. */
    private static int documentEnd(String response) {
        Span all = new Span(response, 0, response.length());
        for (int at = response.indexOf('<', 1); at > 0; at = response.indexOf('<', at + 1)) {
            for (String token : DOCUMENT_ENDS) {
                if (all.has(at, token) && !all.has(at - token.length(), token)) {
                    int next = all.skip(at + token.length(), " \r\n");
                    if (next < all.to() && !all.has(next, "<|")) {
                        return at;
                    }
                }
            }
        }
        return all.to();
    }

    /** Where the words end with which this line poses a puzzle; -1 if it has none. */
    private static int headingEnd(Span all, int line) {
        int first = all.skip(line, " #*");
        first = Math.max(first, wordEnd(all, first, ADJECTIVES));
        int heading = wordEnd(all, first, HEADINGS);
        if (heading < 0) {
            return wordEnd(all, first, OPENINGS);
        }
        int end = all.skip(heading, " #*0123456789");
        return end < all.to() && ":：.\r\n".indexOf(all.text().charAt(end)) >= 0 ? end + 1 : -1;
    }

    private static int wordEnd(Span all, int at, String[] words) {
        for (String word : words) {
            if (all.has(at, word)) {
                return at + word.length();
            }
        }
        return -1;
    }

    /** The rest of a heading's line, or else the next line. */
    private static Span statement(Span all, int from) {
        Span near = new Span(all.text(), from, Math.min(all.to(), from + STATEMENT));
        Span text = near.startingAt(near.skip(from, " *\r\n"));
        int end = text.indexOf("\n");
        return end < 0 ? text : text.endingAt(end);
    }

    /** Whether the text has every number of the puzzle. Signs and fractions are compared by their digits. */
    private static boolean namesHand(Puzzle puzzle, Span statement) {
        List<String> named = digitRuns(statement.text().substring(statement.from(), statement.to()));
        return digitRuns(puzzle.exactNumbers().toString()).stream().allMatch(named::remove);
    }

    private static List<String> digitRuns(String text) {
        return new ArrayList<>(List.of(("-" + text).split("\\D+", 0)));
    }

    private static boolean hasList(Span statement) {
        int count = 0;
        for (int at = statement.from(); at < statement.to() && count < SHORTEST_LIST; ) {
            if (Characters.isDigit(statement.text().charAt(at))) {
                count++;
                at = statement.skip(statement.skip(at, "0123456789"), " ,，、和");
                at = statement.has(at, "and ") ? at + "and ".length() : at;
            } else {
                count = 0;
                at++;
            }
        }
        return count == SHORTEST_LIST;
    }
}
