package make24.solver.tiles;

import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.reach.Targets;
import make24.solver.shared.Effort;
import make24.solver.shared.Splits;

/**
 * Marks all targets of a hand like the show's at once, for positive whole steps on any of up to six tiles.
 *
 * <p>What up to five tiles make is in the {@link ShowTables}. Six tiles are cut in two. Two tables give their last step
 * forwards, and only the few targets left after that are tried backwards, from one tile and the other five.
 */
public final class ShowReach {
    private static final int MOST_TILES = 6;
    private static final int EFFORT_PER_SUBSET = 500;

    private final Effort effort;
    private final Splits.Cache splitsCache = new Splits.Cache();

    public ShowReach(Effort effort) {
        this.effort = effort;
    }

    public static boolean takes(Puzzle hand, Targets targets) {
        return hand.rules().steps() == Rules.Steps.POSITIVE
                && !hand.rules().usesEveryNumber()
                && hand.size() <= MOST_TILES
                && hand.number(hand.size() - 1) <= ShowTables.LARGEST_TILE
                && targets.high() + ShowTables.LARGEST_TILE <= ShowTables.HIGHEST_OF_FIVE;
    }

    public void mark(Puzzle puzzle, Targets targets) {
        Splits splits = splitsCache.of(puzzle);
        ShowTables tables = new ShowTables(puzzle, splits);
        effort.spend((long) EFFORT_PER_SUBSET * splits.subsets().length);
        ValueBits made = new ValueBits(targets.low(), targets.high());
        int all = (1 << puzzle.size()) - 1;
        if (puzzle.size() == MOST_TILES) {
            addSixTiles(tables, splits.of(all), made, targets);
        } else if (puzzle.size() > ShowTables.LOOKUP_SIZE) {
            made.addAll(tables.lowValues(all));
        } else {
            tables.addFewer(all, made);
        }
        targets.markAll(made.toBitSet());
    }

    private static void addSixTiles(ShowTables tables, int[] splits, ValueBits made, Targets targets) {
        for (int split : splits) {
            if (Integer.bitCount(Splits.smaller(split)) > 1) {
                tables.addSteps(split, made);
            } else {
                made.addAll(tables.lowValues(Splits.larger(split)));
            }
        }
        for (int split : splits) {
            if (Integer.bitCount(Splits.smaller(split)) == 1) {
                addBackwards(tables, split, made, targets);
            }
        }
    }

    private static void addBackwards(ShowTables tables, int split, ValueBits made, Targets targets) {
        int tile = (int) tables.table(Splits.smaller(split)).values()[0];
        int first = made.firstMissingFrom(targets.low());
        if (first > targets.high()) {
            return;
        }
        AllowedSteps allowed = tables.allowed;
        ValueBits five = tables.lowValues(Splits.larger(split));
        ValueBits dividends = tile * targets.high() <= ShowTables.HIGHEST_OF_FIVE
                ? five
                : tables.values(Splits.larger(split), tile * first, tile * targets.high());
        for (int target = first; target <= targets.high(); target = made.firstMissingFrom(target + 1)) {
            int high = Math.max(target, tile);
            int low = Math.min(target, tile);
            if (((target > tile ? allowed.adds() : allowed.subtracts()) && five.holds(high - low))
                    || (allowed.subtracts() && five.holds(target + tile))
                    || ((target > tile ? allowed.multiplies() : allowed.divides())
                            && high % low == 0
                            && five.holds(high / low))
                    || (allowed.divides() && dividends.holds((long) target * tile))) {
                made.add(target);
            }
        }
    }
}
