package make24.solver.residue;

/**
 * A sum or a product, cut into its first member and the rest. Members go by the rank of their leaves, and a term is
 * never itself a sum, nor a factor a product, so each sum and product is made by one join only.
 *
 * @param earlierJoins how many of the rest's own joins have a member that should have come before {@code first}
 */
record Join(Part first, Part rest, int earlierJoins) {
    /** In a sum, the rest is one of its entries from here to its end. */
    int restFrom() {
        return rest.sumsFrom[earlierJoins];
    }

    /** In a product, the rest is one of its entries from its start to here. */
    int restTo() {
        return rest.productsTo[earlierJoins];
    }

    boolean isNeed() {
        return first.isNeed || rest.isNeed;
    }
}
