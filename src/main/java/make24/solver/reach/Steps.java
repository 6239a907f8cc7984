package make24.solver.reach;

import java.util.stream.Stream;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import org.jspecify.annotations.Nullable;

/** The steps that a hand's rules and operators allow between one value and each value of a set. */
final class Steps {
    /** More than the rounding of two operands and one step on them, relative to their size. */
    private static final double ROUNDING = 0x1p-48;

    private static final int EFFORT_PER_APPROXIMATE_STEP = 1;
    private static final int EFFORT_PER_WHOLE_STEP = 3;
    private static final int EFFORT_PER_FRACTION_STEP = 30;
    private static final int EFFORT_PER_LONG_STEP = 500;

    private final Rules rules;
    private final Operator[] operators;
    /** No step is needed that is lower. If nothing is negative, a solution can do without negative steps. */
    private final double least;

    private long work;

    Steps(Puzzle hand, Targets targets) {
        this.rules = hand.rules();
        this.operators =
                Stream.of(Operator.values()).filter(hand.operators()::allows).toArray(Operator[]::new);
        boolean signed = hand.exactNumber(0).signum() < 0 || targets.low() < 0;
        this.least = signed ? Double.NEGATIVE_INFINITY : Math.max(0, rules.lowestNumber());
    }

    /** The effort that all calls so far have taken. */
    long work() {
        return work;
    }

    /** Adds to a set every value of one step between an entry and one of the others. */
    void addAll(ValueSet values, int entry, ValueSet others, ValueSet made) {
        for (int other = 0; other < others.size(); other++) {
            for (Operator operator : operators) {
                add(values, entry, operator, others, other, made);
                if (operator.isInverse()) {
                    add(others, other, operator, values, entry, made);
                }
            }
        }
    }

    private void add(ValueSet lefts, int left, Operator operator, ValueSet rights, int right, ValueSet made) {
        work += EFFORT_PER_WHOLE_STEP;
        double value = apply(lefts.approximation(left), operator, rights.approximation(right));
        if (lefts.isSmallWhole(left) && rights.isSmallWhole(right) && Math.abs(value) < ValueSet.SMALL) {
            if (value < least) {
                return;
            }
            if (value == Math.rint(value)) {
                made.addSmallWhole(value);
                return;
            }
            if (!rules.takesFractions()) {
                return;
            }
        }
        Fraction exact = exactly(lefts.exact(left), operator, rights.exact(right));
        if (exact != null) {
            made.add(exact);
        }
    }

    /** Marks the targets among the same values. Doubles rule out nearly all, and the rest are evaluated exactly. */
    void markAll(ValueSet values, int entry, ValueSet others, Targets targets) {
        for (int other = 0; other < others.size(); other++) {
            for (Operator operator : operators) {
                mark(values, entry, operator, others, other, targets);
                if (operator.isInverse()) {
                    mark(others, other, operator, values, entry, targets);
                }
            }
        }
    }

    private void mark(ValueSet lefts, int left, Operator operator, ValueSet rights, int right, Targets targets) {
        work += EFFORT_PER_APPROXIMATE_STEP;
        double a = lefts.approximation(left);
        double b = rights.approximation(right);
        double value = apply(a, operator, b);
        double size = operator.isAdditive() ? Math.abs(a) + Math.abs(b) : Math.abs(value);
        if (targets.mayBeMissed(value, size * ROUNDING)) {
            Fraction exact = exactly(lefts.exact(left), operator, rights.exact(right));
            if (exact != null && exact.isWhole()) {
                targets.mark((long) exact.doubleValue());
            }
        }
    }

    private @Nullable Fraction exactly(Fraction left, Operator operator, Fraction right) {
        work += ValueSet.isLong(left) || ValueSet.isLong(right) ? EFFORT_PER_LONG_STEP : EFFORT_PER_FRACTION_STEP;
        if (operator == Operator.DIVIDE
                && (right.signum() == 0 || (!rules.takesFractions() && !left.isMultipleOf(right)))) {
            return null;
        }
        Fraction value = operator.apply(left, right);
        return value.signum() >= least ? value : null;
    }

    private static double apply(double left, Operator operator, double right) {
        if (operator.isAdditive()) {
            return operator == Operator.PLUS ? left + right : left - right;
        }
        return operator == Operator.TIMES ? left * right : left / right;
    }
}
