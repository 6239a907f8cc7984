package make24.solver.large;

import make24.puzzle.Operator;
import make24.puzzle.Puzzle;

/** Quick proofs that no expression of all of a puzzle's numbers makes its target. */
final class Obstacles {
    /** Covers the rounding of a hundred products of doubles. */
    private static final double MARGIN = 1 + 0x1p-40;

    private Obstacles() {}

    static boolean ruleOut(Puzzle puzzle) {
        boolean divides = puzzle.operators().allows(Operator.DIVIDE);
        if (!puzzle.operators().allows(Operator.MINUS) && hasWrongSign(puzzle)) {
            return true;
        }
        if (!puzzle.isWhole()) {
            return false;
        }
        if (Math.abs(puzzle.target())
                > ceiling(puzzle, divides && puzzle.rules().takesFractions())) {
            return true;
        }
        return !divides && (lacksCommonFactor(puzzle) || isBelowFloor(puzzle));
    }

    /** Without minus, positive numbers stay positive. */
    private static boolean hasWrongSign(Puzzle puzzle) {
        int lowest = puzzle.exactNumber(0).signum();
        return lowest >= 0 && puzzle.exactTarget().signum() < lowest;
    }

    /**
     * Whole steps make at most the product of their operands, once a 1 counts as 1.5. With fractions, the same holds
     * for the sum of a value's numerator and denominator.
     */
    private static double ceiling(Puzzle puzzle, boolean withFractions) {
        double ceiling = MARGIN;
        for (int i = 0; i < puzzle.size(); i++) {
            int size = Math.abs(puzzle.number(i));
            ceiling *= withFractions || size == 0 ? size + 1 : Math.max(size, 1.5);
        }
        return ceiling;
    }

    /** Sums, differences and products keep a factor that all numbers share. */
    private static boolean lacksCommonFactor(Puzzle puzzle) {
        long common = 0;
        for (int i = 0; i < puzzle.size(); i++) {
            common = commonFactor(common, puzzle.number(i));
        }
        return common == 0 ? puzzle.target() != 0 : puzzle.target() % common != 0;
    }

    /** The greatest common divisor. */
    static long commonFactor(long a, long b) {
        return b == 0 || a == 1 ? Math.abs(a) : commonFactor(b, a % b);
    }

    /** Sums and products of positive whole numbers make at least the sum of those above 1. */
    private static boolean isBelowFloor(Puzzle puzzle) {
        if (puzzle.operators().allows(Operator.MINUS) || puzzle.number(0) <= 0) {
            return false;
        }
        long floor = 0;
        for (int i = 0; i < puzzle.size(); i++) {
            floor += puzzle.number(i) > 1 ? puzzle.number(i) : 0;
        }
        return puzzle.target() < floor;
    }
}
