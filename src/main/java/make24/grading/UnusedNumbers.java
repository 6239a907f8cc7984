package make24.grading;

import java.util.Arrays;
import java.util.List;
import make24.grading.text.Literal;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokens;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/** The numbers that an answer may still use: at first the puzzle's, later also the results of its steps. */
final class UnusedNumbers {
    /** The numbers that are left come first, in order, and then those that were taken. */
    private Fraction[] numbers;

    private int left;
    private int dealt;
    /** False while no number can be a fraction. */
    private boolean mayHaveFraction;

    UnusedNumbers(Puzzle puzzle) {
        numbers = new Fraction[puzzle.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = puzzle.exactNumber(i);
        }
        left = dealt = numbers.length;
        mayHaveFraction = !puzzle.isWhole();
    }

    private UnusedNumbers(UnusedNumbers other) {
        numbers = Arrays.copyOf(other.numbers, other.left);
        left = dealt = other.left;
        mayHaveFraction = other.mayHaveFraction;
    }

    /** A hand of the numbers that are left. */
    UnusedNumbers copy() {
        return new UnusedNumbers(this);
    }

    /** Crosses off one copy of the number, if one is left. */
    boolean take(Fraction number) {
        int at = indexOf(number, left);
        if (at < 0) {
            return false;
        }
        for (left--; at < left; at++) {
            numbers[at] = numbers[at + 1];
        }
        numbers[left] = number;
        return true;
    }

    /** Adds a step's result, and forgets what was taken. */
    void add(Fraction result) {
        numbers = Arrays.copyOf(numbers, left + 1);
        numbers[left++] = result;
        mayHaveFraction |= !result.isWhole();
        dealt = left;
    }

    boolean has(Fraction number) {
        return indexOf(number, left) >= 0;
    }

    /** Whether the hand had the number, taken or not. */
    boolean wasDealt(Fraction number) {
        return indexOf(number, dealt) >= 0;
    }

    boolean wasDealtNegative() {
        for (int i = 0; i < dealt; i++) {
            if (numbers[i].signum() < 0) {
                return true;
            }
        }
        return false;
    }

    boolean mayHaveFraction() {
        return mayHaveFraction;
    }

    /**
     * The fraction that is left and that a quotient stands for, if any. Where the quotient's parts are left as well,
     * the reading matters only after a division sign, and there the usual order of operations decides.
     */
    @Nullable
    Fraction fractionSpelledBy(Side quotient) {
        Fraction fraction = quotient.isCalculation() ? quotient.literal() : null;
        if (fraction == null || fraction.isWhole() || !has(fraction)) {
            return null;
        }
        Tokens tokens = quotient.tokens();
        int from = quotient.from();
        int to = quotient.to();
        Fraction denominator = Literal.denominator(tokens, from, to);
        boolean hasParts = has(Literal.numerator(tokens, from)) && has(denominator);
        boolean tight = tokens.isGlued(to - 1) && tokens.isGlued(to - 2);
        boolean followsDivision = tokens.is(from - 1, TokenKind.DIVIDE) && tokens.is(to - 2, TokenKind.DIVIDE);
        if (followsDivision && !(tight && tokens.isSpaced(from))) {
            return tight && !hasParts ? fraction : null;
        }
        boolean reduced = denominator.isWhole() && denominator.numerator().equals(fraction.denominator());
        return reduced || !hasParts ? fraction : null;
    }

    int size() {
        return left;
    }

    Fraction first() {
        return numbers[0];
    }

    List<Fraction> numbers() {
        return List.of(Arrays.copyOf(numbers, left));
    }

    private int indexOf(Fraction number, int to) {
        for (int i = 0; i < to; i++) {
            if (numbers[i].equals(number)) {
                return i;
            }
        }
        return -1;
    }
}
