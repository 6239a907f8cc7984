package make24.grading.text;

/** Finds the assistant's last turn in a chat that was saved as plain text. Other text is all one turn. */
public final class Transcript {
    private static final String[] ASSISTANT_NAMES = {"assistant", "### response", "助手"};
    private static final String[] OTHER_NAMES = {"user", "human", "system", "### instruction", "用户"};

    private static final String[] ASSISTANT_TOKENS = {
        "<|im_start|>assistant",
        "<|start_header_id|>assistant",
        "<|start|>assistant",
        "<|assistant|>",
        "<｜assistant｜>",
        "<start_of_turn>model",
        "[/inst]"
    };
    private static final String[] OTHER_TOKENS = {
        "<|im_start|>",
        "<|start_header_id|>",
        "<|start|>",
        "<|user|>",
        "<|system|>",
        "<｜user｜>",
        "<start_of_turn>",
        "[inst]"
    };

    private final Span all;
    /** Where the assistant's last turn starts. Text before any role is its own, unless a later turn is. */
    private int start;
    /** Where the next turn of another role starts after that. */
    private int end;

    private Transcript(String text) {
        this.all = new Span(text, 0, text.length());
        this.end = text.length();
    }

    public static Span reply(String response) {
        return new Transcript(response).read();
    }

    /** Every mark of a role has one of a few rare characters, and the search for one character is very fast. */
    private Span read() {
        String text = all.text();
        String signs = signs();
        int[] next = new int[signs.length()];
        for (int i = 0; i < next.length; i++) {
            next[i] = text.indexOf(signs.charAt(i));
        }
        for (int first = earliest(next); first >= 0; first = earliest(next)) {
            char sign = signs.charAt(first);
            if (sign == '<' || sign == '[') {
                readToken(next[first]);
            } else {
                readName(next[first]);
            }
            next[first] = text.indexOf(sign, next[first] + 1);
        }
        return new Span(text, start, Math.max(start, end));
    }

    /** Two forms of chat show in their opening, which spares all others a search. */
    private String signs() {
        if (all.has(0, "system\n") || all.has(0, "user\n")) {
            // Decoding without special tokens leaves each role at the end of a line.
            return "\n";
        }
        return all.has(all.skip(0, "<s> \n"), "[inst]") ? "[" : ":：<";
    }

    private static int earliest(int[] places) {
        int first = -1;
        for (int i = 0; i < places.length; i++) {
            if (places[i] >= 0 && (first < 0 || places[i] < places[first])) {
                first = i;
            }
        }
        return first;
    }

    private void readToken(int at) {
        if (at + 1 == all.to() || "|｜s/I".indexOf(all.text().charAt(at + 1)) < 0 || all.has(at, "</")) {
            return;
        }
        for (String token : ASSISTANT_TOKENS) {
            if (all.has(at, token)) {
                startReply(at + token.length());
                return;
            }
        }
        for (String token : OTHER_TOKENS) {
            if (all.has(at, token)) {
                end = Math.min(end, at);
            }
        }
    }

    /** Another role's name opens a line. The assistant's may also follow a prompt on the same line. */
    private void readName(int colon) {
        int nameEnd = all.skipBack(colon, "*");
        for (String name : OTHER_NAMES) {
            if (opensLine(name, nameEnd)) {
                end = Math.min(end, nameEnd - name.length());
            }
        }
        boolean replies = end < all.to() && opensLine("ai", nameEnd);
        for (String name : ASSISTANT_NAMES) {
            replies |= all.has(nameEnd - name.length(), name);
        }
        if (replies) {
            startReply(nameEnd < colon ? colon + 1 : all.skip(colon + 1, "*"));
        }
    }

    private boolean opensLine(String name, int nameEnd) {
        int at = nameEnd - name.length();
        return all.has(at, name) && all.startsLine(all.skipBack(at, " #*>"));
    }

    private void startReply(int at) {
        start = at;
        end = all.to();
    }
}
