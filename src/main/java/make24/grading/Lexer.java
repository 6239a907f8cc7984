package make24.grading;

import java.math.BigInteger;
import java.util.BitSet;
import make24.puzzle.Cards;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import make24.spelling.Characters;
import org.jspecify.annotations.Nullable;

/** Turns an answer in plain text, Markdown or LaTeX into tokens. Each reading method says whether it succeeded. */
final class Lexer {
    private static final int QUOTED_LENGTH = 20;

    private final Tokens tokens;
    private final Cards cards;
    /** By depth, which of the open braces belong to a style command. */
    private final BitSet invisibleBraces = new BitSet();

    private String text = "";
    private int at;
    private int braceDepth;

    Lexer(Tokens tokens, Cards cards) {
        this.cards = cards;
        this.tokens = tokens;
    }

    /** Replaces the tokens with this answer's, and returns why that failed, or null. */
    @Nullable
    String read(String answer) {
        text = answer;
        at = 0;
        braceDepth = 0;
        tokens.clear();
        while (at < text.length()) {
            int start = at;
            if (!readSymbol()) {
                return "not arithmetic at \"" + quote(start) + '"';
            }
        }
        return braceDepth == 0 ? null : "a brace is not closed";
    }

    /** The word that starts here, cut short so that it suits a note. */
    private String quote(int start) {
        StringBuilder word = new StringBuilder();
        for (int i = start; i < text.length() && word.length() < QUOTED_LENGTH && !Characters.isSpace(peek(i)); ) {
            int point = text.codePointAt(i);
            boolean printable = !Character.isISOControl(point) && Character.getType(point) != Character.SURROGATE;
            word.appendCodePoint(printable ? point : '?');
            i += Character.charCount(point);
        }
        return word.toString();
    }

    private boolean readSymbol() {
        char c = peek(at);
        if (Characters.isDigit(c) || (c == '.' && Characters.isDigit(peek(at + 1)))) {
            readNumeral();
            return true;
        }
        if (c == ' ' || c == '$' || c == '`' || Characters.isSpace(c)) {
            at++;
            return true;
        }
        if (c == '\\') {
            return readCommand();
        }
        TokenKind sign = Symbols.sign(c);
        if (sign == null) {
            return readWord();
        }
        at++;
        addSign(sign, c);
        return true;
    }

    private void addSign(TokenKind sign, char c) {
        if (c == '{') {
            invisibleBraces.clear(braceDepth++);
        } else if (c == '}' && braceDepth > 0 && invisibleBraces.get(--braceDepth)) {
            return;
        }
        if (peek(at) == c && (c == '*' || c == '/' || c == '=')) {
            while (peek(at) == c) {
                at++;
            }
            tokens.add(c == '*' ? TokenKind.STARS : c == '/' ? TokenKind.FLOOR_DIVIDE : sign, 0);
        } else {
            tokens.add(sign, Symbols.shape(c));
        }
    }

    private void readNumeral() {
        int start = at;
        long value = 0;
        for (; Characters.isDigit(peek(at)); at++) {
            value = Math.min(10 * value + (peek(at) - '0'), Integer.MAX_VALUE);
        }
        if (peek(at) == '.' && Characters.isDigit(peek(at + 1))) {
            do {
                at++;
            } while (Characters.isDigit(peek(at)));
            tokens.add(TokenKind.DECIMAL, 0);
        } else if (value > Puzzle.MAX_MAGNITUDE || (peek(start) == '0' && at - start > 1)) {
            tokens.addOddNumber(Fraction.of(new BigInteger(text.substring(start, at)), BigInteger.ONE));
        } else {
            tokens.add(TokenKind.NUMBER, (int) value);
        }
    }

    /** A card, or a function's name. */
    private boolean readWord() {
        int card = cards.value(peek(at));
        char next = peek(at + 1);
        if (card != 0 && (!isLetter(next) || Symbols.sign(next) == TokenKind.TIMES)) {
            at++;
            tokens.add(TokenKind.NUMBER, card);
            return true;
        }
        if (text.startsWith("math.", at)) {
            at += "math.".length();
        }
        return add(Symbols.function(readLetters()));
    }

    private boolean readCommand() {
        // Text that was escaped twice has doubled backslashes.
        while (peek(at) == '\\') {
            at++;
        }
        String name = readLetters();
        if (name.isEmpty()) {
            return readEscape();
        }
        if (Symbols.STYLE_COMMANDS.contains(name)) {
            skipSpaces();
            invisibleBraces.set(braceDepth++);
            return peek(at++) == '{';
        }
        TokenKind token = Symbols.COMMANDS.get(name);
        if (token == TokenKind.FRACTION) {
            tokens.add(token, 0);
            readBareArguments();
            return true;
        }
        return Symbols.LAYOUT_COMMANDS.contains(name) || add(token);
    }

    private boolean readEscape() {
        char c = peek(at++);
        if (c == '{' || c == '}' || c == '*') {
            tokens.add(c == '*' ? TokenKind.TIMES : c == '{' ? TokenKind.OPEN : TokenKind.CLOSE, '\\');
            return true;
        }
        return Symbols.isMathDelimiter(c) || ",;:! ".indexOf(c) >= 0;
    }

    /** Without braces each argument is one digit: {@code \frac83} is 8/3. */
    private void readBareArguments() {
        for (int argument = 0; argument < 2; argument++) {
            skipSpaces();
            if (Characters.isDigit(peek(at))) {
                tokens.add(TokenKind.OPEN, '{');
                tokens.add(TokenKind.NUMBER, peek(at++) - '0');
                tokens.add(TokenKind.CLOSE, '{');
            }
        }
    }

    private boolean add(@Nullable TokenKind token) {
        if (token != null) {
            tokens.add(token, 0);
        }
        return token != null;
    }

    private String readLetters() {
        int start = at;
        while (isLetter(peek(at))) {
            at++;
        }
        return text.substring(start, at);
    }

    private void skipSpaces() {
        while (peek(at) == ' ') {
            at++;
        }
    }

    private char peek(int index) {
        return index < text.length() ? Characters.narrow(text.charAt(index)) : '\0';
    }

    private static boolean isLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }
}
