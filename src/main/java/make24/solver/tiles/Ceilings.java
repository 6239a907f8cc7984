package make24.solver.tiles;

import make24.puzzle.Puzzle;
import make24.solver.shared.Sizes;

/** For each subset of a puzzle's tiles, a bound on what positive whole steps can make of it. */
final class Ceilings {
    private final double[] bySubset = new double[1 << Sizes.MAX_EXHAUSTIVE];

    void compute(Puzzle puzzle) {
        // The margin covers the rounding of products that are too large for a double to hold exactly.
        bySubset[0] = 1 + 0x1p-40;
        for (int subset = 1; subset < 1 << puzzle.size(); subset++) {
            // No step makes more than the product, once each 1 counts as 1.5.
            int tile = puzzle.number(Integer.numberOfTrailingZeros(subset));
            bySubset[subset] = bySubset[subset & (subset - 1)] * (tile == 1 ? 1.5 : tile);
        }
    }

    double of(int subset) {
        return bySubset[subset];
    }
}
