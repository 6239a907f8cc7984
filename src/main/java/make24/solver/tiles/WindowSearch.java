package make24.solver.tiles;

import make24.puzzle.Expression;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;
import make24.solver.shared.Effort;
import make24.solver.shared.Splits;
import org.jspecify.annotations.Nullable;

/**
 * The tv-countdown search for tiles of any size and misses of any distance.
 *
 * <p>It works backwards from a window: the values that would beat the best so far. Undoing a step turns a window into
 * another, and small subsets answer from a {@link WindowTable}. Windows are doubles, widened at each step by more than
 * rounding can take away, so they lose no value. What they find is evaluated exactly.
 *
 * <p>A step is passed over if regrouping its sum or product, still in positive whole steps, takes a part of lower
 * {@link Splits#rank rank} off sooner. Regrouping cannot go on for ever, so one form of each value is met.
 */
final class WindowSearch {
    private static final double MARGIN = 0x1p-48;
    private static final int EFFORT_PER_OPERAND = 15;
    /** By the size of the subset being searched, the largest part of it that is looked up instead of split. */
    private static final int[] LOOKUP_SIZE = {0, 1, 2, 2, 2, 3, 3, 4, 4, 4, 4};

    /** What joins the rest of a subset to an operand from the part that was taken off. */
    private enum Join {
        PLUS(Operator.PLUS, true),
        MINUS(Operator.MINUS, true),
        REVERSE_MINUS(Operator.MINUS, false),
        TIMES(Operator.TIMES, true),
        DIVIDE(Operator.DIVIDE, true),
        REVERSE_DIVIDE(Operator.DIVIDE, false);

        private final Operator operator;
        private final boolean restFirst;

        Join(Operator operator, boolean restFirst) {
            this.operator = operator;
            this.restFirst = restFirst;
        }

        @Nullable
        Expression take(Expression rest, Expression operand) {
            return WindowTable.step(restFirst ? rest : operand, operator, restFirst ? operand : rest);
        }
    }

    /** The steps that lead from a window back to the target, innermost first. */
    private record Route(
            Join join,
            Expression operand,
            int rank,
            @Nullable Route outer) {}

    private final Puzzle puzzle;
    private final Splits splits;
    private final Ceilings ceilings;
    private final Effort effort;
    private final @Nullable WindowTable[] tables;

    private int lookupSize;
    private Expression best;
    private long lowestBetter = 1;
    private long highestBetter = Long.MAX_VALUE;

    WindowSearch(Puzzle puzzle, Splits splits, Ceilings ceilings, Effort effort) {
        this.puzzle = puzzle;
        this.splits = splits;
        this.ceilings = ceilings;
        this.effort = effort;
        this.tables = new WindowTable[1 << puzzle.size()];
        this.best = Expression.of(puzzle.number(0));
        consider(best, null);
    }

    /** The expression nearest the target: the lower of two as near, with the fewest tiles. */
    Expression nearest() {
        for (int subset : splits.subsets()) {
            if (isUnbeatable() || ceilings.of(subset) < (double) lowestBetter) {
                continue;
            }
            lookupSize = LOOKUP_SIZE[Integer.bitCount(subset)];
            if (isLookedUp(subset)) {
                lookUp(table(subset), (double) lowestBetter, (double) highestBetter, null);
            } else {
                for (int split : splits.of(subset)) {
                    new Cut(split, null).search((double) lowestBetter, (double) highestBetter);
                }
            }
        }
        return best;
    }

    private boolean isUnbeatable() {
        return lowestBetter > highestBetter;
    }

    private boolean isLookedUp(int subset) {
        return Integer.bitCount(subset) <= lookupSize;
    }

    /** A subset with a part taken off. */
    private final class Cut {
        private final int part;
        private final int rest;
        private final @Nullable WindowTable restTable;
        private final @Nullable Route route;

        Cut(int split, @Nullable Route route) {
            this.part = Splits.smaller(split);
            this.rest = Splits.larger(split);
            this.restTable = isLookedUp(rest) ? table(rest) : null;
            this.route = route;
        }

        void search(double low, double high) {
            WindowTable operands = table(part);
            effort.spend((long) EFFORT_PER_OPERAND * operands.size());
            // The step that was undone last, if this part should have come off before that one's.
            Join early = route != null && Splits.rank(part) < route.rank ? route.join : null;
            double lower = low * (1 - MARGIN);
            double higher = high * (1 + MARGIN);
            for (int i = 0; i < operands.size() && !isUnbeatable(); i++) {
                Expression operand = operands.expression(i);
                double a = operands.approximation(i);
                Operator inner = operand instanceof Expression.Step step ? step.operator() : null;
                if ((inner == null || !inner.isAdditive()) && (early == null || !early.operator.isAdditive())) {
                    double slack = (high + a) * MARGIN;
                    need(low - a - slack, high - a + slack, Join.PLUS, operand);
                    need(low + a - slack, high + a + slack, Join.MINUS, operand);
                    need(a - high - slack, a - low + slack, Join.REVERSE_MINUS, operand);
                }
                // A factor of 1 wastes tiles.
                if (a > 1 && (inner == null || inner.isAdditive()) && early != Join.TIMES) {
                    need(lower / a, higher / a, Join.TIMES, operand);
                    if (early != Join.DIVIDE) {
                        need(lower * a, higher * a, Join.DIVIDE, operand);
                    }
                }
                need(a / higher, a / lower, Join.REVERSE_DIVIDE, operand);
            }
        }

        /** Searches the rest for the positive whole values between two bounds. */
        private void need(double from, double to, Join join, Expression operand) {
            double low = from < 1 ? 1 : Math.ceil(from);
            if (low <= to
                    && low <= ceilings.of(rest)
                    && puzzle.operators().allows(join.operator)
                    && (restTable == null || restTable.mayHold(low, to))) {
                follow(low, Math.floor(to), new Route(join, operand, Splits.rank(part), route));
            }
        }

        private void follow(double low, double high, Route onward) {
            if (restTable != null) {
                lookUp(restTable, low, high, onward);
            } else {
                for (int split : splits.of(rest)) {
                    new Cut(split, onward).search(low, high);
                }
            }
        }
    }

    private void lookUp(WindowTable table, double low, double high, @Nullable Route route) {
        for (int i = table.firstFrom(low); table.mayBeAtMost(i, high); i++) {
            effort.spend(Effort.EXACT_EVALUATION);
            consider(table.expression(i), route);
        }
    }

    private void consider(Expression start, @Nullable Route route) {
        Expression candidate = start;
        for (Route at = route; at != null; at = at.outer) {
            candidate = at.join.take(candidate, at.operand);
            if (candidate == null) {
                return;
            }
        }
        // This is exact wherever it matters: no value near 2^53 beats a single tile.
        long value = (long) candidate.value().doubleValue();
        if (value >= lowestBetter && value <= highestBetter) {
            long distance = Math.abs(value - puzzle.target());
            best = candidate;
            lowestBetter = Math.max(1, value > puzzle.target() ? puzzle.target() - distance : value + 1);
            highestBetter = puzzle.target() + distance - 1;
        }
    }

    private WindowTable table(int subset) {
        WindowTable table = tables[subset];
        return table != null ? table : tabulate(subset);
    }

    private WindowTable tabulate(int subset) {
        WindowTable table = Integer.bitCount(subset) == 1
                ? WindowTable.of(puzzle.number(Integer.numberOfTrailingZeros(subset)))
                : WindowTable.combining(splits.of(subset), puzzle.operators(), this::table);
        effort.spend((long) Effort.EXACT_EVALUATION * table.size());
        // Tables of five serve one split of ten tiles each, and would fill the heap.
        if (isLookedUp(subset)) {
            tables[subset] = table;
        }
        return table;
    }
}
