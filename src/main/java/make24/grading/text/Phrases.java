package make24.grading.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The phrases of some kinds as a tree of characters, which suits text with or without spaces. */
public final class Phrases<K extends Enum<K>> {
    private static final List<String> LANGUAGES = List.of("english.txt", "chinese.txt");

    /** Room for all the phrases. */
    private static final int SLOT_BITS = 13;

    private static final int SLOTS = 1 << SLOT_BITS;

    /** A phrase's kind, and its length in characters. */
    public record Match<K>(K kind, int length) {}

    /** A hash table of the tree's nodes. A node's key is its parent's slot and its character; slot 0 is the root. */
    private final int[] keys = new int[SLOTS];

    private final @Nullable Match<K>[] matches;

    @SuppressWarnings("unchecked")
    Phrases(K[] kinds) {
        matches = (Match<K>[]) new Match<?>[SLOTS];
        keys[0] = -1;
        for (String language : LANGUAGES) {
            for (String line : read(language).split("\n", -1)) {
                for (K kind : kinds) {
                    if (line.startsWith(kind.name()) && line.charAt(kind.name().length()) == ':') {
                        for (String phrase :
                                line.substring(line.indexOf(':') + 1).split(",", -1)) {
                            add(0, phrase.strip(), 0, kind);
                        }
                    }
                }
            }
        }
    }

    private static String read(String language) {
        try (InputStream file = Objects.requireNonNull(Phrases.class.getResourceAsStream(language))) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Adds the rest of a phrase below a node, once for each choice in its brackets. */
    private void add(int node, String rest, int depth, K kind) {
        if (rest.isEmpty()) {
            matches[node] = new Match<>(kind, depth);
        } else if (rest.charAt(0) == '(') {
            int close = rest.indexOf(')');
            for (String choice : rest.substring(1, close).split("\\|", -1)) {
                add(node, choice + rest.substring(close + 1), depth, kind);
            }
        } else {
            int key = node << Character.SIZE | rest.charAt(0);
            int child = slot(key);
            keys[child] = key;
            add(child, rest.substring(1), depth + 1, kind);
        }
    }

    /** The slot that has this key, or else the empty one where it belongs. */
    private int slot(int key) {
        int slot = (key * 0x9E3779B1) >>> (Integer.SIZE - SLOT_BITS);
        while (keys[slot] != key && keys[slot] != 0) {
            slot = (slot + 1) & (SLOTS - 1);
        }
        return slot;
    }

    /** The longest phrase that starts here and does not end inside a word, in any letter case. */
    public @Nullable Match<K> at(String text, int start, int end) {
        Match<K> longest = null;
        for (int at = start, node = 0; at < end; at++) {
            char c = text.charAt(at);
            boolean isLetter = Symbols.isLetter(c);
            node = slot(node << Character.SIZE | (isLetter ? c | 0x20 : c == '’' ? '\'' : c));
            if (keys[node] == 0) {
                break;
            } else if (matches[node] != null && !(isLetter && at + 1 < end && Symbols.isLetter(text.charAt(at + 1)))) {
                longest = matches[node];
            }
        }
        return longest;
    }
}
