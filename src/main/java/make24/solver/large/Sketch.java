package make24.solver.large;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * A solution in the making: a pool of expressions that are still to be used, and the value that they need to make.
 *
 * <p>Two moves make it smaller. Folding joins two of the pool. Peeling settles the last step that is still open: to
 * make 100 with {@code + 4} last, the rest of the pool needs to make 96.
 */
final class Sketch {
    /** The steps that lead from the need back to the target, innermost first. */
    private record Peeled(
            Operator operator, Expression operand, @Nullable Peeled outer) {}

    /** Ascending by magnitude. */
    private final List<Expression> pool;

    private Fraction need;
    private @Nullable Peeled peeled;

    Sketch(Puzzle puzzle) {
        this.pool = new ArrayList<>(puzzle.size());
        this.need = puzzle.exactTarget();
        for (int i = 0; i < puzzle.size(); i++) {
            put(Expression.of(puzzle.exactNumber(i)));
        }
    }

    Sketch(Sketch other) {
        this.pool = new ArrayList<>(other.pool);
        this.need = other.need;
        this.peeled = other.peeled;
    }

    static double magnitude(Fraction value) {
        return Math.abs(value.doubleValue());
    }

    /** Compares magnitudes exactly, so that the larger less the smaller is never negative. */
    static boolean isLarger(Fraction a, Fraction b) {
        return a.abs().compareTo(b.abs()) > 0;
    }

    Fraction need() {
        return need;
    }

    int size() {
        return pool.size();
    }

    /** Places ascend by magnitude. */
    Expression get(int place) {
        return pool.get(place);
    }

    Fraction value(int place) {
        return pool.get(place).value();
    }

    List<Fraction> values() {
        List<Fraction> values = new ArrayList<>(size());
        for (Expression expression : pool) {
            values.add(expression.value());
        }
        return values;
    }

    /** Whether the pool's magnitudes add up to at least so many times the need's. */
    boolean outweighsNeed(double times) {
        double total = 0;
        for (Expression expression : pool) {
            total += magnitude(expression.value());
        }
        return total >= times * magnitude(need);
    }

    /** Roughly how many times the need the pool could make at most. */
    double slack() {
        double slack = 1 / magnitude(need);
        for (Expression expression : pool) {
            slack *= Math.max(magnitude(expression.value()), 1.5);
        }
        return slack;
    }

    Expression take(int place) {
        return pool.remove(place);
    }

    void put(Expression expression) {
        int place = size();
        while (place > 0 && isLarger(value(place - 1), expression.value())) {
            place--;
        }
        pool.add(place, expression);
    }

    void fold(int left, Operator operator, int right) {
        Expression folded = Expression.of(get(left), operator, get(right));
        take(Math.max(left, right));
        take(Math.min(left, right));
        put(folded);
    }

    /** The operand has been taken from the pool, and is not a factor or divisor of zero. */
    void peel(Operator operator, Expression operand) {
        need = switch (operator) {
            case PLUS -> need.minus(operand.value());
            case MINUS -> need.plus(operand.value());
            case TIMES -> need.dividedBy(operand.value());
            case DIVIDE -> need.times(operand.value());
        };
        peeled = new Peeled(operator, operand, peeled);
    }

    /** The solution, given an expression of the whole pool that makes the need. */
    Expression finish(Expression rest) {
        Expression solution = rest;
        for (Peeled step = peeled; step != null; step = step.outer) {
            solution = Expression.of(solution, step.operator, step.operand);
        }
        return solution;
    }

    /** Empties the pool into an expression of its {@link #values}, each in place of its value. */
    Expression substituteInto(Expression expression) {
        if (expression instanceof Expression.Step step) {
            return Expression.of(substituteInto(step.left()), step.operator(), substituteInto(step.right()));
        }
        return take(values().indexOf(expression.value()));
    }

    /** The whole pool as one sum or product, in which at least one member is direct. */
    Expression chain(Operator direct, Operator inverse, BitSet directPlaces) {
        int first = directPlaces.nextSetBit(0);
        Expression chain = get(first);
        for (int place = first; (place = directPlaces.nextSetBit(place + 1)) >= 0; ) {
            chain = Expression.of(chain, direct, get(place));
        }
        for (int place = -1; (place = directPlaces.nextClearBit(place + 1)) < size(); ) {
            chain = Expression.of(chain, inverse, get(place));
        }
        return chain;
    }
}
