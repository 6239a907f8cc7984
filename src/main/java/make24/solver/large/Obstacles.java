package make24.solver.large;

import make24.puzzle.Operator;
import make24.puzzle.Puzzle;
import make24.solver.shared.SizeBound;

/** Quick proofs that no expression of all of a puzzle's numbers makes its target. */
final class Obstacles {
    private Obstacles() {}

    static boolean ruleOut(Puzzle puzzle) {
        boolean divides = puzzle.operators().allows(Operator.DIVIDE);
        if (!puzzle.operators().allows(Operator.MINUS) && hasWrongSign(puzzle)) {
            return true;
        }
        if (!puzzle.isWhole()) {
            return false;
        }
        return SizeBound.rulesOut(puzzle) || (!divides && (lacksCommonFactor(puzzle) || isBelowFloor(puzzle)));
    }

    /** Without minus, positive numbers stay positive. */
    private static boolean hasWrongSign(Puzzle puzzle) {
        int lowest = puzzle.exactNumber(0).signum();
        return lowest >= 0 && puzzle.exactTarget().signum() < lowest;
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
