package make24.grading.text;

import java.util.Arrays;
import make24.spelling.Characters;
import org.jspecify.annotations.Nullable;

/** A place in the text that is being turned into tokens. */
final class Cursor {
    /** Further than any rule looks past a line end. */
    private static final int MARGIN = 8;

    private Tokens tokens = new Tokens();
    private Span text = Span.of("");

    /** The text, narrowed, and a margin of line ends. */
    private char[] chars = new char[256];

    private int at;
    private int end;

    /** What has been passed over since the last token. */
    private int gap;

    void reset(Span source, Tokens into) {
        tokens = into;
        text = source;
        at = 0;
        end = source.to() - source.from();
        gap = 0;
        if (chars.length < end + MARGIN) {
            chars = new char[2 * end + MARGIN];
        }
        source.text().getChars(source.from(), source.to(), chars, 0);
        Characters.narrow(chars, end);
        Arrays.fill(chars, end, end + MARGIN, '\n');
        tokens.clear(source.text());
    }

    void finish() {
        tokens.truncate(tokens.limit());
    }

    /** Passes over spaces, and says whether anything follows them. */
    boolean advance() {
        while (chars[at] == ' ') {
            at++;
            gap |= Tokens.SPACE;
        }
        return at < end;
    }

    /** What is still to be read. */
    Span rest() {
        return text.startingAt(text.from() + at);
    }

    /** The text between two places ahead. */
    String text(int from, int to) {
        return new String(chars, at + from, to - from);
    }

    /** The character this far ahead, narrowed; a line end just beyond the text. */
    char peek(int ahead) {
        return chars[at + ahead];
    }

    /** How far ahead the first character is that differs from the present one. */
    int repeats() {
        int next = at + 1;
        while (chars[next] == chars[at]) {
            next++;
        }
        return next - at;
    }

    /** How far ahead a run of letters ends. */
    int lettersEnd(int ahead) {
        int next = at + ahead;
        while (Symbols.isLetter(chars[next])) {
            next++;
        }
        return next - at;
    }

    Phrases.@Nullable Match<Cue> phrase(Phrases<Cue> phrases) {
        return phrases.at(text.text(), text.from() + at, text.to());
    }

    boolean followsSpace() {
        return (gap & Tokens.SPACE) != 0;
    }

    /** The kind of the last token. */
    TokenKind last() {
        return tokens.kind(tokens.limit() - 1);
    }

    void skip(int length, int passed) {
        at += length;
        gap |= passed;
    }

    void emit(TokenKind kind, int detail, int length) {
        emit(kind, Cue.NONE, detail, length);
    }

    void emit(Cue cue, int length) {
        emit(TokenKind.WORD, cue, 0, length);
    }

    private void emit(TokenKind kind, Cue cue, int detail, int length) {
        int start = text.from() + at;
        tokens.add(kind, cue, detail, start, start + length, gap);
        at += length;
        gap = 0;
    }

    /** Emits line ends, as one token with any that came just before. */
    void emitBreak(int length, int lines) {
        if (last() == TokenKind.BREAK) {
            tokens.set(tokens.limit() - 1, TokenKind.BREAK, tokens.detail(tokens.limit() - 1) + lines);
            at += length;
        } else {
            emit(TokenKind.BREAK, lines, length);
        }
        gap = Tokens.SPACE;
    }
}
