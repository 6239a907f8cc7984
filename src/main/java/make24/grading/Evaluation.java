package make24.grading;

import static make24.grading.Verdict.CORRECT;
import static make24.grading.Verdict.NOT_ALLOWED;
import static make24.grading.Verdict.UNREADABLE;
import static make24.grading.Verdict.WRONG_NUMBERS;
import static make24.grading.Verdict.WRONG_VALUE;

import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * Parses, evaluates and judges one expression in a single recursive descent. It reads on after a fault, because a
 * graver one may follow. A part has no value (null) if it divides by zero or uses a forbidden operation, and such an
 * operation is never computed.
 */
final class Evaluation {
    /** Twice the nesting that the largest puzzle needs, and far less than a thread's stack holds. */
    private static final int MAX_DEPTH = 2 * Puzzle.MAX_SIZE;

    private final Puzzle puzzle;
    private final UnusedNumbers hand;
    private final Tokens tokens;
    private final int end;

    private int at;
    private int depth;
    private boolean sawFunction;
    private Verdict verdict = CORRECT;
    private @Nullable String reason;

    Evaluation(Puzzle puzzle, Tokens tokens, int from, int to) {
        this.puzzle = puzzle;
        this.hand = new UnusedNumbers(puzzle);
        this.tokens = tokens;
        this.at = from;
        this.end = to;
    }

    Grade grade() {
        Fraction value = sum();
        if (at < end) {
            stop(peek() == TokenKind.CLOSE ? "a bracket is not opened" : "an operator is missing");
        }
        Integer unused = puzzle.rules().usesEveryNumber() ? hand.firstUnused() : null;
        if (unused != null && wouldReport(WRONG_NUMBERS)) {
            fault(WRONG_NUMBERS, unused + " is not used");
        }
        if (value != null && !value.is(puzzle.target()) && wouldReport(WRONG_VALUE)) {
            fault(WRONG_VALUE, "the value is " + value + ", not " + puzzle.target());
        }
        return new Grade(verdict, verdict == UNREADABLE ? null : value, reason);
    }

    private @Nullable Fraction sum() {
        accept(TokenKind.PLUS);
        Fraction value = product();
        while (true) {
            if (accept(TokenKind.PLUS)) {
                value = step(value, Operator.PLUS, product());
            } else if (accept(TokenKind.MINUS)) {
                value = step(value, Operator.MINUS, product());
            } else {
                return value;
            }
        }
    }

    private @Nullable Fraction product() {
        Fraction value = factor();
        while (true) {
            TokenKind next = peek();
            if (accept(TokenKind.TIMES) || impliesTimes(next)) {
                value = step(value, Operator.TIMES, factor());
            } else if (accept(TokenKind.DIVIDE)) {
                value = step(value, Operator.DIVIDE, factor());
            } else if (next == TokenKind.FLOOR_DIVIDE
                    || next == TokenKind.REMAINDER
                    || (next == TokenKind.COMMA && sawFunction)) {
                value = forbidWithOperand();
            } else {
                return value;
            }
        }
    }

    /** As in {@code 4(1 + 5)}. Two numerals in a row are not a product, and {@code 2\frac{1}{2}} may be 5/2. */
    private boolean impliesTimes(TokenKind next) {
        return next == TokenKind.OPEN
                || next == TokenKind.ROOT
                || ((next.isNumeral() || next == TokenKind.FRACTION) && tokens.kind(at - 1) == TokenKind.CLOSE);
    }

    private @Nullable Fraction factor() {
        if (depth == MAX_DEPTH) {
            return stop("the answer is nested more than " + MAX_DEPTH + " deep");
        }
        depth++;
        Fraction value = operand();
        while (peek() == TokenKind.FACTORIAL || peek() == TokenKind.SUPERSCRIPT) {
            value = forbid();
        }
        if (peek() == TokenKind.POWER || peek() == TokenKind.STARS) {
            value = forbidWithOperand();
        }
        depth--;
        return value;
    }

    private @Nullable Fraction operand() {
        return switch (peek()) {
            case NUMBER -> number(tokens.detail(at++));
            case OPEN -> group();
            case MINUS -> negation();
            case FRACTION -> {
                at++;
                yield step(group(), Operator.DIVIDE, group());
            }
            case ODD_NUMBER -> {
                fault(WRONG_NUMBERS, "digits are joined into a number that is not given");
                yield tokens.oddValue(at++);
            }
            case DECIMAL -> forbid();
            case ROOT, FUNCTION -> {
                sawFunction = true;
                yield forbidWithOperand();
            }
            default -> stop("a number is missing");
        };
    }

    private @Nullable Fraction group() {
        if (peek() != TokenKind.OPEN) {
            return stop("a fraction lacks a part");
        }
        int shape = tokens.detail(at++);
        Fraction value = sum();
        if (peek() != TokenKind.CLOSE) {
            return stop(at == end ? "a bracket is not closed" : "an operator is missing");
        }
        return tokens.detail(at++) == shape ? value : stop("the brackets do not match");
    }

    /**
     * Among positive numbers a leading minus only reorders a subtraction. With a negative number or target it would
     * solve puzzles that the four operations cannot.
     */
    private @Nullable Fraction negation() {
        at++;
        if (puzzle.rules().lowestNumber() >= 0) {
            fault(NOT_ALLOWED, puzzle.rules() + " has no negative numbers");
        } else if (puzzle.hasNegative()) {
            if (peek() == TokenKind.NUMBER && hand.wasDealt(-tokens.detail(at))) {
                return number(-tokens.detail(at++));
            }
            fault(NOT_ALLOWED, "in this puzzle a minus sign may only subtract, or be the sign of a given number");
        }
        Fraction value = factor();
        return value == null ? null : value.negate();
    }

    private Fraction number(int number) {
        if (!hand.take(number) && wouldReport(WRONG_NUMBERS)) {
            fault(WRONG_NUMBERS, number + (hand.wasDealt(number) ? " is used too often" : " is not given"));
        }
        return Fraction.of(number);
    }

    private @Nullable Fraction step(@Nullable Fraction left, Operator operator, @Nullable Fraction right) {
        if (left == null || right == null) {
            return null;
        }
        if (operator == Operator.DIVIDE && right.signum() == 0) {
            fault(WRONG_VALUE, "division by zero");
            return null;
        }
        Fraction value = operator.apply(left, right);
        if (!puzzle.rules().allows(value) && wouldReport(NOT_ALLOWED)) {
            fault(NOT_ALLOWED, "a step gives " + value + ", which is not " + (value.isWhole() ? "positive" : "whole"));
        }
        return value;
    }

    private @Nullable Fraction forbid() {
        String objection = tokens.kind(at++).objection;
        if (objection != null) {
            fault(NOT_ALLOWED, objection);
        }
        return null;
    }

    private @Nullable Fraction forbidWithOperand() {
        forbid();
        factor();
        return null;
    }

    /** Skips the remaining tokens, which unwinds the descent at less cost than an exception. */
    private @Nullable Fraction stop(String problem) {
        fault(UNREADABLE, problem);
        at = end;
        return null;
    }

    private void fault(Verdict found, String why) {
        if (wouldReport(found)) {
            verdict = found;
            reason = why;
        }
    }

    private boolean wouldReport(Verdict found) {
        return found.compareTo(verdict) < 0;
    }

    private TokenKind peek() {
        return at < end ? tokens.kind(at) : TokenKind.END;
    }

    private boolean accept(TokenKind kind) {
        boolean found = peek() == kind;
        if (found) {
            at++;
        }
        return found;
    }
}
