package make24.grading.find;

import make24.grading.text.Span;

/** Finds think blocks. A prompt may open the first, so a reply starts inside one if its first such tag closes. */
final class Thinking {
    private static final String OPENING = "<think>";
    private static final String CLOSING = "</think>";

    private Thinking() {}

    /** Where the closed think block ends that holds this place; -1 if none does. */
    static int endOfBlockAround(Span reply, int place) {
        int next = nextTag(reply, place);
        if (!reply.has(next, CLOSING)) {
            return -1;
        }
        boolean isOpen = true;
        for (int at = nextTag(reply, reply.from()); at < place; at = nextTag(reply, at + 1)) {
            isOpen = reply.has(at, OPENING);
        }
        return isOpen ? next + CLOSING.length() : -1;
    }

    /**
     * The text outside the think blocks.
     *
     * @param mayStartInside whether the text is the start of a reply
     */
    static Span without(Span text, boolean mayStartInside) {
        int at = nextTag(text, text.from());
        if (at == text.to()) {
            return text;
        }
        StringBuilder outside = new StringBuilder();
        boolean isOpen = mayStartInside && text.has(at, CLOSING);
        for (int from = text.from(); ; at = nextTag(text, from)) {
            if (!isOpen) {
                outside.append(text.text(), from, at).append(at < text.to() ? "\n" : "");
            }
            if (at == text.to()) {
                return Span.of(outside.toString());
            }
            isOpen = text.has(at, OPENING);
            from = at + (isOpen ? OPENING : CLOSING).length();
        }
    }

    static int nextTag(Span text, int from) {
        int at = text.next('<', from);
        while (at < text.to() && !text.has(at, OPENING) && !text.has(at, CLOSING)) {
            at = text.next('<', at + 1);
        }
        return at;
    }
}
