package make24.solver.residue;

import make24.puzzle.Puzzle;
import make24.solver.shared.Effort;

/** Lists the values of a puzzle's {@link Part}s, each when it is first asked for. */
final class SubsetTables {
    /** Holds every part of up to four leaves. Only hands of nine or ten numbers have larger ones. */
    private static final int MOST_ENTRIES = 400_000;

    private final ValueList values;
    private final Effort effort;
    private long serial;

    SubsetTables(ValueList values, Effort effort) {
        this.values = values;
        this.effort = effort;
    }

    void start(Puzzle puzzle) {
        values.start(puzzle);
        serial++;
    }

    /** Forgets all parts if they take too much memory. */
    void makeRoom() {
        if (values.size() > MOST_ENTRIES) {
            values.truncateToLeaves();
            serial++;
        }
    }

    void fill(Join join) {
        fill(join.first());
        fill(join.rest());
    }

    void fill(Part part) {
        if (part.serial != serial) {
            if (part.joins.length == 0) {
                pointAtLeaf(part);
            } else {
                tabulate(part);
            }
            part.serial = serial;
        }
    }

    private static void pointAtLeaf(Part part) {
        int entry = Integer.numberOfTrailingZeros(part.leaves);
        part.from = part.productsFrom = part.sumsFrom[0] = entry;
        part.to = part.sumsTo = part.productsTo[0] = entry + 1;
    }

    private void tabulate(Part part) {
        Join[] joins = part.joins;
        for (Join join : joins) {
            fill(join);
        }
        part.from = values.size();
        for (int i = 0; i < joins.length; i++) {
            part.sumsFrom[i] = values.size();
            values.addSums(joins[i]);
        }
        part.sumsTo = part.productsFrom = part.sumsFrom[joins.length] = part.productsTo[joins.length] = values.size();
        for (int i = joins.length - 1; i >= 0; i--) {
            values.addProducts(joins[i]);
            part.productsTo[i] = values.size();
        }
        part.to = values.size();
        effort.spend(part.to - part.from);
    }
}
