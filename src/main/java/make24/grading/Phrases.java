package make24.grading;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The spellings of every {@link Cue} as a tree of characters, which suits text with or without spaces. */
final class Phrases {
    private static final Phrases ROOT = all();

    private String branches = "";
    private Phrases[] children = {};
    private @Nullable Match match;

    /** A phrase's cue, and its length in characters. */
    record Match(Cue cue, int length) {}

    private Phrases() {}

    private static Phrases all() {
        Phrases root = new Phrases();
        for (Cue cue : Cue.values()) {
            for (String spelling : cue.spellings.split(",", -1)) {
                String phrase = spelling.strip();
                Phrases node = root;
                for (int i = 0; i < phrase.length(); i++) {
                    node = node.grow(phrase.charAt(i));
                }
                node.match = new Match(cue, phrase.length());
            }
        }
        return root;
    }

    private Phrases grow(char c) {
        if (branches.indexOf(c) < 0) {
            branches += c;
            children = Arrays.copyOf(children, branches.length());
            children[children.length - 1] = new Phrases();
        }
        return children[branches.indexOf(c)];
    }

    /** The longest phrase that starts here and does not end inside a word, in any letter case. */
    static @Nullable Match at(String text, int start, int end) {
        Match longest = null;
        Phrases node = ROOT;
        for (int at = start; at < end; at++) {
            char c = text.charAt(at);
            int branch = node.branches.indexOf(c == '’' ? '\'' : Symbols.isLetter(c) ? c | 0x20 : c);
            if (branch < 0) {
                break;
            }
            node = node.children[branch];
            boolean insideWord = at + 1 < end && Symbols.isLetter(c) && Symbols.isLetter(text.charAt(at + 1));
            if (node.match != null && !insideWord) {
                longest = node.match;
            }
        }
        return longest;
    }
}
