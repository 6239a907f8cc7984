package make24.grading.steps;

import java.util.List;
import java.util.Objects;
import make24.grading.judge.Equation;
import make24.grading.judge.Evaluation;
import make24.grading.judge.Side;
import make24.grading.judge.UnusedNumbers;
import make24.grading.text.Literal;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokens;
import make24.puzzle.Fraction;
import org.jspecify.annotations.Nullable;

/**
 * A calculation with the result that the writer gives it.
 *
 * @param result null if what follows the calculation has no value
 * @param equation the equation that holds the step
 */
record StatedStep(Side work, @Nullable Fraction result, Equation equation) {
    /** Adds the steps of an equation that has a result: none, one, or those of a chain such as {@code 5 - 2 = 3 * 9 = 27}. */
    static void addAll(Equation equation, List<StatedStep> steps) {
        Side[] sides = equation.sides();
        Side work = equation.answer();
        if (equation.isTooLong() || !work.isCalculation()) {
            return;
        }
        if (sides.length == 2 && work == sides[0] && sides[1].isLiteral()) {
            steps.add(new StatedStep(work, sides[1].literal(), equation));
        } else {
            addChain(equation, steps);
        }
    }

    private static void addChain(Equation equation, List<StatedStep> steps) {
        List<Side> sides = List.of(equation.sides());
        Side work = equation.answer();
        Fraction value = value(work);
        Fraction result = sides.get(0).literal();
        for (int i = sides.indexOf(work) + 1; i < sides.size(); i++) {
            Side side = sides.get(i);
            result = value(side);
            boolean isResult = side.isLiteral() && (i == sides.size() - 1 || !side.isCalculation());
            Fraction carried = isResult ? null : carried(work, value, side, result);
            if (carried != null) {
                steps.add(new StatedStep(work, carried, equation));
                work = side;
                value = result;
            } else if (!Objects.equals(value, result) || (side.isLiteral() && isRoundedNext(side))) {
                break;
            }
        }
        steps.add(new StatedStep(work, result, equation));
    }

    /** A side's value whatever the hand holds. In {@code 8 / 1/3} the spacing shows that 1/3 is one number. */
    private static @Nullable Fraction value(Side side) {
        Tokens tokens = side.tokens();
        UnusedNumbers hand = UnusedNumbers.of(side.puzzle());
        int divisor = side.to() - 3;
        if (divisor > side.from() && tokens.isSpaced(divisor) && tokens.isGlued(divisor + 1)) {
            Fraction fraction = new Side(side.puzzle(), tokens, divisor, side.to()).literal();
            if (fraction != null) {
                hand.add(fraction);
            }
        }
        return Evaluation.ofStep(side, hand).value();
    }

    /** As in {@code 8/3 ≈ 2.67}, where the exact result is the one that counts. */
    private static boolean isRoundedNext(Side side) {
        return side.tokens().is(side.to(), TokenKind.EQUALS)
                && "≈\\".indexOf(side.tokens().firstCharacter(side.to())) >= 0;
    }

    /** The result that the next side starts with, unless that side only restates the work. */
    private static @Nullable Fraction carried(
            Side work, @Nullable Fraction value, Side next, @Nullable Fraction nextValue) {
        Tokens tokens = next.tokens();
        int end = Literal.end(tokens, next.from());
        if (end == next.from() || !next.isCalculation()) {
            return null;
        }
        Fraction literal = Literal.value(tokens, next.from(), end);
        boolean isFraction = end < next.to() && literal != null && !literal.isWhole() && literal.equals(value);
        Fraction first = isFraction ? literal : Literal.numerator(tokens, next.from());
        boolean restates = Objects.equals(value, nextValue) && !(work.isSimple() && Objects.equals(first, value));
        return restates ? null : first;
    }

    /** Whether this step makes the same result of the same numbers, in any order. */
    boolean repeats(StatedStep other) {
        for (int i = work.from(); i < work.to(); i++) {
            if (work.tokens().kind(i).isNumeral() && !other.uses(work.tokens().value(i))) {
                return false;
            }
        }
        return Objects.equals(result, other.result);
    }

    /** Whether one of the step's numerals is this number. */
    boolean uses(@Nullable Fraction number) {
        for (int i = work.from(); i < work.to(); i++) {
            if (work.tokens().kind(i).isNumeral() && work.tokens().value(i).equals(number)) {
                return true;
            }
        }
        return false;
    }
}
