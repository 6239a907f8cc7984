package make24.solver.tiles;

import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import make24.solver.shared.Splits;
import org.jspecify.annotations.Nullable;

/**
 * The values of the small subsets of a hand of tiles up to 100. Games draw on few tiles, so they are kept from one hand
 * to the next. They cost no effort: a result must not depend on what earlier hands left behind.
 */
final class ShowTables {
    static final int LARGEST_TILE = 100;

    /** Subsets of up to this many tiles have their values looked up. */
    static final int LOOKUP_SIZE = 4;

    /** The values of five tiles are too many to keep. Those up to here serve every target times a small tile. */
    static final int HIGHEST_OF_FIVE = 10_239;

    private static final int MOST_KEPT_BYTES = 16 << 20;

    /** A node in a trie of ascending tiles. */
    private static final class Kept {
        @Nullable
        Kept @Nullable [] withTile;

        @Nullable
        ShowTable table;

        @Nullable
        ValueBits lowValues;
    }

    private final Splits.Cache splitsCache = new Splits.Cache();
    private Operators keptFor = Operators.ALL;
    private Kept noTiles = new Kept();
    private int keptBytes;

    /** The tables of one hand, good until the next hand is asked for. */
    Hand of(Puzzle puzzle) {
        if (keptBytes > MOST_KEPT_BYTES || keptFor != puzzle.operators()) {
            keptFor = puzzle.operators();
            noTiles = new Kept();
            keptBytes = 0;
        }
        return new Hand(puzzle);
    }

    final class Hand {
        final Splits splits;
        final AllowedSteps allowed;
        private final Puzzle puzzle;
        private final @Nullable Kept[] bySubset;

        private Hand(Puzzle puzzle) {
            this.splits = splitsCache.of(puzzle);
            this.allowed = AllowedSteps.of(puzzle.operators());
            this.puzzle = puzzle;
            this.bySubset = new Kept[1 << puzzle.size()];
            bySubset[0] = noTiles;
        }

        ShowTable table(int subset) {
            Kept kept = kept(subset);
            return kept.table != null ? kept.table : tabulate(subset, kept);
        }

        /** What five tiles or any of them make, up to {@link #HIGHEST_OF_FIVE}. */
        ValueBits lowValues(int subset) {
            Kept kept = kept(subset);
            if (kept.lowValues == null) {
                kept.lowValues = values(subset, 1, HIGHEST_OF_FIVE);
 addFewer(subset, kept.lowValues);
                keptBytes += HIGHEST_OF_FIVE / Byte.SIZE;
            }
            return kept.lowValues;
        }

        /** Adds what up to four tiles of a subset make. */
 void addFewer(int subset, ValueBits values) { for (int part : splits.subsets()) { if ((part & ~subset) == 0 && Integer.bitCount(part) <= LOOKUP_SIZE) { values.addAll(table(part).values()); } } }

/** What five tiles make within a range, all of them used. */
        ValueBits values(int subset, int lowest, int highest) {
            ValueBits values = new ValueBits(lowest, highest);
            for (int split : splits.of(subset)) {
                addSteps(split, values);
            }
            return values;
        }

        void addSteps(int split, ValueBits values) {
            values.addSteps(
                    table(Splits.smaller(split)).values(),
                    table(Splits.larger(split)).values(),
                    allowed);
        }

        private ShowTable tabulate(int subset, Kept kept) {
            ShowTable table = Integer.bitCount(subset) == 1
                    ? ShowTable.of(puzzle.number(Integer.numberOfTrailingZeros(subset)))
                    : ShowTable.combining(splits.of(subset), allowed, this::table);
            kept.table = table;
            keptBytes += (table.values().length + 32) * Long.BYTES;
            return table;
        }

        private Kept kept(int subset) {
            Kept kept = bySubset[subset];
            return kept != null ? kept : find(subset);
        }

        private Kept find(int subset) {
            int highest = Integer.highestOneBit(subset);
            int tile = puzzle.number(Integer.numberOfTrailingZeros(highest));
            Kept others = kept(subset ^ highest);
            if (others.withTile == null) {
                others.withTile = new Kept[LARGEST_TILE + 1];
                keptBytes += LARGEST_TILE * Integer.BYTES;
            }
            Kept kept = others.withTile[tile];
            if (kept == null) {
                kept = new Kept();
                others.withTile[tile] = kept;
            }
            bySubset[subset] = kept;
            return kept;
        }
    }
}
