package make24.solver.tiles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import make24.puzzle.Expression;
import make24.puzzle.Operator;
import make24.puzzle.Operators;
import make24.solver.shared.Splits;
import org.jspecify.annotations.Nullable;

/**
 * The positive whole values that up to five tiles of any size make, each with an expression. Immutable.
 *
 * <p>Entries ascend by key: the leading bits of the value as a double. Rounding keeps order, so comparing keys can
 * take in a value just outside a range, but never leaves out one inside it.
 */
final class WindowTable {
    /** While sorting, a key's last bits say where its expression is. Five tiles give fewer than 27,000. */
    private static final long PLACE_MASK = 0xFFFF;

    /** Padded to a power of two, with at least one key above all others. */
    private final long[] keys;

    private final Expression[] expressions;
    private final double[] approximations;
    private final int size;

    private WindowTable(List<Expression> made) {
        long[] order = new long[made.size()];
        for (int i = 0; i < order.length; i++) {
            order[i] = key(made.get(i).value().doubleValue()) | i;
        }
        Arrays.sort(order);
        keys = new long[2 * Integer.highestOneBit(order.length)];
        expressions = new Expression[order.length];
        approximations = new double[order.length];
        int count = 0;
        for (long entry : order) {
            Expression expression = made.get((int) (entry & PLACE_MASK));
            if (count == 0 || !expression.value().equals(expressions[count - 1].value())) {
                keys[count] = entry & ~PLACE_MASK;
                approximations[count] = expression.value().doubleValue();
                expressions[count++] = expression;
            }
        }
        Arrays.fill(keys, count, keys.length, Long.MAX_VALUE);
        size = count;
    }

    static WindowTable of(int tile) {
        return new WindowTable(List.of(Expression.of(tile)));
    }

    /** The values of one step on the two parts of any of these {@link Splits splits}. */
    static WindowTable combining(int[] splits, Operators operators, IntFunction<WindowTable> tables) {
        List<Expression> made = new ArrayList<>();
        for (int split : splits) {
            WindowTable few = tables.apply(Splits.smaller(split));
            WindowTable many = tables.apply(Splits.larger(split));
            for (int i = 0; i < few.size; i++) {
                for (int j = 0; j < many.size; j++) {
                    addSteps(few.expressions[i], many.expressions[j], operators, made);
                }
            }
        }
        return new WindowTable(made);
    }

    private static void addSteps(Expression a, Expression b, Operators operators, List<Expression> made) {
        boolean ascending = a.value().compareTo(b.value()) < 0;
        for (Operator operator : Operator.values()) {
            Expression result =
                    operators.allows(operator) ? step(ascending ? b : a, operator, ascending ? a : b) : null;
            if (result != null) {
                made.add(result);
            }
        }
    }

    /** One step on positive whole values, or null if its result would not be one. */
    static @Nullable Expression step(Expression left, Operator operator, Expression right) {
        boolean allowed = switch (operator) {
            case PLUS, TIMES -> true;
            case MINUS -> left.value().compareTo(right.value()) > 0;
            case DIVIDE -> left.value().isMultipleOf(right.value());
        };
        return allowed ? Expression.of(left, operator, right) : null;
    }

    int size() {
        return size;
    }

    Expression expression(int entry) {
        return expressions[entry];
    }

    /** The double nearest to an entry's value. */
    double approximation(int entry) {
        return approximations[entry];
    }

    /** False only if no value lies between these positive bounds. */
    boolean mayHold(double low, double high) {
        return mayBeAtMost(firstFrom(low), high);
    }

    /** The first entry that may reach the bound, or the size. It has no branch to mispredict. */
    int firstFrom(double low) {
        long key = key(low);
        int entry = 0;
        for (int half = keys.length / 2; half > 0; half >>= 1) {
            entry += half & (int) ((keys[entry + half - 1] - key) >> 63);
        }
        return entry;
    }

    /** False at the size. */
    boolean mayBeAtMost(int entry, double high) {
        return keys[entry] <= key(high);
    }

    private static long key(double value) {
        return Double.doubleToRawLongBits(value) & ~PLACE_MASK;
    }
}
