package make24.solver.tiles;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import make24.puzzle.Expression;
import make24.puzzle.Operator;
import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import make24.solver.residue.ResidueSearch;
import make24.solver.shared.Effort;
import make24.solver.shared.Sizes;
import make24.solver.shared.Splits;
import make24.solver.shared.TidyForm;
import org.jspecify.annotations.Nullable;

/**
 * The tv-countdown search for games like the show's. It passes others on to {@link WindowSearch}.
 *
 * <p>It works backwards from the target as {@link ResidueSearch} does, but whole steps allow much more pruning: most divisions
 * are not exact, and a need above a subset's highest value is hopeless. Games draw on few tiles, so the tables of small
 * subsets are kept from one puzzle to the next. Subsets are tried smallest first, which finds the fewest tiles.
 */
public final class ShowSearch {
    /** Values next to the target are tried one by one, until {@link WindowSearch} is the cheaper way. */
    private static final int NEIGHBOURS = 1000;

    private static final int NEIGHBOUR_WORK = 60_000;

    private static final int LOOKUP_SIZE = 4;
    private static final int MOST_KEPT_VALUES = 600_000;
    private static final int SMALL_TILE = 13;
    private static final int LARGE_TILE = 100;
    private static final int LARGE_TARGET = 9999;

    private final Effort effort;
    private final Splits.Cache splitsCache = new Splits.Cache();
    private final @Nullable Kept[] keptBySubset = new Kept[1 << Sizes.MAX_EXHAUSTIVE];
    private final Ceilings ceilings = new Ceilings();
    private Kept noTiles = new Kept();
    private int keptValues;
    private Operators keptFor = Operators.ALL;

    /** A node in a trie of ascending tiles. */
    private static final class Kept {
        final Map<Integer, Kept> withTile = new HashMap<>(2);

        @Nullable
        ShowTable table;
    }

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
                && puzzle.number(puzzle.size() - 1) <= LARGE_TILE
                && puzzle.target() <= LARGE_TARGET;
    }

    private final class Run {
        private final Puzzle puzzle;
        private final Splits splits;
        private final boolean adds;
        private final boolean subtracts;
        private final boolean multiplies;
        private final boolean divides;
        private long work;

        Run(Puzzle puzzle, Splits splits) {
            this.puzzle = puzzle;
            this.splits = splits;
            this.adds = puzzle.operators().allows(Operator.PLUS);
            this.subtracts = puzzle.operators().allows(Operator.MINUS);
            this.multiplies = puzzle.operators().allows(Operator.TIMES);
            this.divides = puzzle.operators().allows(Operator.DIVIDE);
            if (keptValues > MOST_KEPT_VALUES || keptFor != puzzle.operators()) {
                keptFor = puzzle.operators();
                noTiles = new Kept();
                keptValues = 0;
            }
            Arrays.fill(keptBySubset, 0, 1 << puzzle.size(), null);
            keptBySubset[0] = noTiles;
        }

        /** The target or the nearest value to it, or null if that is further off than the neighbours tried. */
        @Nullable
        Expression nearby() {
            long centre = Math.min(puzzle.target(), ceiling((1 << puzzle.size()) - 1));
            for (int distance = 0; distance <= NEIGHBOURS && (distance <= 2 || work < NEIGHBOUR_WORK); distance++) {
                Expression found = withFewestTiles(centre - distance);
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
            for (int subset : splits.subsets()) {
                Expression found = make(subset, ceiling(subset), tableIfSmall(subset), value);
                if (found != null) {
                    return found;
                }
            }
            return null;
        }

        /** The caller passes the subset's ceiling and table, as it tries many values on them. */
        private @Nullable Expression make(int subset, long ceiling, @Nullable ShowTable table, long value) {
            boolean possible = table != null ? table.holds(value) : value > 0 && value <= ceiling;
            return possible ? split(subset, value) : null;
        }

        private @Nullable Expression split(int subset, long value) {
            if (Integer.bitCount(subset) == 1) {
                return Expression.of((int) value);
            }
            for (int split : splits.of(subset)) {
                int part = Splits.smaller(split);
                int rest = Splits.larger(split);
                long[] operands = table(part).values();
                long ceiling = ceiling(rest);
                ShowTable table = tableIfSmall(rest);
                work += 3L * operands.length;
                effort.spend(3L * operands.length);
                for (long operand : operands) {
                    long high = Math.max(value, operand);
                    long low = Math.min(value, operand);
                    boolean restFirst = value >= operand;
                    Expression found;
                    if ((restFirst ? adds : subtracts) && (found = make(rest, ceiling, table, high - low)) != null) {
                        return join(found, restFirst ? Operator.PLUS : Operator.MINUS, part, operand, restFirst);
                    }
                    if (subtracts && (found = make(rest, ceiling, table, value + operand)) != null) {
                        return join(found, Operator.MINUS, part, operand, true);
                    }
                    if ((restFirst ? multiplies : divides)
                            && high % low == 0
                            && (found = make(rest, ceiling, table, high / low)) != null) {
                        return join(found, restFirst ? Operator.TIMES : Operator.DIVIDE, part, operand, restFirst);
                    }
                    if (divides && (found = make(rest, ceiling, table, value * operand)) != null) {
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
            return Integer.bitCount(subset) <= LOOKUP_SIZE ? table(subset) : null;
        }

        private Expression join(Expression rest, Operator operator, int part, long operand, boolean restFirst) {
            Expression other = Objects.requireNonNull(split(part, operand));
            return restFirst ? Expression.of(rest, operator, other) : Expression.of(other, operator, rest);
        }

        private ShowTable table(int subset) {
            Kept kept = keptBySubset[subset];
            ShowTable table = kept == null ? null : kept.table;
            return table != null ? table : findOrTabulate(subset);
        }

        /** Costs no effort: a result must not depend on which tables earlier puzzles left behind. */
        private ShowTable findOrTabulate(int subset) {
            Kept kept = kept(subset);
            if (kept.table == null) {
                kept.table = Integer.bitCount(subset) == 1
                        ? ShowTable.of(puzzle.number(Integer.numberOfTrailingZeros(subset)))
                        : ShowTable.combining(splits.of(subset), puzzle.operators(), this::table);
                keptValues += kept.table.values().length + 32;
            }
            return kept.table;
        }

        private Kept kept(int subset) {
            Kept kept = keptBySubset[subset];
            if (kept == null) {
                int highest = Integer.highestOneBit(subset);
                int tile = puzzle.number(Integer.numberOfTrailingZeros(highest));
                kept = kept(subset ^ highest).withTile.computeIfAbsent(tile, unused -> new Kept());
                keptBySubset[subset] = kept;
            }
            return kept;
        }
    }
}
