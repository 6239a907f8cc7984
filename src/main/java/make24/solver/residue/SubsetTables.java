package make24.solver.residue;

import make24.puzzle.Puzzle;
import make24.solver.shared.Effort;
import make24.solver.shared.Sizes;
import make24.solver.shared.Splits;
import org.jspecify.annotations.Nullable;

/** The {@link ResidueTable}s of one puzzle's small subsets, each built when it is first asked for. */
final class SubsetTables {
    /** By puzzle size, the largest subset that is looked up instead of split. */
    private static final int[] LOOKUP_SIZE = {0, 0, 1, 2, 2, 3, 3, 4, 4, 4, 4};

    /** The memory that one puzzle's tables hand on to the next one's. */
    static final class Store {
        final ValueList made = new ValueList();
        private final @Nullable ResidueTable[] bySubset = new ResidueTable[1 << Sizes.MAX_EXHAUSTIVE];
        private long serial;
    }

    private final Puzzle puzzle;
    private final Splits splits;
    private final Effort effort;
    private final ValueList made;
    private final @Nullable ResidueTable[] bySubset;
    private final long serial;
    private final int lookupSize;

    SubsetTables(Puzzle puzzle, Splits splits, Effort effort, Store store) {
        this.puzzle = puzzle;
        this.splits = splits;
        this.effort = effort;
        this.made = store.made;
        this.bySubset = store.bySubset;
        this.serial = ++store.serial;
        this.lookupSize = LOOKUP_SIZE[puzzle.size()];
        made.truncate(0);
    }

    boolean isLookedUp(int subset) {
        return Integer.bitCount(subset) <= lookupSize;
    }

    ResidueTable of(int subset) {
        ResidueTable table = bySubset[subset];
        return table != null && table.serial == serial ? table : tabulate(subset);
    }

    private ResidueTable tabulate(int subset) {
        ResidueTable table = bySubset[subset];
        if (table == null) {
            table = new ResidueTable();
            bySubset[subset] = table;
        }
        int[] ways = splits.of(subset);
        for (int split : ways) {
            of(Splits.smaller(split));
            of(Splits.larger(split));
        }
        table.from = made.size();
        if (ways.length == 0) {
            made.addGiven(puzzle.number(Integer.numberOfTrailingZeros(subset)));
            table.productsFrom = table.from;
            table.sumsTo = made.size();
        } else {
            combine(subset, true);
            table.productsFrom = made.size();
            table.sumsTo = made.size();
            combine(subset, false);
        }
        table.to = made.size();
        table.serial = serial;
        effort.spend(table.to - table.from);
        // Only the larger part of a split is looked up.
        if (isLookedUp(subset) && 2 * Integer.bitCount(subset) > lookupSize) {
            table.index(made.residues());
        }
        return table;
    }

    /** Each sum is the term that holds the subset's lowest number, and the rest. Likewise each product. */
    private void combine(int subset, boolean sums) {
        int lowest = Integer.lowestOneBit(subset);
        for (int split : splits.of(subset)) {
            int smaller = Splits.smaller(split);
            int larger = Splits.larger(split);
            ResidueTable few = of(smaller);
            ResidueTable many = of(larger);
            if ((smaller & lowest) != 0) {
                if (sums) {
                    made.addSums(many.from, many.to, few.productsFrom, few.to);
                } else {
                    made.addProducts(many.from, many.to, few.from, few.sumsTo);
                }
            }
            if ((larger & lowest) != 0 && larger != smaller) {
                if (sums) {
                    made.addSums(many.productsFrom, many.to, few.from, few.to);
                } else {
                    made.addProducts(many.from, many.sumsTo, few.from, few.to);
                }
            }
        }
    }
}
