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

    private static final int TILE_BITS = 7;

    private final Splits.Cache splitsCache = new Splits.Cache();
    private Operators keptFor = Operators.ALL;
    private LongMap<ShowTable> tables = new LongMap<>();
    private LongMap<ValueBits> lowValues = new LongMap<>();
    private int keptBytes;

    /** The tables of one hand, good until the next hand is asked for. */
    Hand of(Puzzle puzzle) {
        if (keptBytes > MOST_KEPT_BYTES || keptFor != puzzle.operators()) {
            keptFor = puzzle.operators();
            tables = new LongMap<>();
            lowValues = new LongMap<>();
            keptBytes = 0;
        }
        return new Hand(puzzle);
    }

    final class Hand {
        final Splits splits;
        final AllowedSteps allowed;
        private final Puzzle puzzle;
        private final @Nullable ShowTable[] bySubset;

        private Hand(Puzzle puzzle) {
            this.splits = splitsCache.of(puzzle);
            this.allowed = AllowedSteps.of(puzzle.operators());
            this.puzzle = puzzle;
            this.bySubset = new ShowTable[1 << puzzle.size()];
        }

        ShowTable table(int subset) {
            ShowTable table = bySubset[subset];
            return table != null ? table : findOrTabulate(subset);
        }

        /** What five tiles or any of them make, up to {@link #HIGHEST_OF_FIVE}. */
        ValueBits lowValues(int subset) {
            ValueBits values = lowValues.get(key(subset));
            if (values == null) {
                values = values(subset, 1, HIGHEST_OF_FIVE);
                addFewer(subset, values);
                lowValues.put(key(subset), values);
                keptBytes += HIGHEST_OF_FIVE / Byte.SIZE;
            }
            return values;
        }

        /** Adds what up to four tiles of a subset make. */
        void addFewer(int subset, ValueBits values) {
            for (int part : splits.subsets()) {
                if ((part & ~subset) == 0 && Integer.bitCount(part) <= LOOKUP_SIZE) {
                    values.addAll(table(part).values());
                }
            }
        }

        /** What five tiles make within a range, all of them used. */
        ValueBits values(int subset, int lowest, int highest) {
            ValueBits values = new ValueBits(lowest, highest);
            for (int split : splits.of(subset)) {
                addSteps(split, values);
            }
            return values;
        }

        void addSteps(int split, ValueBits values) {
            values.addSteps(table(Splits.smaller(split)), table(Splits.larger(split)), allowed);
        }

        private ShowTable findOrTabulate(int subset) {
            ShowTable table = tables.get(key(subset));
            if (table == null) {
                table = Integer.bitCount(subset) == 1
                        ? ShowTable.of(puzzle.number(Integer.numberOfTrailingZeros(subset)))
                        : ShowTable.combining(splits.of(subset), allowed, this::table);
                tables.put(key(subset), table);
                keptBytes += table.bytes();
            }
            bySubset[subset] = table;
            return table;
        }

        /** The tiles of a subset of up to five, side by side. */
        private long key(int subset) {
            long key = 0;
            for (int rest = subset; rest != 0; rest &= rest - 1) {
                key = key << TILE_BITS | puzzle.number(Integer.numberOfTrailingZeros(rest));
            }
            return key;
        }
    }
}
