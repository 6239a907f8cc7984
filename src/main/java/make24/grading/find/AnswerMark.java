package make24.grading.find;

import make24.grading.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * An answer tag or a box, found by a plain scan of the text.
 *
 * @param start where the opening of the tag or the box starts
 * @param end where the tag or the box ends; -1 if it is not closed
 */
record AnswerMark(boolean isTag, int start, Span content, int end) {
    private static final String OPENING_TAG = "<answer>";
    /** Without its last character, at which generation is often stopped. */
    private static final String CLOSING_TAG = "</answer";

    private static final String BOX = "\\boxed";

    boolean isClosed() {
        return end >= 0;
    }

    boolean holds(String text) {
        return content.stripped().content().equals(text);
    }

    /** The last closed tag, or else the last that is not closed. Taken strictly, it is the last pair of whole tags. */
    static @Nullable AnswerMark lastTag(Span scope, boolean strict) {
        AnswerMark closed = null;
        int open = -1;
        for (int at = scope.next('<', scope.from()); at < scope.to(); at = scope.next('<', at + 1)) {
            if (scope.has(at, OPENING_TAG)) {
                open = strict || !isMention(scope, at + OPENING_TAG.length()) ? at : open;
            } else if (open >= 0 && scope.has(at, CLOSING_TAG)) {
                Span content = new Span(scope.text(), open + OPENING_TAG.length(), at);
                int end = at + CLOSING_TAG.length();
                boolean isWhole = scope.has(end, ">");
                if (strict ? isWhole : !isMention(scope, end + 1) || content.hasDigit()) {
                    closed = new AnswerMark(true, open, content, isWhole ? end + 1 : end);
                }
                open = -1;
            }
        }
        return closed != null || open < 0 || strict
                ? closed
                : new AnswerMark(true, open, scope.startingAt(open + OPENING_TAG.length()), -1);
    }

    /** Whether the tag is only spoken of, as in "I will use answer tags". */
    private static boolean isMention(Span scope, int afterTag) {
        int word = scope.skip(afterTag, " `'\"");
        return scope.has(word, "tag") || scope.has(word, "标签");
    }

    /** The last closed box. An empty one before the working is only spoken of. */
    static @Nullable AnswerMark lastBox(Span scope) {
        AnswerMark last = null;
        // The search for one character is several times as fast, and most responses have no backslash.
        for (int at = scope.next(BOX, scope.next('\\', scope.from())), next; at < scope.to(); at = next) {
            next = scope.next(BOX, at + 1);
            Span rest = scope.endingAt(next);
            int brace = rest.skip(at + BOX.length(), " ");
            int close = rest.has(brace, "{") ? closingBrace(rest, brace) : -1;
            if (close > brace + 1 || (close >= 0 && !rest.startingAt(close).hasDigit())) {
                last = new AnswerMark(false, at, new Span(scope.text(), brace + 1, close), close + 1);
            }
        }
        return last;
    }

    private static int closingBrace(Span scope, int brace) {
        int depth = 0;
        for (int at = brace; at < scope.to(); at++) {
            char c = scope.text().charAt(at);
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            if (depth == 0) {
                return at;
            }
        }
        return -1;
    }
}
