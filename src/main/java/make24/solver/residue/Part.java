package make24.solver.residue;

/**
 * Some of a puzzle's leaves, and where their values lie in the {@link ValueList}.
 *
 * <p>The values are one run of entries: the sums in the order of the {@link #joins} that make them, then the products in
 * the opposite order. So whatever a {@link Join} takes from a part is one range. A lone leaf has one entry, which is
 * neither a sum nor a product.
 */
final class Part {
    /** A bit for each leaf. */
    final int leaves;
    /** Whether the target is among the leaves, so that the values are needed from the other leaves, not made. */
    final boolean isNeed;
    /** The ways to cut the part in two, by the rank of their first member. */
    final Join[] joins;
    /** At {@code i}, where the sums of the joins from {@code i} on start. */
    final int[] sumsFrom;
    /** At {@code i}, where the products of the joins from {@code i} on end. */
    final int[] productsTo;

    int from;
    /** The entries before this are not products. */
    int sumsTo;
    /** The entries from here on are not sums. */
    int productsFrom;

    int to;
    /** Which filling of the list the entries belong to. Parts are reused from one puzzle to the next. */
    long serial;

    Part(int leaves, boolean isNeed, Join[] joins) {
        this.leaves = leaves;
        this.isNeed = isNeed;
        this.joins = joins;
        this.sumsFrom = new int[joins.length + 1];
        this.productsTo = new int[joins.length + 1];
    }
}
