package make24.solver;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import make24.puzzle.Expression;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;

/**
 * The tv-countdown search for tiles of any size and misses of any distance.
 *
 * <p>It works backwards from a window around the target, as wide as the best miss so far, instead of from one value.
 * Undoing a step turns a window into another, and small subsets answer from a sorted table.
 */
final class NearestSearch {
    private final Puzzle puzzle;
    private final Splits splits;
    private final Effort effort;
    private final BigInteger target;
    private final int lookupSize;
    private final Map<Integer, NavigableMap<BigInteger, Expression>> tables = new HashMap<>();
    private Expression best;
    private BigInteger distance;

    NearestSearch(Puzzle puzzle, Splits splits, Effort effort) {
        this.puzzle = puzzle;
        this.splits = splits;
        this.effort = effort;
        this.target = BigInteger.valueOf(puzzle.target());
        this.lookupSize = Math.min(4, (puzzle.size() + 1) / 2);
        this.best = Expression.of(puzzle.number(0));
        this.distance = whole(best).subtract(target).abs();
    }

    /** The expression nearest the target: the lower of two as near, with the fewest tiles. */
    Expression nearest() {
        for (int subset : splits.subsets()) {
            if (distance.signum() == 0) {
                break;
            }
            within(subset, target.subtract(distance), target.add(distance), this::consider);
        }
        return best;
    }

    private void consider(Expression candidate) {
        BigInteger gap = whole(candidate).subtract(target).abs();
        int order = gap.compareTo(distance);
        if (order < 0 || (order == 0 && candidate.value().compareTo(best.value()) < 0)) {
            best = candidate;
            distance = gap;
        }
    }

    /** Reports an expression for each value of the subset from {@code lowest} to {@code high}, and maybe for others. */
    private void within(int subset, BigInteger lowest, BigInteger high, Consumer<Expression> found) {
        BigInteger low = lowest.max(BigInteger.ONE);
        if (low.compareTo(high) > 0) {
            return;
        }
        effort.spend(Effort.EXACT_EVALUATION / 4);
        if (Integer.bitCount(subset) <= lookupSize) {
            table(subset).subMap(low, true, high, true).values().forEach(found);
            return;
        }
        for (int split : splits.of(subset)) {
            int rest = Splits.larger(split);
            table(Splits.smaller(split)).forEach((a, part) -> {
                within(rest, low.subtract(a), high.subtract(a), x -> step(x, Operator.PLUS, part, found));
                within(rest, low.add(a), high.add(a), x -> step(x, Operator.MINUS, part, found));
                within(rest, a.subtract(high), a.subtract(low), x -> step(part, Operator.MINUS, x, found));
                within(rest, divideUp(low, a), high.divide(a), x -> step(x, Operator.TIMES, part, found));
                within(rest, low.multiply(a), high.multiply(a), x -> step(x, Operator.DIVIDE, part, found));
                within(rest, divideUp(a, high), a.divide(low), x -> step(part, Operator.DIVIDE, x, found));
            });
        }
    }

    private NavigableMap<BigInteger, Expression> table(int subset) {
        NavigableMap<BigInteger, Expression> known = tables.get(subset);
        if (known != null) {
            return known;
        }
        NavigableMap<BigInteger, Expression> table = new TreeMap<>();
        Consumer<Expression> add = expression -> table.putIfAbsent(whole(expression), expression);
        if (Integer.bitCount(subset) == 1) {
            add.accept(Expression.of(puzzle.number(Integer.numberOfTrailingZeros(subset))));
        }
        for (int split : splits.of(subset)) {
            for (Expression a : table(Splits.smaller(split)).values()) {
                for (Expression b : table(Splits.larger(split)).values()) {
                    boolean ascending = a.value().compareTo(b.value()) < 0;
                    for (Operator operator : Operator.values()) {
                        step(ascending ? b : a, operator, ascending ? a : b, add);
                    }
                }
            }
        }
        // Tables of five serve one split of ten tiles each, and would fill the heap.
        if (Integer.bitCount(subset) <= lookupSize) {
            tables.put(subset, table);
        }
        return table;
    }

    private void step(Expression left, Operator operator, Expression right, Consumer<Expression> found) {
        effort.spend(Effort.EXACT_EVALUATION / 4);
        if (operator != Operator.DIVIDE || whole(left).mod(whole(right)).signum() == 0) {
            Expression result = Expression.of(left, operator, right);
            if (result.value().signum() > 0) {
                found.accept(result);
            }
        }
    }

    private static BigInteger divideUp(BigInteger dividend, BigInteger divisor) {
        return dividend.subtract(BigInteger.ONE).divide(divisor).add(BigInteger.ONE);
    }

    private static BigInteger whole(Expression expression) {
        return expression.value().numerator();
    }
}
