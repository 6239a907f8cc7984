package make24.grading.text;

import org.jspecify.annotations.Nullable;

/** Finds the tags and boxes with which a response marks its answer. */
public final class Marks {
    private static final String OPENING_TAG = "<answer>";
    /** Without its last character, at which generation is often stopped. */
    public static final String CLOSING_TAG = "</answer";

    private static final String BOX = "\\boxed";

    private Marks() {}

    /** The content of the last tag, closed or not. A tag that is only spoken of does not count. */
    public static @Nullable Span lastTag(Span reply) {
        Span unclosed = null;
        Span rest = reply;
        for (int opening = rest.lastIndexOf(OPENING_TAG); opening >= 0; opening = rest.lastIndexOf(OPENING_TAG)) {
            Span content = rest.startingAt(opening + OPENING_TAG.length());
            int closing = content.indexOf(CLOSING_TAG);
            Span tag = closing < 0 ? content : content.endingAt(closing);
            int after = closing < 0 ? content.from() : closing + CLOSING_TAG.length() + 1;
            boolean mentioned = isMention(reply, after) && (closing < 0 || !tag.hasDigit());
            if (!mentioned && (closing >= 0 || tag.hasDigit())) {
                return tag;
            }
            unclosed = unclosed == null && !mentioned ? tag : unclosed;
            rest = rest.endingAt(opening);
        }
        return unclosed;
    }

    public static boolean hasOneTag(String response) {
        int count = 0;
        for (int at = response.indexOf('<'); at >= 0; at = response.indexOf('<', at + 1)) {
            count += response.startsWith(OPENING_TAG, at) ? 1 : 0;
        }
        return count == 1;
    }

    private static boolean isMention(Span reply, int afterTag) {
        int word = reply.skip(afterTag, " `'\"");
        return reply.has(word, "tag") || reply.has(word, "标签");
    }

    /** The content of the last box, up to the end if it is not closed. An empty one before the working is only spoken of. */
    public static @Nullable Span lastBox(Span scope) {
        Span box = lastBraces(scope);
        if (box == null || box.from() < box.to() || !scope.startingAt(box.to()).hasDigit()) {
            return box;
        }
        Span earlier = lastBraces(scope.endingAt(scope.lastIndexOf(BOX)));
        return earlier == null || earlier.from() == earlier.to() ? null : earlier;
    }

    private static @Nullable Span lastBraces(Span scope) {
        int box = scope.lastIndexOf(BOX);
        int brace = box < 0 ? -1 : scope.skip(box + BOX.length(), " ");
        if (!scope.has(brace, "{")) {
            return null;
        }
        int depth = 0;
        for (int i = brace; i < scope.to(); i++) {
            char c = scope.text().charAt(i);
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            if (depth == 0) {
                return new Span(scope.text(), brace + 1, i);
            }
        }
        return scope.startingAt(brace + 1);
    }
}
