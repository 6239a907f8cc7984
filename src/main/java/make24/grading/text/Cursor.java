package make24.grading.text;

import make24.spelling.Characters;

/** A place in the text that is being turned into tokens. */
final class Cursor {
    final Tokens tokens;
    String text = "";
    int at;
    int end;

    /** What has been passed over since the last token. */
    private int gap;

    /** The stretch being read, narrowed, from {@link #offset}. */
    private char[] chars = new char[256];

    private int offset;

    Cursor(Tokens tokens) {
        this.tokens = tokens;
    }

    void reset(String source, int from, int to) {
        text = source;
        at = from;
        end = to;
        gap = 0;
        offset = from;
        if (chars.length < to - from) {
            chars = new char[Math.max(to - from, 2 * chars.length)];
        }
        source.getChars(from, to, chars, 0);
        for (int i = 0; i < to - from; i++) {
            chars[i] = Characters.narrow(chars[i]);
        }
        tokens.clear(source);
    }

    /** The character this far ahead, narrowed; a line end beyond the text. */
    char peek(int ahead) {
        return at + ahead < end ? chars[at + ahead - offset] : '\n';
    }

    /** How far ahead the first character is that differs from the present one. */
    int repeats() {
        int count = 1;
        while (at + count < end && peek(count) == peek(0)) {
            count++;
        }
        return count;
    }

    /** How far ahead a run of letters ends. */
    int lettersEnd(int ahead) {
        int next = ahead;
        while (Symbols.isLetter(peek(next))) {
            next++;
        }
        return next;
    }

    boolean followsSpace() {
        return (gap & Tokens.SPACE) != 0;
    }

    /** The kind of the token this far back, from 1. */
    TokenKind last(int back) {
        return tokens.kind(tokens.size() - back);
    }

    void skip(int length, int passed) {
        at += length;
        gap |= passed;
    }

    void emit(TokenKind kind, int detail, int length) {
        tokens.add(kind, detail, at, at + length, gap);
        at += length;
        gap = 0;
    }

    void emit(Cue cue, int length) {
        emit(TokenKind.WORD, 0, length);
        tokens.setWord(tokens.size() - 1, cue);
    }

    /** Emits line ends, as one token with any that came just before. */
    void emitBreak(int length, int lines) {
        if (last(1) == TokenKind.BREAK) {
            tokens.set(tokens.size() - 1, TokenKind.BREAK, tokens.detail(tokens.size() - 1) + lines);
            at += length;
        } else {
            emit(TokenKind.BREAK, lines, length);
        }
        gap = Tokens.SPACE;
    }
}
