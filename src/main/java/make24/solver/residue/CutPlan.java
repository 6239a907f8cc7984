package make24.solver.residue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import make24.puzzle.Puzzle;
import make24.solver.shared.Sizes;
import make24.solver.shared.Splits;
import org.jspecify.annotations.Nullable;

/** The cuts that a {@link ResidueSearch} goes through, for all hands that repeat numbers in the same places. */
final class CutPlan {
    /** Hands out the plan for a hand. For one thread. */
    static final class Cache {
        /** A plan grows with the ways to deal its leaves into three parts. This many take a few megabytes. */
        private static final int MOST_DEALS = 1_000_000;

        private final @Nullable CutPlan[] byPattern = new CutPlan[2 << Sizes.MAX_EXHAUSTIVE];
        private double deals;

        CutPlan of(Puzzle puzzle) {
            CutPlan plan = byPattern[Splits.pattern(puzzle)];
            return plan != null ? plan : add(puzzle);
        }

        private CutPlan add(Puzzle puzzle) {
            if (deals > MOST_DEALS) {
                Arrays.fill(byPattern, null);
                deals = 0;
            }
            deals += Math.pow(3, puzzle.size() + 1);
            CutPlan plan = new CutPlan(puzzle);
            byPattern[Splits.pattern(puzzle)] = plan;
            return plan;
        }
    }

    /** All leaves in two sides: the smaller one, and those joins of the larger one whose rest does not outrank it. */
    static final class Cut {
        final Part side;
        final Part opposite;

        private Cut(Part side, Part opposite) {
            this.side = side;
            this.opposite = opposite;
        }
    }

    private final Splits splits;
    private final int targetBit;
    private final int[] halvings;
    /** Cuts and parts are made when first asked for, as an easy puzzle needs few. */
    private final @Nullable Cut[] cuts;

    private final @Nullable Part[] parts;

    private CutPlan(Puzzle puzzle) {
        this.splits = Splits.withTarget(puzzle);
        this.targetBit = 1 << puzzle.size();
        this.halvings = inSearchOrder(splits.of(2 * targetBit - 1), puzzle.size() + 1);
        this.cuts = new Cut[halvings.length];
        this.parts = new Part[2 * targetBit];
    }

    /**
     * The most even cuts test the most expressions for their work, so they come early. But their parts are the largest,
     * and an easy puzzle need not wait for those: one cut into three even parts goes first.
     */
    private static int[] inSearchOrder(int[] ascending, int leaves) {
        int opener = 0;
        while (opener + 1 < ascending.length
                && Integer.bitCount(Splits.smaller(ascending[opener + 1])) <= (leaves + 2) / 3) {
            opener++;
        }
        int[] order = new int[ascending.length];
        order[0] = ascending[opener];
        for (int i = ascending.length - 1, place = 1; i >= 0; i--) {
            if (i != opener) {
                order[place++] = ascending[i];
            }
        }
        return order;
    }

    int cutCount() {
        return cuts.length;
    }

    Cut cut(int index) {
        Cut cut = cuts[index];
        return cut != null ? cut : addCut(index);
    }

    private Cut addCut(int index) {
        int halving = halvings[index];
        int side = Splits.smaller(halving);
        Cut cut = new Cut(part(side), newPart(Splits.larger(halving), Splits.rank(side)));
        cuts[index] = cut;
        return cut;
    }

    private Part part(int leaves) {
        Part part = parts[leaves];
        if (part == null) {
            part = newPart(leaves, Integer.MAX_VALUE);
            parts[leaves] = part;
        }
        return part;
    }

    private Part newPart(int leaves, int highestRank) {
        List<Join> joins = new ArrayList<>();
        for (int split : splits.of(leaves)) {
            if (Splits.rank(Splits.larger(split)) <= highestRank) {
                Part first = part(Splits.smaller(split));
                Part rest = part(Splits.larger(split));
                int earlier = 0;
                for (Join own : rest.joins) {
                    earlier += Splits.rank(own.first().leaves) < Splits.rank(first.leaves) ? 1 : 0;
                }
                joins.add(new Join(first, rest, earlier));
            }
        }
        return new Part(leaves, (leaves & targetBit) != 0, joins.toArray(new Join[0]));
    }
}
