package make24.solver.residue;

/**
 * Tells which trees of four numbers could make a target. Outside the classic game that is usually none.
 *
 * <p>Counting the target, a solution is an equation in five values, and with signs ignored it does not matter which of
 * them is the target. Once nested sums and nested products are flattened, it ties a pair either to the other three
 * values, or to another pair by way of the fifth. Each such equation is tested with its denominators multiplied out.
 * Overflow and zero can make a false one hold, but never a true one fail.
 */
final class FourNumberFilter {
    /** The place of the target, after the four numbers. */
    static final int TARGET = 4;

    static final int LARGEST = TARGET - 1;

    /** The six pairs of places, each followed by the other two. */
    private static final int[] PAIRS = {0, 1, 2, 3, 0, 2, 1, 3, 1, 2, 0, 3, 0, 3, 1, 2, 1, 3, 0, 2, 2, 3, 0, 1};

    private FourNumberFilter() {}

    /**
     * The bit of a tree. A tree is a pair, a middle leaf, and a last number that is paired with the target. If the target
     * is the middle leaf, the last number is paired with the largest.
     */
    static int tree(int middle, int last) {
        return 1 << (middle * TARGET + last);
    }

    /** The {@link #tree}s that may hold a solution. Takes the numbers in ascending order and the target, none negative. */
    static int trees(int[] leaves) {
        int target = leaves[TARGET];
        int trees = 0;
        for (int at = 0; at < PAIRS.length; at += TARGET) {
            int low = PAIRS[at + 2];
            int high = PAIRS[at + 3];
            int a = leaves[PAIRS[at]];
            int b = leaves[PAIRS[at + 1]];
            int c = leaves[low];
            int d = leaves[high];
            int least = Math.min(c, target);
            int most = Math.max(d, target);
            trees |= pairsMeet(a, b, Math.min(d, target), most, c) ? tree(low, high) : 0;
            trees |= pairsMeet(a, b, least, Math.max(c, target), d) ? tree(high, low) : 0;
            trees |= high == LARGEST && pairsMeet(a, b, c, d, target) ? tree(TARGET, low) : 0;
            trees |= pairMeetsThree(a, b, least, Math.max(c, Math.min(d, target)), most, tree(low, high));
        }
        for (int last = 0; last < TARGET; last++) {
            int x = last > 0 ? 0 : 1;
            int y = last > 1 ? 1 : 2;
            int z = last > 2 ? 2 : 3;
            int least = Math.min(leaves[last], target);
            int most = Math.max(leaves[last], target);
            trees |= pairMeetsThree(least, most, leaves[x], leaves[y], leaves[z], endingIn(last));
        }
        return trees;
    }

    /** The trees in which three numbers are worked out first. */
    private static int endingIn(int last) {
        return (tree(0, last) | tree(1, last) | tree(2, last) | tree(3, last)) ^ tree(last, last);
    }

    /**
     * The pair {@code a <= b} against one sum or one product of {@code x <= y <= z}. Gives the pair's own trees if an equation
     * holds. Where that is one sum or product of all five, it gives those that end in the largest number.
     */
    private static int pairMeetsThree(long a, long b, long x, long y, long z, int own) {
        boolean nested = isProductOrQuotient(x + y + z, a, b)
                || isProductOrQuotient(Math.abs(x + y - z), a, b)
                || isProductOrQuotient(x - y + z, a, b)
                || isProductOrQuotient(y + z - x, a, b)
                || isProductOrQuotient(a + b, x, y, z)
                || isProductOrQuotient(b - a, x, y, z);
        boolean flat = a + b == x + y + z || b - a == x + y + z || isProductOrQuotient(x * y * z, a, b);
        return (nested ? own : 0) | (flat ? endingIn(LARGEST) : 0);
    }

    /** Of the pairs {@code a <= b} and {@code c <= d}, two sums meet in a product, or two products or quotients in a sum. */
    private static boolean pairsMeet(long a, long b, long c, long d, long fifth) {
        return isProduct(a + b, c + d, fifth)
                || isProduct(a + b, d - c, fifth)
                || isProduct(b - a, c + d, fifth)
                || isProduct(b - a, d - c, fifth)
                || isSum(a * b, c * d, fifth)
                || isSum(a * b * c, d, fifth * c)
                || isSum(c * d * a, b, fifth * a)
                || isSum(b * c, a * d, a * c * fifth)
                || hasSmallQuotient(a, b, c, d, fifth);
    }

    /** {@code a / b} or {@code c / d} is at most 1, so it can only make up for another quotient's fraction. */
    private static boolean hasSmallQuotient(long a, long b, long c, long d, long fifth) {
        return Math.abs(b - a * fifth) * d == a * c
                || Math.abs(d - c * fifth) * b == a * c
                || (fifth <= 2 && isSum(a * d, b * c, b * d * fifth));
    }

    /** Whether one of the three is the sum of the others. */
    private static boolean isSum(long x, long y, long z) {
        return x + y == z || x + z == y || y + z == x;
    }

    /** Whether one of the three is the product of the others. */
    private static boolean isProduct(long x, long y, long z) {
        return x * y == z || x * z == y || y * z == x;
    }

    /** Only the larger can be divided by the smaller, as the value is whole. */
    private static boolean isProductOrQuotient(long value, long a, long b) {
        return value == a * b || value * a == b;
    }

    private static boolean isProductOrQuotient(long value, long x, long y, long z) {
        return value == x * y * z
                || value * z == x * y
                || value * y == x * z
                || value * x == y * z
                || value * x * y == z;
    }
}
