package make24.grading.find;

import java.util.ArrayList;
import java.util.List;
import make24.grading.text.Opening;
import make24.grading.text.Phrases.Match;
import make24.grading.text.Span;
import make24.puzzle.Puzzle;
import make24.spelling.Characters;
import org.jspecify.annotations.Nullable;

/**
 * Finds the assistant's last turn in a chat that was saved as plain text, and the place where a model that was not
 * stopped runs on into a turn, a puzzle or a document of its own invention. Other text is all one turn.
 */
final class Transcript {
    private static final String INLINE_NAME = "Assistant:";

    /** Fewer numbers in a row are too common in prose to be a puzzle. */
    private static final int SHORTEST_LIST = 3;

    /** How many characters after a heading can state its puzzle. */
    private static final int STATEMENT = 600;

    private final Puzzle puzzle;
    private final Span all;
    /** Decoding a chat without its special tokens leaves bare names, which count only if the text opens with one. */
    private final boolean hasBareRoles;

    private int start;
    /** Where the next turn of another role starts after the reply. */
    private int end;

    private @Nullable Span beforeRunOn;
    private boolean posesPuzzle;

    Transcript(Puzzle puzzle, String response) {
        this.puzzle = puzzle;
        this.all = Span.of(response);
        this.hasBareRoles = opensWithLine("system") || opensWithLine("user");
        this.end = all.to();
        char sign = all.has(all.skip(0, "<s> \n"), "[inst]") ? '[' : '<';
        int user = all.next("User:", all.next('U', 0));
        for (int line = 0, lineEnd, token = all.next(sign, 0), name = -1; line < all.to(); line = lineEnd + 1) {
            lineEnd = all.next('\n', line);
            // Most lines start with a letter, and have no markup to pass over.
            int first = all.text().charAt(line) < 'A' ? all.skip(line, " #*>") : line;
            Match<Opening> opening = Opening.PHRASES.at(all.text(), first, lineEnd);
            if (opening != null) {
                readLine(line, first, opening);
            }
            for (; token < lineEnd; token = all.next(sign, token + 1)) {
                readToken(token);
            }
            // A prompt and the assistant's name may share a line.
            boolean awaitsReply = end < all.to() || (start == 0 && user < lineEnd);
            if (awaitsReply && hasBareRoles && endsWithAssistant(lineEnd)) {
                startReply(lineEnd);
            } else if (awaitsReply && (name = name < line ? all.next(INLINE_NAME, line) : name) < lineEnd) {
                startReply(name + INLINE_NAME.length());
            }
        }
    }

    private boolean opensWithLine(String name) {
        return all.startsWith(name) && endsLine(name.length());
    }

    private boolean endsLine(int at) {
        return all.has(at, "\n") || all.has(at, "\r\n");
    }

    private boolean endsWithAssistant(int lineEnd) {
        return all.has(lineEnd - (all.has(lineEnd - 1, "\r") ? 1 : 0) - "assistant".length(), "assistant");
    }

    Span reply() {
        return new Span(all.text(), start, Math.max(start, end));
    }

    /** The reply as it stood where the response may have run on; null if it did not. */
    @Nullable
    Span beforeRunOn() {
        return beforeRunOn;
    }

    /** Whether another puzzle or document follows the run-on. A mere turn may also follow a prompt. */
    boolean posesPuzzle() {
        return posesPuzzle;
    }

    private void readLine(int line, int first, Match<Opening> match) {
        Opening kind = match.kind();
        int nameEnd = first + match.length();
        int colon = all.skip(nameEnd, kind == Opening.PUZZLE_HEADING ? " #*0123456789" : "*");
        boolean hasColon = all.has(colon, ":") || all.has(colon, "：");
        boolean awaitsReply = end < all.to();
        boolean isBare = hasBareRoles
                && Character.isLowerCase(all.text().charAt(first))
                && (endsLine(nameEnd) || (awaitsReply && kind == Opening.ASSISTANT));
        if (kind == Opening.PUZZLE_SENTENCE
                || (kind == Opening.OTHER_ROLE && hasColon)
                || (kind == Opening.PUZZLE_HEADING && (hasColon || all.skip(colon, ".\r\n") > colon))) {
            readPuzzle(line, all.skip(colon, ":：. *\r\n"));
        }
        // A model that is not told its role may call itself "system".
        boolean replies = kind == Opening.ASSISTANT
                || (awaitsReply && (kind == Opening.REPLY || (isBare && all.has(first, "system"))));
        if ((hasColon || isBare) && replies) {
            startReply(hasColon ? all.skip(colon + 1, "*") : nameEnd);
        } else if ((hasColon || isBare) && kind == Opening.OTHER_ROLE) {
            end = Math.min(end, line);
        }
    }

    private void readToken(int at) {
        Match<Opening> match = Opening.PHRASES.at(all.text(), at, all.to());
        int next = match == null ? at : all.skip(at + match.length(), " \r\n");
        Opening kind = match == null ? null : match.kind();
        if (kind == Opening.ASSISTANT_TOKEN) {
            startReply(next);
        } else if (kind == Opening.OTHER_TOKEN) {
            end = Math.min(end, at);
        } else if (kind == Opening.DOCUMENT_END && next < all.to() && !all.has(next, "<|")) {
            runOn(at);
        }
    }

    private void startReply(int at) {
        if (start == 0 && beforeRunOn == null && end > 0) {
            beforeRunOn = all.endingAt(Math.min(end, at));
        }
        start = at;
        end = all.to();
    }

    private void runOn(int at) {
        if (!posesPuzzle && start < Math.min(end, at)) {
            beforeRunOn = new Span(all.text(), start, Math.min(end, at));
            posesPuzzle = true;
        }
    }

    /** A line that lists other numbers runs on, and one that has all this puzzle's comes back to it. */
    private void readPuzzle(int line, int from) {
        Span near = all.endingAt(Math.min(all.next('\n', from), from + STATEMENT));
        List<String> named = new ArrayList<>();
        boolean hasList = false;
        for (int at = from, inRow = 0; at < near.to(); at++) {
            if (Characters.isDigit(near.text().charAt(at))) {
                int digitsEnd = near.skip(at, "0123456789");
                named.add(near.text().substring(at, digitsEnd));
                hasList |= ++inRow >= SHORTEST_LIST;
                at = near.skip(digitsEnd, " ,，、和") - 1;
                at += near.has(at + 1, "and ") ? "and ".length() : 0;
            } else {
                inRow = 0;
            }
        }
        boolean namesHand = true;
        for (int i = 0; i < puzzle.size(); i++) {
            namesHand &= named.remove(puzzle.exactNumber(i).numerator().abs().toString());
        }
        if (namesHand && posesPuzzle) {
            beforeRunOn = null;
            posesPuzzle = false;
        } else if (!namesHand && hasList) {
            runOn(line);
        }
    }
}
