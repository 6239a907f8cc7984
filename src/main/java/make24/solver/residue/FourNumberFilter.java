package make24.solver.residue;

import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;

/**
 * Rules out unsolvable puzzles of four numbers in less time than {@link ResidueSearch} takes to set up its tables. Outside
 * the classic game most such puzzles are unsolvable.
 *
 * <p>Counting the target, a solution is an equation in five values, and with signs ignored it does not matter which of
 * them is the target. Once nested sums and nested products are flattened, it ties a pair either to the other three
 * values, or to another pair by way of the fifth. Each such equation is tested with its denominators multiplied out.
 * Overflow and zero can make a false one hold, but never a true one fail.
 */
public final class FourNumberFilter {
    private FourNumberFilter() {}

    /** True only if the puzzle has no solution that uses every number. */
    public static boolean rulesOut(Puzzle puzzle) {
        if (puzzle.size() != 4) {
            return false;
        }
        long a = Math.abs(puzzle.number(0));
        long b = Math.abs(puzzle.number(1));
        long c = Math.abs(puzzle.number(2));
        long d = Math.abs(puzzle.number(3));
        long e = Math.abs(puzzle.target());
        // Turning the five round brings each of the ten pairs, and each of the fifteen pairs of pairs, to these places.
        for (int turn = 0; turn < 5; turn++) {
            if (pairMeetsThree(a, b, c, d, e)
                    || pairMeetsThree(a, c, b, d, e)
                    || pairsMeet(a, b, c, d, e)
                    || pairsMeet(a, c, b, d, e)
                    || pairsMeet(a, d, b, c, e)) {
                return false;
            }
            long first = a;
            a = b;
            b = c;
            c = d;
            d = e;
            e = first;
        }
        return true;
    }

    /**
     * Whether a puzzle that is not ruled out has a solution for certain. Small positive values cannot overflow, and their only
     * false equation has a zero on each side: {@code (a - a) * target = b - b}.
     */
    public static boolean isExactFor(Puzzle puzzle) {
        return puzzle.size() == 4
                && puzzle.isWhole()
                && puzzle.operators() == Operators.ALL
                && puzzle.rules().usesEveryNumber()
                && puzzle.rules().steps() == Rules.Steps.RATIONAL
                && Math.min(puzzle.number(0), puzzle.target()) > 0
                && Math.max(puzzle.number(3), puzzle.target()) < 1 << 15
                && !(puzzle.repeats(1) && puzzle.repeats(3));
    }

    /** The pair is a and b. */
    private static boolean pairMeetsThree(long a, long b, long x, long y, long z) {
        return isSum(a, b, x + y + z)
                || isProduct(a, b, x * y * z)
                || isProduct(a, b, x + y + z)
                || isProduct(a, b, Math.abs(x + y - z))
                || isProduct(a, b, Math.abs(x - y + z))
                || isProduct(a, b, Math.abs(x - y - z))
                || isProduct(a + b, x, y, z)
                || isProduct(Math.abs(a - b), x, y, z);
    }

    /** Two sums meet in a product, or two products or quotients in a sum. */
    private static boolean pairsMeet(long a, long b, long c, long d, long fifth) {
        return isProduct(a + b, c + d, fifth)
                || isProduct(a + b, Math.abs(c - d), fifth)
                || isProduct(Math.abs(a - b), c + d, fifth)
                || isProduct(Math.abs(a - b), Math.abs(c - d), fifth)
                || fractionMeetsPair(a * b, 1, c, d, fifth)
                || fractionMeetsPair(a, b, c, d, fifth)
                || fractionMeetsPair(b, a, c, d, fifth);
    }

    private static boolean fractionMeetsPair(long top, long bottom, long c, long d, long fifth) {
        return isSum(top, bottom * c * d, bottom * fifth)
                || isSum(top * d, bottom * c, bottom * fifth * d)
                || isSum(top * c, bottom * d, bottom * fifth * c);
    }

    /** Whether one of the three is the sum of the others. */
    private static boolean isSum(long x, long y, long z) {
        return x + y == z || x + z == y || y + z == x;
    }

    /** Whether one of the three is the product of the others. */
    private static boolean isProduct(long x, long y, long z) {
        return x * y == z || x * z == y || y * z == x;
    }

    /** Whether some of the four have the same product as the others. */
    private static boolean isProduct(long w, long x, long y, long z) {
        return isProduct(w, x, y * z) || isProduct(w * x, y, z) || w * y == x * z || w * z == x * y;
    }
}
