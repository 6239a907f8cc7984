package make24.grading.judge;

import static make24.grading.judge.Fault.NOT_ALLOWED;
import static make24.grading.judge.Fault.UNREADABLE;
import static make24.grading.judge.Fault.WRONG_NUMBERS;
import static make24.grading.judge.Fault.WRONG_VALUE;

import make24.grading.text.Literal;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokens;
import make24.puzzle.Allowance;
import make24.puzzle.Classroom;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.Powers;
import make24.puzzle.Puzzle;
import make24.puzzle.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Parses, evaluates and judges one expression in a single recursive descent. It reads on after a fault, because a
 * graver one may follow. A part has no value (null) if it divides by zero, is too large, or uses a forbidden operation,
 * which is never computed.
 */
public final class Evaluation {
    /** Twice the nesting that the largest puzzle needs, and far less than a thread's stack holds. */
    private static final int MAX_DEPTH = 2 * Puzzle.MAX_SIZE;

    private final Puzzle puzzle;
    private final Classroom classroom;
    private final UnusedNumbers hand;
    /** Whether this is one step of several, whose numbers may be earlier results. */
    private final boolean isStep;

    private final int start;
    private final Tokens tokens;
    private final int end;

    private int at;
    private int depth;

    private final Faults faults = new Faults();
    private boolean numbersFit = true;
    private final @Nullable Fraction value;

    private Evaluation(Side side, UnusedNumbers hand, boolean isStep) {
        this.puzzle = side.puzzle();
        this.classroom = puzzle.classroom();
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
        this.value = faults.gravest() == UNREADABLE ? null : sum;
    }

    static Evaluation ofExpression(Side side) {
        return new Evaluation(side, UnusedNumbers.of(side.puzzle()), false);
    }

    /** Takes the step's numbers from the hand. */
    public static Evaluation ofStep(Side side, UnusedNumbers hand) {
        return new Evaluation(side, hand, true);
    }

    public @Nullable Fraction value() {
        return value;
    }

    public Fault fault() {
        return faults.gravest();
    }

    /** Whether the value is missing only because it was not computed. */
    boolean isTooLarge() {
        return value == null && faults.hasGivenUp();
    }

    /** Whether every number was in the hand. */
    public boolean numbersFit() {
        return numbersFit;
    }

    /** Whether the numbers are exactly those that a solution needs. */
    boolean isComplete() {
        return numbersFit && (hand.size() == 0 || !puzzle.rules().usesEveryNumber());
    }

    /** The gravest fault of the calculation itself, whatever it leaves unused and whatever its value. */
    public Judgement faults() {
        return faults.with(value);
    }

    /** Judges the calculation as a whole answer. */
    Judgement judge() {
        if (!isComplete() && faults.wouldKeep(WRONG_NUMBERS)) {
            faults.add(WRONG_NUMBERS, hand.first() + " is not used");
        }
        if (value != null && !value.equals(puzzle.exactTarget()) && faults.wouldKeep(WRONG_VALUE)) {
            faults.add(WRONG_VALUE, "the value is " + value + ", not " + puzzle.exactTarget());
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
                || next == TokenKind.HIGHER_ROOT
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
            if (peek() == TokenKind.FACTORIAL) {
                part = factorial(part);
            } else {
                part = classroom.allows(Allowance.POWERS) ? power(part, numeral()) : forbid();
            }
        }
        if (peek() == TokenKind.POWER) {
            part = classroom.allows(Allowance.POWERS) && accept(TokenKind.POWER)
                    ? power(part, factor())
                    : forbidWithOperand();
        }
        depth--;
        return part;
    }

    private @Nullable Fraction factorial(@Nullable Fraction operand) {
        int first = at++;
        while (peek() == TokenKind.FACTORIAL && tokens.isGlued(at)) {
            at++;
        }
        if (at - first > 2) {
            faults.add(NOT_ALLOWED, "three factorial signs in a row are not allowed; use brackets");
            return null;
        }
        return at - first == 1
                ? unary(UnaryOperator.FACTORIAL, operand, "factorials")
                : unary(UnaryOperator.DOUBLE_FACTORIAL, operand, "double factorials");
    }

    /** A root sign binds most tightly, so {@code √9!} is 6. */
    private @Nullable Fraction root() {
        int signs = 0;
        while (accept(TokenKind.ROOT)) {
            signs++;
        }
        Fraction part = operand();
        for (; signs > 0; signs--) {
            part = unary(UnaryOperator.ROOT, part, "roots");
        }
        return part;
    }

    private @Nullable Fraction unary(UnaryOperator operator, @Nullable Fraction operand, String name) {
        if (!classroom.allows(operator.allowance())) {
            faults.add(NOT_ALLOWED, name + " are not allowed");
            return null;
        }
        return operand == null ? null : faults.attempt(() -> operator.apply(operand));
    }

    private @Nullable Fraction power(@Nullable Fraction base, @Nullable Fraction exponent) {
        return base == null || exponent == null ? null : faults.attempt(() -> Powers.power(base, exponent));
    }

    private @Nullable Fraction operand() {
        Fraction fraction = hand.mayHaveFraction() ? takeFraction() : null;
        if (fraction != null) {
            return fraction;
        }
        return switch (peek()) {
            case NUMBER, ODD_NUMBER, DECIMAL -> numeral();
            case OPEN -> group();
            case MINUS -> negation();
            case FRACTION -> {
                at++;
                yield step(group(), Operator.DIVIDE, group());
            }
            case ROOT -> root();
            case HIGHER_ROOT, FUNCTION -> forbidWithOperand();
            default -> stop("a number is missing");
        };
    }

    /** Reads a quotient as one number if the hand has that fraction. A step that is nothing else divides. */
    private @Nullable Fraction takeFraction() {
        Side quotient = new Side(puzzle, tokens, at, Math.min(Literal.bareEnd(tokens, at), end));
        boolean divides = (isStep && Literal.end(tokens, start) == end) || bindsTightly(quotient.to());
        Fraction fraction = divides ? null : quotient.fractionIn(hand);
        if (fraction == null) {
            return null;
        }
        at = quotient.to();
        return number(fraction);
    }

    /** Whether this token applies to the numeral before it, ahead of a minus or a division sign. */
    private boolean bindsTightly(int token) {
        return tokens.is(token, TokenKind.POWER)
                || tokens.is(token, TokenKind.SUPERSCRIPT)
                || tokens.is(token, TokenKind.FACTORIAL);
    }

    private Fraction numeral() {
        if (hand instanceof ClassroomNumbers played) {
            return writtenNumber(played);
        }
        return peek() == TokenKind.NUMBER ? number(tokens.value(at++)) : oddNumber();
    }

    /** In a classroom game the digits decide which numbers a numeral spends. */
    private Fraction writtenNumber(ClassroomNumbers played) {
        String digits = tokens.digits(at);
        Fraction number = tokens.value(at);
        if (!played.take(digits, number)) {
            numbersFit = false;
            if (peek() == TokenKind.DECIMAL && !isStep && !classroom.allows(Allowance.DECIMALS)) {
                faults.add(NOT_ALLOWED, "decimals are not allowed");
            } else if (faults.wouldKeep(WRONG_NUMBERS)) {
                faults.add(WRONG_NUMBERS, digits + played.lack(digits, isStep));
            }
        }
        at++;
        return number;
    }

    /** Decimals spell the numbers of a puzzle with fractions, and the results of steps. */
    private Fraction oddNumber() {
        boolean decimal = peek() == TokenKind.DECIMAL;
        Fraction number = tokens.value(at++);
        if (decimal && !isStep && puzzle.isWhole()) {
            faults.add(NOT_ALLOWED, "decimals are not allowed");
        } else if (!decimal && !(isStep && hand.has(number))) {
            faults.add(WRONG_NUMBERS, "digits are joined into a number that is not given");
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
        if (hand instanceof ClassroomNumbers played) {
            if (peek().isNumeral()
                    && !bindsTightly(at + 1)
                    && played.takeNegative(tokens.digits(at), tokens.value(at))) {
                return tokens.value(at++).negate();
            }
            return unary(UnaryOperator.NEGATION, factor(), "minus signs that do not subtract");
        }
        if (puzzle.rules().lowestNumber() >= 0) {
            faults.add(NOT_ALLOWED, puzzle.rules() + " has no negative numbers");
        } else if (hand.wasDealtNegative() || puzzle.exactTarget().signum() < 0) {
            if (peek().isNumeral() && hand.wasDealt(tokens.value(at).negate())) {
                return number(tokens.value(at++).negate());
            }
            faults.add(NOT_ALLOWED, "in this puzzle a minus sign may only subtract, or be the sign of a given number");
        }
        require(Operator.MINUS);
        Fraction part = factor();
        return part == null ? null : part.negate();
    }

    private Fraction number(Fraction number) {
        if (!hand.take(number)) {
            numbersFit = false;
            if (faults.wouldKeep(WRONG_NUMBERS)) {
                String lack = isStep ? " is not left" : " is not given";
                faults.add(WRONG_NUMBERS, number + (hand.wasDealt(number) ? " is used too often" : lack));
            }
        }
        return number;
    }

    private void require(Operator operator) {
        if (!puzzle.operators().allows(operator) && faults.wouldKeep(NOT_ALLOWED)) {
            faults.add(NOT_ALLOWED, operator.symbol() + " is not among the operators " + puzzle.operators());
        }
    }

    private @Nullable Fraction step(@Nullable Fraction left, Operator operator, @Nullable Fraction right) {
        require(operator);
        if (left == null || right == null) {
            return null;
        }
        if (operator == Operator.DIVIDE && right.signum() == 0) {
            faults.add(WRONG_VALUE, "division by zero");
            return null;
        }
        Fraction part = operator.apply(left, right);
        if (!puzzle.rules().allows(part) && faults.wouldKeep(NOT_ALLOWED)) {
            String flaw =
                    !part.isWhole() ? "not whole" : puzzle.rules().allows(Fraction.ZERO) ? "negative" : "not positive";
            faults.add(NOT_ALLOWED, (isStep ? "it" : "a step") + " gives " + part + ", which is " + flaw);
        }
        return part;
    }

    private @Nullable Fraction forbid() {
        String objection = tokens.kind(at++).objection;
        if (objection != null) {
            faults.add(NOT_ALLOWED, objection);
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
        faults.add(
                UNREADABLE, peek() == TokenKind.FOREIGN ? Judgement.notArithmetic(tokens.text(at, at + 1)) : problem);
        at = end;
        return null;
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
