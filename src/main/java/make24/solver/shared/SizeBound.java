package make24.solver.shared;

import make24.puzzle.Operator;
import make24.puzzle.Puzzle;

/**
 * Proves that a target is too large for its numbers.
 *
 * <p>A whole step makes at most the product of its operands, once a 1 counts as 1.5 and a 0 as 1. Where steps may be
 * fractions, the same holds for the sum of a value's numerator and denominator, which for a whole number is one more.
 */
public final class SizeBound {
    /** Covers the rounding of a hundred products of doubles. */
    private static final double MARGIN = 1 + 0x1p-40;

    private SizeBound() {}

    /** True only if no solution obeys the rules. The puzzle must be whole. */
    public static boolean rulesOut(Puzzle puzzle) {
        boolean fractions =
                puzzle.rules().takesFractions() && puzzle.operators().allows(Operator.DIVIDE);
        double bound = MARGIN;
        for (int i = 0; i < puzzle.size(); i++) {
            int size = Math.abs(puzzle.number(i));
            bound *= fractions || size == 0 ? size + 1 : Math.max(size, 1.5);
        }
        return Math.abs(puzzle.target()) + (fractions ? 1 : 0) > bound;
    }
}
