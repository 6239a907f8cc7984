package make24.grading.text;

import static make24.grading.text.TokenKind.BREAK;
import static make24.grading.text.TokenKind.BULLET;
import static make24.grading.text.TokenKind.CLOSE;
import static make24.grading.text.TokenKind.EQUALS;
import static make24.grading.text.TokenKind.NUMBER;
import static make24.grading.text.TokenKind.OPEN;

/** Joins the lines of a calculation that runs on, and marks the bullets and numbers that open the other lines. */
final class Lines {
    private final Tokens tokens;
    /** The tokens before this place are settled; they move up as others are dropped. */
    private int kept;

    private boolean bulleted;
    /** Whether the line so far has an equals sign, after which a sign carries it on only with a lone number. */
    private boolean hasResult;

    private Lines(Tokens tokens) {
        this.tokens = tokens;
    }

    static void settle(Tokens tokens, boolean isAll) {
        new Lines(tokens).settle(isAll);
    }

    private void settle(boolean isAll) {
        int at = isAll && isSignedAnswer() ? 0 : openLine(0);
        while (at < tokens.limit()) {
            at = keepPlain(at);
            if (tokens.is(at, BREAK) ? runsOn(at) : carriesResultOn(at)) {
                at++;
            } else if (at < tokens.limit()) {
                tokens.copy(tokens, at++, kept++, 1);
                at = tokens.is(kept - 1, BREAK) ? openLine(at) : at;
            }
        }
        tokens.truncate(kept);
    }

    /** Keeps the tokens up to the next that may be dropped, and returns its place. */
    private int keepPlain(int from) {
        int at = from;
        for (TokenKind kind; (kind = tokens.kind(at)) != BREAK && kind != TokenKind.END; at++) {
            if (kind == EQUALS) {
                hasResult = true;
            } else if (hasResult && !kind.isArithmetic() && isLink(at)) {
                break;
            }
        }
        tokens.copy(tokens, from, kept, at - from);
        kept += at - from;
        return at;
    }

    /** As the comma does in {@code 3 x 8 = 24, + 6 = 30}. */
    private boolean carriesResultOn(int at) {
        if (!Literal.endsResult(tokens, kept - 1)) {
            return false;
        }
        int next = isLink(at + 1) ? at + 2 : at + 1;
        TokenKind sign = tokens.is(next, TokenKind.WORD) ? tokens.cue(next).symbol : tokens.kind(next);
        return sign != null && sign.isInfix() && tokens.kind(next + 1).isNumeral() && tokens.is(next + 2, EQUALS);
    }

    private boolean isLink(int at) {
        TokenKind kind = tokens.kind(at);
        return kind == TokenKind.COMMA
                || kind == TokenKind.PAUSE
                || tokens.cue(at) == Cue.ARROW
                || tokens.cue(at) == Cue.THEN;
    }

    /** A text that is nothing but a calculation starts with a sign, not with a bullet. */
    private boolean isSignedAnswer() {
        int end = calculationEnd(0);
        while (tokens.kind(end).endsSentence() && end < tokens.limit()) {
            end++;
        }
        return end == tokens.limit() && (tokens.is(0, TokenKind.MINUS) || tokens.is(0, TokenKind.PLUS));
    }

    private int calculationEnd(int from) {
        int end = from;
        while (tokens.kind(end).isArithmetic() && !tokens.is(end, EQUALS)) {
            end++;
        }
        return end;
    }

    private boolean runsOn(int lineEnd) {
        TokenKind last = tokens.kind(kept - 1);
        int first = lineEnd + 1;
        TokenKind next = tokens.kind(first);
        if (!last.endsOperand()) {
            boolean expectsOperand = last == OPEN
                    || last == EQUALS
                    || (last.isInfix() && tokens.kind(kept - 2).endsOperand());
            return expectsOperand && next.startsOperand() && tokens.detail(lineEnd) <= 1 && markerLength(first) == 0;
        }
        if (markerLength(first) == 0 && !(next.isInfix() && hasResult)) {
            return next == EQUALS || next == CLOSE || next.isInfix();
        }
        int end = calculationEnd(first);
        boolean endsLine = tokens.kind(end).endsSentence();
        boolean loneNumber =
                end == first + 2 && tokens.kind(first + 1).isNumeral() && (endsLine || tokens.is(end, EQUALS));
        boolean isSign = next.isInfix() && tokens.kind(first + 1).startsOperand();
        return isSign && !bulleted && (loneNumber || (endsLine && !hasResult && tokens.detail(lineEnd) <= 1));
    }

    /** Replaces a line's marker with one bullet, and returns where the line goes on. */
    private int openLine(int first) {
        int length = markerLength(first);
        bulleted = length > 0;
        hasResult = false;
        if (bulleted) {
            int number = length > 1 && tokens.is(first + length - 2, NUMBER) ? tokens.detail(first + length - 2) : 0;
            tokens.copy(tokens, first, kept, 1);
            tokens.set(kept++, BULLET, number);
        }
        return first + length;
    }

    /** How many tokens make the marker of a list here, as in {@code -}, {@code 1.}, {@code a)} or {@code (1)}; else 0. */
    private int markerLength(int first) {
        TokenKind kind = tokens.kind(first);
        if (kind == TokenKind.MINUS || kind == TokenKind.PLUS || kind == TokenKind.TIMES) {
            return tokens.isSpaced(first + 1) ? 1 : 0;
        }
        int name = kind == OPEN ? first + 1 : first;
        if (!tokens.isGlued(name + 1) || tokens.end(name) - tokens.start(name) > (tokens.is(name, NUMBER) ? 2 : 1)) {
            return 0;
        }
        TokenKind next = tokens.kind(name + 2);
        boolean hasItem = !next.endsSentence() && !next.isInfix() && next != EQUALS && next != CLOSE;
        boolean closed = tokens.is(name + 1, CLOSE)
                ? tokens.isSpaced(name + 2)
                : name == first && kind == NUMBER && ".、".indexOf(tokens.firstCharacter(name + 1)) >= 0;
        return closed && hasItem ? name + 2 - first : 0;
    }
}
