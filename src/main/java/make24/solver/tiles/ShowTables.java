package make24.solver.tiles;

import make24.puzzle.Puzzle;
import make24.solver.shared.Splits;
import org.jspecify.annotations.Nullable;

/**
 * The values of the small subsets of one hand of tiles up to 100.
 *
 * <p>Games draw on few tiles, so values are kept for later hands. All threads share them, or memory would grow by 10 MB
 * with each. They cost no effort: a result must not depend on what other hands left behind.
 */
final class ShowTables {
    static final int LARGEST_TILE = 100;

    /** Subsets of up to this many tiles have their values looked up. */
    static final int LOOKUP_SIZE = 4;

    /** The values of five tiles are too many to keep. Those up to here serve every target times a small tile. */
    static final int HIGHEST_OF_FIVE = 10_239;

    private static final int TILE_BITS = 7;
    private static final SharedCache<ShowTable> TABLES = new SharedCache<>();
    private static final SharedCache<ValueBits> LOW_VALUES = new SharedCache<>();

    final AllowedSteps allowed;
    private final Puzzle puzzle;
    private final Splits splits;
    private final @Nullable ShowTable[] bySubset;

    ShowTables(Puzzle puzzle, Splits splits) {
        this.allowed = AllowedSteps.of(puzzle.operators());
        this.puzzle = puzzle;
        this.splits = splits;
        this.bySubset = new ShowTable[1 << puzzle.size()];
    }

    ShowTable table(int subset) {
        ShowTable table = bySubset[subset];
        return table != null ? table : findOrTabulate(subset);
    }

    /** What five tiles or any of them make, up to {@link #HIGHEST_OF_FIVE}. Do not add to it. */
    ValueBits lowValues(int subset) {
        ValueBits values = LOW_VALUES.get(key(subset));
        return values != null ? values : findLowValues(subset);
    }

    /** What five tiles make within a range. What fewer of them make too may be left out. */
    ValueBits values(int subset, int lowest, int highest) {
        ValueBits values = new ValueBits(lowest, highest);
        for (int split : splits.of(subset)) {
            addSteps(split, values);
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

    void addSteps(int split, ValueBits values) {
        values.addSteps(table(Splits.smaller(split)), table(Splits.larger(split)), allowed);
    }

    private ValueBits findLowValues(int subset) {
        ValueBits values = values(subset, 1, HIGHEST_OF_FIVE);
        addFewer(subset, values);
        LOW_VALUES.put(key(subset), values, HIGHEST_OF_FIVE / Byte.SIZE);
        return values;
    }

    private ShowTable findOrTabulate(int subset) {
        ShowTable table = TABLES.get(key(subset));
        if (table == null) {
            table = Integer.bitCount(subset) == 1
                    ? ShowTable.of(puzzle.number(Integer.numberOfTrailingZeros(subset)))
                    : ShowTable.combining(splits.of(subset), allowed, this::table);
            TABLES.put(key(subset), table, table.bytes());
        }
        bySubset[subset] = table;
        return table;
    }

    /** The tiles of a subset of up to five, and the operators, side by side. */
    private long key(int subset) {
        long key = 0;
        for (int rest = subset; rest != 0; rest &= rest - 1) {
            key = key << TILE_BITS | puzzle.number(Integer.numberOfTrailingZeros(rest));
        }
        return key << TILE_BITS | allowed.code();
    }
}
