package make24.grading;

import make24.grading.text.Cue;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokens;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;

/** Tells when the words after a calculation do more arithmetic to it, or compare it with a number. */
final class Extensions {
    private final Tokens tokens;
    private final Prose prose;
    private final Fraction target;

    Extensions(Puzzle puzzle, Tokens tokens) {
        this.tokens = tokens;
        this.prose = new Prose(puzzle, tokens);
        this.target = puzzle.exactTarget();
    }

    /** Whether the words from a calculation's end up to the limit extend it. */
    boolean extend(int end, int limit) {
        int next = end;
        while (next < limit && (tokens.kind(next).endsClause() || tokens.cue(next) == Cue.IS)) {
            next++;
        }
        return tokens.cue(next) == Cue.EXTENDS
                || ordersOperation(next, limit)
                || hasOperator(end, Math.min(prose.skipFillers(next), limit))
                || goesPastTarget(end, limit);
    }

    /** As in "then add 3" or "and double it". A new sentence with two operands, "Now add 3 and 5", opens a breakdown. */
    private boolean ordersOperation(int first, int limit) {
        int verb = first;
        while (tokens.cue(verb) == Cue.THEN || tokens.hasWord(verb, "and ") || tokens.is(verb, TokenKind.COMMA)) {
            verb++;
        }
        if (verb == first) {
            return false;
        }
        verb = prose.skipFillers(verb);
        TokenKind symbol = tokens.cue(verb).symbol;
        if (verb >= limit || (tokens.cue(verb) != Cue.OPERATES && (symbol == null || !symbol.isInfix()))) {
            return false;
        }
        int operands = 0;
        int end = prose.clauseEnd(verb, limit);
        for (int i = verb + 1; i < end && tokens.cue(i) != Cue.YIELDS && !tokens.is(i, TokenKind.EQUALS); i++) {
            operands += tokens.kind(i).isNumeral() && !prose.isTarget(i) ? 1 : 0;
        }
        return operands < 2 || !tokens.kind(first - 1).endsSentence();
    }

    private boolean hasOperator(int end, int next) {
        Cue cue = tokens.cue(next);
        if (cue == Cue.INSTEAD) {
            return prose.isTarget(prose.skipFillers(next + 1));
        }
        boolean numberFollows =
                tokens.kind(next + 1).isNumeral() && !tokens.kind(next + 2).isArithmetic();
        boolean operator = cue.symbol != null
                ? cue.symbol.isInfix()
                : tokens.kind(next).isInfix() && !tokens.is(next - 1, TokenKind.BREAK);
        return (operator || cue == Cue.UNLIKE) && (numberFollows || next == end);
    }

    /** Whether the last step of the working makes something else of the target, as in {@code 24 + 1 = 25}. */
    private boolean goesPastTarget(int end, int limit) {
        int equals = limit - 1;
        while (equals >= end && !tokens.is(equals, TokenKind.EQUALS)) {
            equals--;
        }
        int operand = equals - 3;
        return operand >= end
                && !tokens.kind(operand - 1).isInfix()
                && tokens.is(operand, TokenKind.NUMBER)
                && tokens.kind(operand + 1).isInfix()
                && tokens.value(operand).equals(target)
                && !prose.isTarget(equals + 1);
    }
}
