package make24.solver.reach;

import java.util.stream.Stream;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import org.jspecify.annotations.Nullable;

/**
 * The steps that a hand's rules and operators allow between one value and each value of a set.
 *
 * <p>Fractions are slow, so the last two steps of an expression are first taken in doubles. That rules out nearly all
 * of them, with a margin wider than any rounding, and the rest are evaluated exactly.
 */
final class Steps {
    /** Relative to the size of a step, more than the rounding of two steps of which the first cancels little. */
    private static final double ROUNDING = 0x1p-38;

    /** A sum this far below its terms has lost too many digits for that. */
    private static final double CANCELLED = 0x1p-8;

    private static final int EFFORT_PER_APPROXIMATE_STEP = 1;
    private static final int EFFORT_PER_WHOLE_STEP = 4;
    private static final int EFFORT_PER_FRACTION_STEP = 35;
    private static final int EFFORT_PER_LONG_STEP = 500;

    private final Rules rules;
    private final Operator[] operators;
    private final Targets targets;
    /** No step is needed that is lower. If nothing is negative, a solution can do without negative steps. */
    private final double least;

    private long work;

    Steps(Puzzle hand, Targets targets) {
        this.rules = hand.rules();
        this.operators =
                Stream.of(Operator.values()).filter(hand.operators()::allows).toArray(Operator[]::new);
        this.targets = targets;
        boolean signed = hand.exactNumber(0).signum() < 0 || targets.low() < 0;
        this.least = signed ? Double.NEGATIVE_INFINITY : Math.max(0, rules.lowestNumber());
    }

    /** The effort that all calls so far have taken. */
    long work() {
        return work;
    }

    /**
     * Adds to a set the values of one step between an entry and each of the others.
     *
     * @param last the hand's only other number, if it has just one; values that lead to no target may then be left out
     */
    void addAll(ValueSet values, int entry, ValueSet others, @Nullable Fraction last, ValueSet made) {
        for (int other = 0; other < others.size(); other++) {
            for (Operator operator : operators) {
                add(values, entry, operator, others, other, last, made);
                if (operator.isInverse()) {
                    add(others, other, operator, values, entry, last, made);
                }
            }
        }
    }

    private void add(
            ValueSet lefts,
            int left,
            Operator operator,
            ValueSet rights,
            int right,
            @Nullable Fraction last,
            ValueSet made) {
        work += EFFORT_PER_WHOLE_STEP;
        double a = lefts.approximation(left);
        double b = rights.approximation(right);
        double value = apply(a, operator, b);
        boolean decided = lefts.isSmallWhole(left) && rights.isSmallWhole(right) && Math.abs(value) < ValueSet.SMALL;
        if (decided && value == Math.rint(value)) {
            if (value >= least) {
                made.addSmallWhole(value);
            }
        } else if (!decided || rules.takesFractions()) {
            boolean cancelled = Math.abs(value) <= size(a, operator, b, value) * CANCELLED;
            if (last == null || cancelled || mayLeadToTarget(value, last.doubleValue())) {
                Fraction exact = exactly(lefts.exact(left), operator, rights.exact(right));
                if (exact != null) {
                    made.add(exact);
                }
            }
        }
    }

    private boolean mayLeadToTarget(double value, double last) {
        if (Math.signum(value) < least) {
            return false;
        }
        boolean may = !rules.usesEveryNumber() && targets.mayBeMissed(value, Math.abs(value) * ROUNDING);
        for (Operator operator : operators) {
            may |= mayHit(value, operator, last) || (operator.isInverse() && mayHit(last, operator, value));
        }
        return may;
    }

    /** Marks the targets that one step makes between an entry and each of the others. */
    void markAll(ValueSet values, int entry, ValueSet others) {
        for (int other = 0; other < others.size(); other++) {
            for (Operator operator : operators) {
                mark(values, entry, operator, others, other);
                if (operator.isInverse()) {
                    mark(others, other, operator, values, entry);
                }
            }
        }
    }

    private void mark(ValueSet lefts, int left, Operator operator, ValueSet rights, int right) {
        if (mayHit(lefts.approximation(left), operator, rights.approximation(right))) {
            Fraction exact = exactly(lefts.exact(left), operator, rights.exact(right));
            if (exact != null && exact.isWhole()) {
                targets.mark((long) exact.doubleValue());
            }
        }
    }

    private boolean mayHit(double left, Operator operator, double right) {
        work += EFFORT_PER_APPROXIMATE_STEP;
        double value = apply(left, operator, right);
        return targets.mayBeMissed(value, size(left, operator, right, value) * ROUNDING);
    }

    /** Null if the step is not allowed or not needed. */
    private @Nullable Fraction exactly(Fraction left, Operator operator, Fraction right) {
        work += ValueSet.isLong(left) || ValueSet.isLong(right) ? EFFORT_PER_LONG_STEP : EFFORT_PER_FRACTION_STEP;
        if (operator == Operator.DIVIDE
                && (right.signum() == 0 || (!rules.takesFractions() && !left.isMultipleOf(right)))) {
            return null;
        }
        Fraction value = operator.apply(left, right);
        return value.signum() >= least ? value : null;
    }

    /** What the rounding of a step is relative to. */
    private static double size(double left, Operator operator, double right, double value) {
        return operator.isAdditive() ? Math.abs(left) + Math.abs(right) : Math.abs(value);
    }

    private static double apply(double left, Operator operator, double right) {
        return switch (operator) {
            case PLUS -> left + right;
            case MINUS -> left - right;
            case TIMES -> left * right;
            case DIVIDE -> left / right;
        };
    }
}
