package make24.grading;

import static make24.grading.Verdict.CORRECT;
import static make24.grading.Verdict.NOT_ALLOWED;
import static make24.grading.Verdict.UNREADABLE;
import static make24.grading.Verdict.WRONG_NUMBERS;
import static make24.grading.Verdict.WRONG_VALUE;

import make24.grading.text.Literal;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokens;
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
    /** Whether this is one step of several, whose numbers may be earlier results. */
    private final boolean isStep;

    private final int start;
    private final Tokens tokens;
    private final int end;

    private int at;
    private int depth;

    private Verdict verdict = CORRECT;
    private @Nullable String reason;
    private boolean numbersFit = true;
    private final @Nullable Fraction value;

    private Evaluation(Puzzle puzzle, UnusedNumbers hand, Side side, boolean isStep) {
        this.puzzle = puzzle;
        this.hand = hand;
        this.isStep = isStep;
        this.tokens = side.tokens();
        this.start = side.from();
        this.at = side.from();
        this.end = side.to();
        Fraction sum = sum();
        if (at < end) {
            stop(peek() == TokenKind.CLOSE ? "a bracket is not opened" : "an operator is missing");
        }
        this.value = verdict == UNREADABLE ? null : sum;
    }

    static Evaluation ofExpression(Puzzle puzzle, Side side) {
        return new Evaluation(puzzle, new UnusedNumbers(puzzle), side, false);
    }

    /** Takes the step's numbers from the hand. */
    static Evaluation ofStep(Puzzle puzzle, UnusedNumbers hand, Side side) {
        return new Evaluation(puzzle, hand, side, true);
    }

    @Nullable
    Fraction value() {
        return value;
    }

    /** Whether every number was in the hand. */
    boolean numbersFit() {
        return numbersFit;
    }

    /** Whether the numbers are exactly those that a solution needs. */
    boolean isComplete() {
        return numbersFit && (hand.size() == 0 || !puzzle.rules().usesEveryNumber());
    }

    /** The gravest fault of the calculation itself, whatever it leaves unused and whatever its value. */
    Grade faults() {
        return new Grade(verdict, value, reason);
    }

    /** Judges the calculation as a whole answer. */
    Grade grade() {
        if (!isComplete() && wouldReport(WRONG_NUMBERS)) {
            fault(WRONG_NUMBERS, hand.first() + " is not used");
        }
        if (value != null && !value.equals(puzzle.exactTarget()) && wouldReport(WRONG_VALUE)) {
            fault(WRONG_VALUE, "the value is " + value + ", not " + puzzle.exactTarget());
        }
        return faults();
    }

    private @Nullable Fraction sum() {
        accept(TokenKind.PLUS);
        Fraction part = product();
        while (true) {
            if (accept(TokenKind.PLUS)) {
                part = step(part, Operator.PLUS, product());
            } else if (accept(TokenKind.MINUS)) {
                part = step(part, Operator.MINUS, product());
            } else {
                return part;
            }
        }
    }

    private @Nullable Fraction product() {
        Fraction part = factor();
        while (true) {
            TokenKind next = peek();
            if (accept(TokenKind.TIMES) || impliesTimes(next)) {
                part = step(part, Operator.TIMES, factor());
            } else if (accept(TokenKind.DIVIDE)) {
                part = step(part, Operator.DIVIDE, factor());
            } else if (next == TokenKind.FLOOR_DIVIDE
                    || next == TokenKind.REMAINDER
                    || next == TokenKind.NEXT_ARGUMENT) {
                part = forbidWithOperand();
            } else {
                return part;
            }
        }
    }

    /** As in {@code 4(1 + 5)}. Two numerals in a row are not a product, and {@code 2\frac{1}{2}} may be 5/2. */
    private boolean impliesTimes(TokenKind next) {
        return next == TokenKind.OPEN
                || next == TokenKind.ROOT
                || next == TokenKind.FUNCTION
                || ((next.isNumeral() || next == TokenKind.FRACTION) && tokens.kind(at - 1) == TokenKind.CLOSE);
    }

    private @Nullable Fraction factor() {
        if (depth == MAX_DEPTH) {
            return stop("the answer is nested more than " + MAX_DEPTH + " deep");
        }
        depth++;
        Fraction part = operand();
        while (peek() == TokenKind.FACTORIAL || peek() == TokenKind.SUPERSCRIPT) {
            part = forbid();
        }
        if (peek() == TokenKind.POWER) {
            part = forbidWithOperand();
        }
        depth--;
        return part;
    }

    private @Nullable Fraction operand() {
        Fraction fraction = hand.mayHaveFraction() ? takeFraction() : null;
        if (fraction != null) {
            return fraction;
        }
        return switch (peek()) {
            case NUMBER -> number(tokens.value(at++));
            case OPEN -> group();
            case MINUS -> negation();
            case FRACTION -> {
                at++;
                yield step(group(), Operator.DIVIDE, group());
            }
            case ODD_NUMBER, DECIMAL -> oddNumber();
            case ROOT, FUNCTION -> forbidWithOperand();
            default -> stop("a number is missing");
        };
    }

    /** Reads a quotient as one number if the hand has that fraction. A step that is nothing else divides. */
    private @Nullable Fraction takeFraction() {
        Side quotient = new Side(tokens, at, Math.min(Literal.bareEnd(tokens, at), end));
        Fraction fraction =
                isStep && new Side(tokens, start, end).isLiteral() ? null : hand.fractionSpelledBy(quotient);
        if (fraction == null) {
            return null;
        }
        at = quotient.to();
        return number(fraction);
    }

    /** Decimals spell the numbers of a puzzle with fractions, and the results of steps. */
    private Fraction oddNumber() {
        boolean decimal = peek() == TokenKind.DECIMAL;
        Fraction number = tokens.value(at++);
        if (decimal && !isStep && puzzle.isWhole()) {
            fault(NOT_ALLOWED, "decimals are not allowed");
        } else if (!decimal && !(isStep && hand.has(number))) {
            fault(WRONG_NUMBERS, "digits are joined into a number that is not given");
        } else {
            return number(number);
        }
        numbersFit = false;
        return number;
    }

    private @Nullable Fraction group() {
        if (peek() != TokenKind.OPEN) {
            return stop("a fraction lacks a part");
        }
        int shape = tokens.detail(at++);
        Fraction part = sum();
        if (peek() != TokenKind.CLOSE) {
            return stop(at == end ? "a bracket is not closed" : "an operator is missing");
        }
        return tokens.detail(at++) == shape ? part : stop("the brackets do not match");
    }

    /**
     * Among positive numbers a leading minus only reorders a subtraction. With a negative number or target it would
     * solve puzzles that the four operations cannot.
     */
    private @Nullable Fraction negation() {
        at++;
        if (puzzle.rules().lowestNumber() >= 0) {
            fault(NOT_ALLOWED, puzzle.rules() + " has no negative numbers");
        } else if (hand.wasDealtNegative() || puzzle.exactTarget().signum() < 0) {
            if (peek().isNumeral() && hand.wasDealt(tokens.value(at).negate())) {
                return number(tokens.value(at++).negate());
            }
            fault(NOT_ALLOWED, "in this puzzle a minus sign may only subtract, or be the sign of a given number");
        }
        require(Operator.MINUS);
        Fraction part = factor();
        return part == null ? null : part.negate();
    }

    private Fraction number(Fraction number) {
        if (!hand.take(number)) {
            numbersFit = false;
            if (wouldReport(WRONG_NUMBERS)) {
                String lack = isStep ? " is not left" : " is not given";
                fault(WRONG_NUMBERS, number + (hand.wasDealt(number) ? " is used too often" : lack));
            }
        }
        return number;
    }

    private void require(Operator operator) {
        if (!puzzle.operators().allows(operator) && wouldReport(NOT_ALLOWED)) {
            fault(NOT_ALLOWED, operator.symbol() + " is not among the operators " + puzzle.operators());
        }
    }

    private @Nullable Fraction step(@Nullable Fraction left, Operator operator, @Nullable Fraction right) {
        require(operator);
        if (left == null || right == null) {
            return null;
        }
        if (operator == Operator.DIVIDE && right.signum() == 0) {
            fault(WRONG_VALUE, "division by zero");
            return null;
        }
        Fraction part = operator.apply(left, right);
        if (!puzzle.rules().allows(part) && wouldReport(NOT_ALLOWED)) {
            String flaw =
                    !part.isWhole() ? "not whole" : puzzle.rules().allows(Fraction.ZERO) ? "negative" : "not positive";
            fault(NOT_ALLOWED, (isStep ? "it" : "a step") + " gives " + part + ", which is " + flaw);
        }
        return part;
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
        fault(UNREADABLE, peek() == TokenKind.FOREIGN ? Grade.notArithmetic(tokens.text(at, at + 1)) : problem);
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
