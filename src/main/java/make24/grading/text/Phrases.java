package make24.grading.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The spellings of every {@link Cue} as a tree of characters, which suits text with or without spaces. */
final class Phrases {
    private static final Phrases ROOT = all();

    private char[] branches = {};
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
        Phrases child = child(c);
        if (child == null) {
            child = new Phrases();
            int count = branches.length;
            branches = Arrays.copyOf(branches, count + 1);
            children = Arrays.copyOf(children, count + 1);
            branches[count] = c;
            children[count] = child;
        }
        return child;
    }

    private @Nullable Phrases child(char c) {
        for (int i = 0; i < branches.length; i++) {
            if (branches[i] == c) {
                return children[i];
            }
        }
        return null;
    }

    /** The longest phrase that starts at the cursor and does not end inside a word, in any letter case. */
    static @Nullable Match at(Cursor cursor) {
        Match longest = null;
        Phrases node = ROOT;
        for (int ahead = 0; ; ahead++) {
            char c = cursor.peek(ahead);
            boolean isLetter = Symbols.isLetter(c);
            node = node.child(isLetter ? (char) (c | 0x20) : c == '’' ? '\'' : c);
            if (node == null) {
                return longest;
            }
            if (node.match != null && !(isLetter && Symbols.isLetter(cursor.peek(ahead + 1)))) {
                longest = node.match;
            }
        }
    }
}
