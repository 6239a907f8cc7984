package make24.solver.large;

import java.util.Objects;
import java.util.Random;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import make24.solver.shared.Effort;
import org.jspecify.annotations.Nullable;

/**
 * Random moves that bring a {@link Sketch} nearer to being finished. They keep to the puzzle's operators, and make no
 * fraction or negative value out of values that have none. The seed is fixed, so that results repeat.
 */
final class Moves {
    /** The most of the pool that one move takes. */
    static final int MOST_TAKEN = 4;

    private static final int MOST_DIVISORS_TRIED = 128;
    private static final int PLAIN_TRIES = 8;
    private static final int EFFORT_PER_WHOLE_STEP = 15;
    private static final int EFFORT_PER_BIT_OF_DENOMINATOR = 20;
    private static final Operator[] OPERATORS = Operator.values();

    private final Operators operators;
    private final boolean whole;
    private final Effort effort;
    private final long effortPerStep;
    private final Random random = new Random(24);

    Moves(Puzzle puzzle, Effort effort) {
        this.operators = puzzle.operators();
        this.whole = puzzle.isWhole();
        this.effort = effort;
        int bits = puzzle.exactTarget().denominator().bitLength();
        for (int i = 0; i < puzzle.size() && !whole; i++) {
            bits = Math.max(bits, puzzle.exactNumber(i).denominator().bitLength());
        }
        this.effortPerStep = EFFORT_PER_WHOLE_STEP + (whole ? 0 : (long) EFFORT_PER_BIT_OF_DENOMINATOR * bits);
    }

    /** A random number from 0 to just below the bound. */
    int below(int bound) {
        return random.nextInt(bound);
    }

    /**
     * Peels divisors off until the pool's total outweighs the need so many times, or only so many are left.
     *
     * @param choices of how many divisors that fit to take the one that uses up least
     */
    Sketch shrinkNeed(Sketch start, double outweighing, int fewest, int choices) {
        Sketch sketch = start;
        while (sketch.size() > fewest && !sketch.outweighsNeed(outweighing)) {
            Sketch smaller = peelDivisor(sketch, choices);
            if (smaller == null) {
                break;
            }
            sketch = smaller;
        }
        return sketch;
    }

    /** Writes the need as {@code rest * divisor}, plus or minus one of the pool if that is what it takes. */
    private @Nullable Sketch peelDivisor(Sketch sketch, int choices) {
        if (!operators.allows(Operator.TIMES) || sketch.size() <= MOST_TAKEN) {
            return null;
        }
        Sketch best = null;
        for (int tried = 0, found = 0; tried < MOST_DIVISORS_TRIED && found < choices; tried++) {
            effort.spend(effortPerStep * (5 + sketch.size() / 2));
            Sketch trial = new Sketch(sketch);
            if (tried >= PLAIN_TRIES && trial.size() > 2 * MOST_TAKEN && below(2) == 0) {
                // Among many equal or even numbers, only a quotient such as (7 + 7) / 7 will do as the remainder.
                trial.put(takeOperand(trial, 2 + below(MOST_TAKEN - 1)));
            }
            // Short divisors first: they leave more of the pool.
            Expression divisor = takeOperand(trial, 1 + below(Math.min(1 + tried / 2, MOST_TAKEN - 1)));
            if (Sketch.magnitude(divisor.value()) > 1 && peelRemainder(trial, divisor.value())) {
                trial.peel(Operator.TIMES, divisor);
                best = best == null || trial.slack() > best.slack() ? trial : best;
                found++;
            }
        }
        return best;
    }

    private boolean peelRemainder(Sketch sketch, Fraction divisor) {
        Fraction need = sketch.need();
        if (need.isMultipleOf(divisor)) {
            return true;
        }
        for (int place = 0; place < sketch.size(); place++) {
            Fraction lowered = need.minus(sketch.value(place));
            if (lowered.signum() * need.signum() >= 0 && lowered.isMultipleOf(divisor)) {
                sketch.peel(Operator.PLUS, sketch.take(place));
                return true;
            }
            if (operators.allows(Operator.MINUS)
                    && need.plus(sketch.value(place)).isMultipleOf(divisor)) {
                sketch.peel(Operator.MINUS, sketch.take(place));
                return true;
            }
        }
        return false;
    }

    /** A sketch whose sum has to make something else, with another parity or other luck. Minus is allowed. */
    Sketch vary(Sketch original) {
        effort.spend(effortPerStep * original.size());
        Sketch sketch = new Sketch(original);
        Operator operator = OPERATORS[below(OPERATORS.length)];
        if (operator == Operator.TIMES) {
            return Objects.requireNonNullElse(peelDivisor(sketch, 1), sketch);
        }
        Expression operand = takeOperand(sketch, 1 + below(MOST_TAKEN - 1));
        if (operator == Operator.DIVIDE
                && operators.allows(operator)
                && operand.value().signum() != 0) {
            sketch.peel(Operator.DIVIDE, operand);
        } else if (operator == Operator.MINUS && operators.allows(Operator.TIMES)) {
            sketch.peel(Operator.MINUS, Expression.of(operand, Operator.TIMES, takeOperand(sketch, 1)));
        } else {
            sketch.put(operand);
        }
        return sketch;
    }

    /** Takes some of the pool at random, as one expression. Often they are neighbours, which differ little. */
    private Expression takeOperand(Sketch sketch, int count) {
        int place = below(sketch.size());
        Expression operand = sketch.take(place);
        for (int taken = 1; taken < count; taken++) {
            boolean neighbour = taken == 1 && below(2) == 0;
            Expression other = sketch.take(neighbour ? Math.max(0, place - 1) : below(sketch.size()));
            boolean descending = operand.value().compareTo(other.value()) >= 0;
            Expression left = descending ? operand : other;
            Expression right = descending ? other : operand;
            operand = Expression.of(left, operatorFor(left.value(), right.value(), taken == count - 1), right);
        }
        return operand;
    }

    /** Exact quotients are rare and small, so they are favoured. A product that ends an operand adds nothing new. */
    private Operator operatorFor(Fraction left, Fraction right, boolean last) {
        if (last && isAllowed(left, Operator.DIVIDE, right) && below(4) > 0) {
            return Operator.DIVIDE;
        }
        if (!last && operators.allows(Operator.TIMES) && below(4) == 0) {
            return Operator.TIMES;
        }
        return operators.allows(Operator.MINUS) && !left.equals(right) && below(3) > 0 ? Operator.MINUS : Operator.PLUS;
    }

    /** Sets the two largest values against each other, the need among them: Karmarkar and Karp's differencing. */
    void cancelLargest(Sketch sketch) {
        effort.spend(effortPerStep + sketch.size());
        int last = sketch.size() - 1;
        if (Sketch.isLarger(sketch.need(), sketch.value(last))) {
            boolean alike = sketch.need().signum() == sketch.value(last).signum();
            sketch.peel(alike ? Operator.PLUS : Operator.MINUS, sketch.take(last));
        } else {
            boolean alike =
                    sketch.value(last).signum() == sketch.value(last - 1).signum();
            sketch.fold(last, alike ? Operator.MINUS : Operator.PLUS, last - 1);
        }
    }

    /** Of so many random folds, makes the one that brings the pool nearest to values of so many bits. */
    void foldTowards(Sketch sketch, int idealBits, int candidates) {
        effort.spend(2 * effortPerStep * candidates + sketch.size());
        int bestLeft = sketch.size() - 1;
        int bestRight = bestLeft - 1;
        Operator best = Operator.PLUS;
        double bestGain = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < candidates; i++) {
            int left = 1 + below(sketch.size() - 1);
            // Neighbours have small differences.
            int right = below(4) == 0 ? left - 1 : below(left);
            Operator operator = OPERATORS[below(OPERATORS.length)];
            Fraction a = sketch.value(left);
            Fraction b = sketch.value(right);
            if (isAllowed(a, operator, b)) {
                double gain = oddness(a, idealBits) + oddness(b, idealBits) - oddness(operator.apply(a, b), idealBits);
                if (gain > bestGain) {
                    bestGain = gain;
                    bestLeft = left;
                    best = operator;
                    bestRight = right;
                }
            }
        }
        sketch.fold(bestLeft, best, bestRight);
    }

    private boolean isAllowed(Fraction larger, Operator operator, Fraction smaller) {
        return operators.allows(operator)
                && (operator != Operator.DIVIDE || (smaller.signum() != 0 && (!whole || larger.isMultipleOf(smaller))));
    }

    /** By how many bits a value's numerator and denominator together miss the ideal. */
    private static int oddness(Fraction value, int idealBits) {
        int bits = value.isWhole()
                ? Math.getExponent(Sketch.magnitude(value) + 1)
                : value.numerator().bitLength() + value.denominator().bitLength();
        return Math.abs(bits - idealBits);
    }
}
