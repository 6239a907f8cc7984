package make24.grading.text;

import static make24.grading.text.TokenKind.CLOSE;
import static make24.grading.text.TokenKind.DIVIDE;
import static make24.grading.text.TokenKind.MINUS;
import static make24.grading.text.TokenKind.OPEN;

import make24.puzzle.Fraction;
import org.jspecify.annotations.Nullable;

/** Tokens that may spell one number: {@code 24}, {@code -0.25}, {@code 8/3} or {@code \frac{8}{3}}, perhaps in brackets. */
public final class Literal {
    private Literal() {}

    /** Where the longest such number ends that starts here; at its start if there is none. */
    public static int end(Tokens tokens, int start) {
        return tokens.is(start, OPEN) ? bracketedEnd(tokens, start) : bareEnd(tokens, start);
    }

    private static int bracketedEnd(Tokens tokens, int start) {
        int end = bareEnd(tokens, start + 1);
        return end > start + 1 && tokens.is(end, CLOSE) ? end + 1 : start;
    }

    /** As {@link #end}, without brackets. */
    public static int bareEnd(Tokens tokens, int start) {
        int at = tokens.is(start, MINUS) ? start + 1 : start;
        if (tokens.kind(at).isNumeral()) {
            return tokens.is(at + 1, DIVIDE) && tokens.kind(at + 2).isNumeral() ? at + 3 : at + 1;
        }
        if (!tokens.is(at, TokenKind.FRACTION)) {
            return start;
        }
        int numerator = tokens.is(at + 2, MINUS) ? at + 3 : at + 2;
        boolean plain = tokens.kind(numerator).isNumeral()
                && tokens.is(numerator + 1, CLOSE)
                && tokens.is(numerator + 2, OPEN)
                && tokens.kind(numerator + 3).isNumeral()
                && tokens.is(numerator + 4, CLOSE);
        return plain ? numerator + 5 : start;
    }

    /** The number that these tokens spell; null if it has a zero denominator. */
    public static @Nullable Fraction value(Tokens tokens, int from, int to) {
        Fraction denominator = denominator(tokens, from, to);
        return denominator.signum() == 0 ? null : numerator(tokens, from).dividedBy(denominator);
    }

    /** The first numeral, with its sign. */
    public static Fraction numerator(Tokens tokens, int from) {
        boolean negative = false;
        int at = from;
        for (; !tokens.kind(at).isNumeral(); at++) {
            negative ^= tokens.is(at, MINUS);
        }
        return negative ? tokens.value(at).negate() : tokens.value(at);
    }

    /** The second numeral, or else 1. */
    public static Fraction denominator(Tokens tokens, int from, int to) {
        int seen = 0;
        for (int at = from; at < to; at++) {
            if (tokens.kind(at).isNumeral() && ++seen == 2) {
                return tokens.value(at);
            }
        }
        return Fraction.ONE;
    }

    /** Whether this token is a numeral that follows an equals sign, with or without a minus. */
    public static boolean endsResult(Tokens tokens, int last) {
        return tokens.kind(last).isNumeral()
                && tokens.is(tokens.is(last - 1, MINUS) ? last - 2 : last - 1, TokenKind.EQUALS);
    }
}
