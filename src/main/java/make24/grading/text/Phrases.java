package make24.grading.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The phrases of some kinds as a tree of characters, which suits text with or without spaces. */
public final class Phrases<K extends Enum<K>> {
    private static final List<String> LANGUAGES = List.of("english.txt", "chinese.txt");

    /** Room for the different characters of all phrases. Rows a power of two apart would crowd the cache. */
    private static final int COLUMNS = 224;

    /** A phrase's kind, and its length in characters. */
    public record Match<K>(K kind, int length) {}

    /** Each character's column in {@link #children}, which a letter shares with its capital; 0 if no phrase has it. */
    private final byte[] columns = new byte[Character.MAX_VALUE + 1];

    private int columnsUsed = 1;

    /** A row for each node of the tree, which leads to the node for each next character, or back to the root, 0. */
    private char[] children = new char[64 * COLUMNS];

    /** The phrase that ends at each node, if any. */
    private final List<@Nullable Match<K>> matches = new ArrayList<>();

    Phrases(K[] kinds) {
        matches.add(null);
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
        columns['’'] = columns['\''];
        columns['\u00a0'] = columns[' '];
        columns['\u202f'] = columns[' '];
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
            matches.set(node, new Match<>(kind, depth));
        } else if (rest.charAt(0) == '(') {
            int close = rest.indexOf(')');
            for (String choice : rest.substring(1, close).split("\\|", -1)) {
                add(node, choice + rest.substring(close + 1), depth, kind);
            }
        } else {
            add(childOrNew(node, rest.charAt(0)), rest.substring(1), depth + 1, kind);
        }
    }

    private int childOrNew(int node, char c) {
        if (columns[c] == 0) {
            columns[c] = (byte) Objects.checkIndex(columnsUsed++, COLUMNS);
            columns[Symbols.isLetter(c) ? Character.toUpperCase(c) : c] = columns[c];
        }
        if (children[edge(node, c)] == 0) {
            children[edge(node, c)] = (char) matches.size();
            matches.add(null);
        }
        if (matches.size() * COLUMNS > children.length) {
            children = Arrays.copyOf(children, 2 * children.length);
        }
        return children[edge(node, c)];
    }

    private int edge(int node, char c) {
        return node * COLUMNS + (columns[c] & 0xff);
    }

    /** The longest phrase that starts here and does not end inside a word, in any letter case. */
    public @Nullable Match<K> at(String text, int start, int end) {
        Match<K> longest = null;
        char c = start < end ? text.charAt(start) : 0;
        for (int at = start + 1, node = 0; (node = children[edge(node, c)]) != 0; at++) {
            char next = at < end ? text.charAt(at) : 0;
            if (!(Symbols.isLetter(next) && Symbols.isLetter(c)) && matches.get(node) != null) {
                longest = matches.get(node);
            }
            c = next;
        }
        return longest;
    }
}
