package make24.grading.text;

import static java.util.Map.entry;

import java.util.BitSet;
import java.util.Map;
import java.util.Set;
import make24.spelling.Characters;

/** Reads LaTeX's commands and braces for the {@link Lexer}. */
final class Latex {
    private static final Map<String, TokenKind> SYMBOLS = Map.ofEntries(
            entry("times", TokenKind.TIMES),
            entry("cdot", TokenKind.TIMES),
            entry("ast", TokenKind.TIMES),
            entry("div", TokenKind.DIVIDE),
            entry("frac", TokenKind.FRACTION),
            entry("dfrac", TokenKind.FRACTION),
            entry("tfrac", TokenKind.FRACTION),
            entry("cfrac", TokenKind.FRACTION),
            entry("approx", TokenKind.EQUALS),
            entry("sqrt", TokenKind.ROOT),
            entry("bmod", TokenKind.REMAINDER));

    private static final Map<String, Cue> CUES = Map.of(
            "checkmark",
            Cue.GOOD,
            "neq",
            Cue.UNLIKE,
            "ne",
            Cue.UNLIKE,
            "not",
            Cue.UNLIKE,
            "to",
            Cue.ARROW,
            "rightarrow",
            Cue.ARROW,
            "Rightarrow",
            Cue.ARROW,
            "implies",
            Cue.ARROW);

    /** These only size what follows. */
    private static final Set<String> SIZES =
            words("left right big bigl bigr Big Bigl Bigr bigg biggl biggr Bigg Biggl Biggr displaystyle");

    /** The braces of these are invisible, and so do not group. */
    private static final Set<String> STYLES =
            words("text textbf textit texttt textrm mathbf mathrm mathtt boldsymbol underline underbrace boxed fbox");

    private final Cursor cursor;
    /** By depth, which of the open braces belong to a style. */
    private final BitSet invisible = new BitSet();

    private int depth;

    Latex(Cursor cursor) {
        this.cursor = cursor;
    }

    private static Set<String> words(String spaced) {
        return Set.of(spaced.split(" "));
    }

    void reset() {
        depth = 0;
    }

    /** A response that stops inside a box has not finished its calculation, which an open bracket shows. */
    void finish() {
        if (depth > 0
                && invisible.get(depth - 1)
                && cursor.rest().endsText()
                && cursor.last().endsOperand()) {
            cursor.emit(TokenKind.OPEN, '{', 0);
        }
    }

    void readBrace() {
        if (cursor.peek(0) == '{') {
            invisible.clear(depth++);
            cursor.emit(TokenKind.OPEN, '{', 1);
        } else if (depth > 0 && invisible.get(--depth)) {
            cursor.skip(1, 0);
            skipCaption();
        } else {
            cursor.emit(TokenKind.CLOSE, '{', 1);
        }
    }

    /** The caption of an underbrace is no part of the calculation. */
    private void skipCaption() {
        if (cursor.peek(0) == '_' && cursor.peek(1) == '{') {
            cursor.skip(2, 0);
            for (int open = 1; open > 0 && cursor.peek(0) != '\n'; cursor.skip(1, 0)) {
                open += cursor.peek(0) == '{' ? 1 : cursor.peek(0) == '}' ? -1 : 0;
            }
        }
    }

    void readCommand() {
        // Text that was escaped twice has doubled backslashes.
        int slashes = cursor.repeats();
        int length = cursor.lettersEnd(slashes);
        if (length == slashes) {
            readEscape(slashes);
            return;
        }
        String name = cursor.text(slashes, length);
        TokenKind symbol = SYMBOLS.get(name);
        Cue cue = CUES.get(name);
        if (symbol != null) {
            boolean hasIndex = symbol == TokenKind.ROOT && cursor.peek(length) == '[';
            cursor.emit(hasIndex ? TokenKind.HIGHER_ROOT : symbol, 0, length);
            if (symbol == TokenKind.FRACTION) {
                readBareArguments();
            }
        } else if (cue != null) {
            cursor.emit(cue, length);
        } else {
            readLayout(name, length);
        }
    }

    private void readLayout(String name, int length) {
        if (SIZES.contains(name)) {
            cursor.skip(length, 0);
        } else if (STYLES.contains(name)) {
            cursor.skip(length, 0);
            skipSpaces();
            if (cursor.peek(0) == '{') {
                invisible.set(depth++);
                cursor.skip(1, 0);
            }
        } else if (name.equals("quad") || name.equals("qquad")) {
            cursor.skip(length, Tokens.SPACE | Tokens.MARKUP);
        } else if ((name.equals("begin") || name.equals("end")) && cursor.peek(length) == '{') {
            int close = cursor.lettersEnd(length + 1);
            cursor.emitBreak(close + (cursor.peek(close) == '*' ? 2 : 1), 0);
        } else if (name.charAt(0) == 'n') {
            // A line end as JSON spells it.
            cursor.emitBreak(length - name.length() + 1, 1);
        } else {
            cursor.emit(TokenKind.SYMBOL, 0, length);
        }
    }

    private void readEscape(int slashes) {
        char c = cursor.peek(slashes);
        if (c == '{' || c == '}' || c == '*') {
            cursor.emit(c == '*' ? TokenKind.TIMES : c == '{' ? TokenKind.OPEN : TokenKind.CLOSE, '\\', slashes + 1);
        } else if ("()[]".indexOf(c) >= 0) {
            cursor.skip(slashes + 1, Tokens.MARKUP);
        } else if (slashes > 1 && (Characters.isSpace(c) || c == '&' || Characters.isDigit(c))) {
            cursor.emitBreak(slashes, 0);
        } else {
            cursor.skip(",;:!".indexOf(c) >= 0 ? slashes + 1 : slashes, Tokens.SPACE);
        }
    }

    /** Without braces each argument is one digit: {@code \frac83} is 8/3. */
    private void readBareArguments() {
        for (int argument = 0; argument < 2; argument++) {
            skipSpaces();
            if (Characters.isDigit(cursor.peek(0))) {
                cursor.emit(TokenKind.OPEN, '{', 0);
                cursor.emit(TokenKind.NUMBER, cursor.peek(0) - '0', 1);
                cursor.emit(TokenKind.CLOSE, '{', 0);
            }
        }
    }

    private void skipSpaces() {
        while (cursor.peek(0) == ' ') {
            cursor.skip(1, 0);
        }
    }
}
