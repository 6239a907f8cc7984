package make24.grading;

import make24.grading.text.Literal;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokens;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/** The tokens on one side of an equals sign, from {@code from} up to {@code to}. */
record Side(Tokens tokens, int from, int to) {
    int numerals() {
        int count = 0;
        for (int i = from; i < to; i++) {
            count += tokens.kind(i).isNumeral() ? 1 : 0;
        }
        return count;
    }

    /** Whether an operator joins two numerals. A quotient such as {@code 8/3} is both this and a literal. */
    boolean isCalculation() {
        int numerals = numerals();
        for (int i = from + 1; i < to; i++) {
            if (tokens.kind(i).isNumeral() && tokens.kind(i - 1).isNumeral()) {
                return false;
            }
        }
        return numerals >= 2;
    }

    boolean isLiteral() {
        return to == from + 1 ? tokens.kind(from).isNumeral() : from < to && Literal.end(tokens, from) == to;
    }

    /** Whether this could be a single operation, if its quotients are numbers. */
    boolean isSimple() {
        int operator = Literal.end(tokens, from);
        return numerals() <= 2 || (tokens.kind(operator).isInfix() && Literal.end(tokens, operator + 1) == to);
    }

    /** The number that this side spells, if it is one. */
    @Nullable
    Fraction literal() {
        return isLiteral() ? Literal.value(tokens, from, to) : null;
    }

    /** Evaluates this side with the puzzle's own numbers. */
    Evaluation evaluate(Puzzle puzzle) {
        return Evaluation.ofExpression(puzzle, this);
    }

    boolean has(TokenKind kind) {
        for (int i = from; i < to; i++) {
            if (tokens.is(i, kind)) {
                return true;
            }
        }
        return false;
    }

    /** Whether this has an operation that no puzzle allows. */
    boolean isForbidden() {
        for (int i = from; i < to; i++) {
            if (tokens.kind(i).objection != null) {
                return true;
            }
        }
        return false;
    }

    /** The tokens in a form that is equal where only notation differs. */
    String spelling() {
        StringBuilder spelling = new StringBuilder();
        for (int i = from; i < to; i++) {
            spelling.append(tokens.kind(i)).append(tokens.is(i, TokenKind.NUMBER) ? tokens.detail(i) : 0);
        }
        return spelling.toString();
    }
}
