package make24.solver.key;

/** What a person has in hand after working out some members of a sum or product. {@link CheapestOrder} reuses these. */
final class Operand {
    double value;
    /** Whether it is to be subtracted or divided by. */
    boolean inverted;
    /** Whether it is a sum within a product, or a product within a sum. */
    boolean nested;
    /** False for a number of the puzzle. */
    boolean workedOut = true;
    /** The least that joining its members costs. */
    double cost;
}
