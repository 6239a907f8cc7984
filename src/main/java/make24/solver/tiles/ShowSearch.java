package make24.solver.tiles;

import java.util.Objects;
import make24.puzzle.Expression;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;
import make24.solver.shared.Effort;
import make24.solver.shared.Splits;
import make24.solver.shared.TidyForm;
import org.jspecify.annotations.Nullable;

/**
 * The tv-countdown search for games like the show's. It passes others on to {@link WindowSearch}.
 *
 * <p>It works backwards from the target: undoing a step by each value of one part says what the other part needs to
 * make. Whole steps allow much pruning, as most divisions are not exact and a need above a subset's ceiling is hopeless.
 * Small subsets answer from {@link ShowTables}. Subsets are tried smallest first, which finds the fewest tiles.
 */
public final class ShowSearch {
    /** Values next to the target are tried one by one, until {@link WindowSearch} is the cheaper way. */
    private static final int NEIGHBOURS = 1000;

    private static final int NEIGHBOUR_WORK = 60_000;

    private static final int SMALL_TILE = 13;
    private static final int LARGE_TARGET = 9999;

    private final Effort effort;
    private final Splits.Cache splitsCache = new Splits.Cache();
    private final Ceilings ceilings = new Ceilings();

    public ShowSearch(Effort effort) {
        this.effort = effort;
    }

    /** The expression nearest the target: the lower of two as near, with the fewest tiles. */
    public Expression nearest(Puzzle puzzle) {
        Splits splits = splitsCache.of(puzzle);
        ceilings.compute(puzzle);
        Expression best = isLikeTheShow(puzzle) ? new Run(puzzle, splits).nearby() : null;
        return TidyForm.unsigned(best != null ? best : new WindowSearch(puzzle, splits, ceilings, effort).nearest());
    }

    /** Only such hands meet their tables again. Even with ten tiles, their needs stay below 2^61. */
    private static boolean isLikeTheShow(Puzzle puzzle) {
        return puzzle.number(1) <= SMALL_TILE
                && puzzle.number(puzzle.size() - 1) <= ShowTables.LARGEST_TILE
                && puzzle.target() <= LARGE_TARGET;
    }

    /** Only the show's own tiles come in the same fives often enough to repay finding all their values. */
    private static boolean hasTheShowsTiles(Puzzle puzzle) {
        boolean all = true;
        for (int i = 0; i < puzzle.size(); i++) {
            all &= puzzle.number(i) <= 10 || puzzle.number(i) % 25 == 0;
        }
        return all;
    }

    private final class Run {
        private final Puzzle puzzle;
        private final Splits splits;
        private final ShowTables tables;
        private final boolean looksUpFives;
        private long work;

        Run(Puzzle puzzle, Splits splits) {
            this.puzzle = puzzle;
            this.splits = splits;
            this.tables = new ShowTables(puzzle, splits);
            this.looksUpFives = hasTheShowsTiles(puzzle);
        }

        /** The target or the nearest value to it, or null if that is further off than the neighbours tried. */
        @Nullable
        Expression nearby() {
            long centre = Math.min(puzzle.target(), ceiling((1 << puzzle.size()) - 1));
            for (int distance = 0; distance <= NEIGHBOURS && (distance <= 2 || work < NEIGHBOUR_WORK); distance++) {
                Expression found = distance < centre ? withFewestTiles(centre - distance) : null;
                if (found == null && distance > 0) {
                    found = withFewestTiles(centre + distance);
                }
                if (found != null) {
                    return found;
                }
            }
            return null;
        }

        private @Nullable Expression withFewestTiles(long value) {
            int needed = neededTiles(value);
            for (int subset : splits.subsets()) {
                Expression found =
                        (needed & ~subset) != 0 ? null : make(subset, ceiling(subset), tableIfSmall(subset), value);
                if (found != null) {
                    return found;
                }
            }
            return null;
        }

        /** Of six tiles, those without which the other five cannot make the value. */
        private int neededTiles(long value) {
            int all = (1 << puzzle.size()) - 1;
            int needed = 0;
            for (int split : splits.of(all)) {
                if (Integer.bitCount(Splits.smaller(split)) > 1) {
                    break;
                }
                needed |= mayMake(Splits.larger(split), value) ? 0 : all ^ Splits.larger(split);
            }
            return needed;
        }

        /** The caller passes the subset's ceiling and table, as it tries many values on them. */
        private @Nullable Expression make(int subset, long ceiling, @Nullable ShowTable table, long value) {
            boolean possible =
                    table != null ? table.holds(value) : value > 0 && value <= ceiling && mayMake(subset, value);
            return possible ? split(subset, value) : null;
        }

        private boolean mayMake(int subset, long value) {
            boolean known = looksUpFives && Integer.bitCount(subset) == 5 && value <= ShowTables.HIGHEST_OF_FIVE;
            return !known || tables.lowValues(subset).holds(value);
        }

        private @Nullable Expression split(int subset, long value) {
            if (Integer.bitCount(subset) == 1) {
                return Expression.of((int) value);
            }
            AllowedSteps allowed = tables.allowed;
            for (int split : splits.of(subset)) {
                int part = Splits.smaller(split);
                int rest = Splits.larger(split);
                ShowTable parts = tables.table(part);
                long[] operands = parts.values();
                long ceiling = ceiling(rest);
                ShowTable table = tableIfSmall(rest);
                work += 3L * operands.length;
                effort.spend(3L * operands.length);
                for (int entry = 0; entry < operands.length; entry++) {
                    long operand = operands[entry];
                    boolean isTerm = !parts.isSum(entry);
                    boolean isFactor = !parts.isProduct(entry);
                    long high = Math.max(value, operand);
                    long low = Math.min(value, operand);
                    boolean restFirst = value >= operand;
                    Expression found;
                    if (isTerm
                            && (restFirst ? allowed.adds() : allowed.subtracts())
                            && (found = make(rest, ceiling, table, high - low)) != null) {
                        return join(found, restFirst ? Operator.PLUS : Operator.MINUS, part, operand, restFirst);
                    }
                    if (isTerm
                            && allowed.subtracts()
                            && (found = make(rest, ceiling, table, value + operand)) != null) {
                        return join(found, Operator.MINUS, part, operand, true);
                    }
                    if ((restFirst ? isFactor && allowed.multiplies() : allowed.divides())
                            && high % low == 0
                            && (found = make(rest, ceiling, table, high / low)) != null) {
                        return join(found, restFirst ? Operator.TIMES : Operator.DIVIDE, part, operand, restFirst);
                    }
                    if (isFactor
                            && allowed.divides()
                            && (found = make(rest, ceiling, table, value * operand)) != null) {
                        return join(found, Operator.DIVIDE, part, operand, true);
                    }
                }
            }
            return null;
        }

        private long ceiling(int subset) {
            return (long) ceilings.of(subset);
        }

        private @Nullable ShowTable tableIfSmall(int subset) {
            return Integer.bitCount(subset) <= ShowTables.LOOKUP_SIZE ? tables.table(subset) : null;
        }

        private Expression join(Expression rest, Operator operator, int part, long operand, boolean restFirst) {
            Expression other = Objects.requireNonNull(split(part, operand));
            return restFirst ? Expression.of(rest, operator, other) : Expression.of(other, operator, rest);
        }
    }
}
