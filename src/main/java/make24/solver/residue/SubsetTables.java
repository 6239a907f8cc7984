package make24.solver.residue;

import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import make24.solver.shared.Effort;
import org.jspecify.annotations.Nullable;

/**
 * Lists the values of a puzzle's {@link Part}s, each when it is first asked for.
 *
 * <p>Which entries a part has, and where, depends only on the plan and the operators. So the next puzzle that shares
 * those finds the list laid out, in the order in which it will ask, and only has to evaluate it.
 */
final class SubsetTables {
    /** Holds every part of up to four leaves. Only hands of nine or ten numbers have larger ones. */
    private static final int MOST_ENTRIES = 400_000;

    final ValueList values = new ValueList();
    private final Effort effort;

    /** What the list is laid out for, from the first cut on. */
    private @Nullable CutPlan plan;

    private Operators operators = Operators.ALL;
    private long serial;
    private int leafCount;
    private int laidOut;
    private int evaluated;

    SubsetTables(Effort effort) {
        this.effort = effort;
    }

    void start(Puzzle puzzle, CutPlan itsPlan) {
        leafCount = puzzle.size() + 1;
        if (plan != itsPlan || operators != puzzle.operators()) {
            forget();
            plan = itsPlan;
            operators = puzzle.operators();
        }
        values.start(puzzle);
        values.truncate(laidOut);
        evaluated = leafCount;
    }

    /** Forgets all parts if those that this puzzle has used take too much memory. */
    void makeRoom() {
        if (evaluated > MOST_ENTRIES) {
            forget();
        }
    }

    private void forget() {
        plan = null;
        serial++;
        laidOut = evaluated = leafCount;
        values.truncate(leafCount);
    }

    void fill(Join join) {
        fill(join.first());
        fill(join.rest());
    }

    void fill(Part part) {
        layOut(part);
        if (part.to > evaluated) {
            effort.spend(part.to - evaluated);
            values.evaluate(evaluated, part.to);
            evaluated = part.to;
        }
    }

    private void layOut(Part part) {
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
            layOut(join.first());
            layOut(join.rest());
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
        part.to = laidOut = values.size();
    }
}
