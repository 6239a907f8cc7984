package make24.solver.key;

import make24.puzzle.Operator;
import make24.puzzle.Puzzle;

/**
 * What makes a solution hard for a person to find, as a weighted sum. One more unit of cost makes it e times less
 * likely to be seen. The weights come from DifficultyFit, run on timings by the players of 4nums.com and on rounds of
 * the TV show from the Countdown database at apterous.org.
 */
public final class CostModel {
    /** The <em>length</em> of a value is about its number of binary digits. */
    enum Feature {
        /** Of a step: the length of the smallest of its operands and result. */
        SMALLEST(0.34),
        /** Of a step: the length of the largest of its operands and result, up to that of 100. */
        LARGEST(0.23),
        /** Of a product or quotient whose larger factor is beyond the times tables: the length of the smaller. */
        BEYOND_TABLES(1.01),
        /** The step makes a fraction. */
        FRACTION(2.61),
        /** The step divides. */
        DIVISION(0.86),
        /** The step adds a value to itself. */
        DOUBLING(-0.62),
        /** The step adds or subtracts 1. */
        COUNTING(-0.30),
        /** For each operand of a step that is a sum within a product, or a product within a sum. */
        NESTING(0.47),
        /** The larger operand of a product or quotient is a sum. */
        LARGE_SUM(0.45),
        /** Both operands of a step are worked out, which can be done for each alone. */
        TWO_PARTS(-0.34),
        /** Of the hand: how many different numbers there are to try. */
        VARIETY(0.47),
        /** Of the hand: the mean length of its numbers, up to 13. Large ones leave fewer ways that look promising. */
        MEAN_LENGTH(-0.87),
        /** Of the hand: how many 1s it holds. */
        ONES(-0.56);

        final double fitted;

        Feature(double fitted) {
            this.fitted = fitted;
        }
    }

    public static final CostModel FITTED = new CostModel(fittedWeights());

    private static final int LARGEST_CARD = 13;
    private static final int LARGEST_TILE = 100;
    private static final int LARGEST_TABLE = 12;
    private static final long BITS_OF_ONE = Double.doubleToRawLongBits(1);

    private final double[] weights;

    /** Takes a weight for each {@link Feature}, in their order. */
    CostModel(double[] weights) {
        this.weights = weights.clone();
    }

    static double[] fittedWeights() {
        Feature[] features = Feature.values();
        double[] weights = new double[features.length];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = features[i].fitted;
        }
        return weights;
    }

    /**
     * The cost of one step on values that are not negative. Its operands may come in either order. A step that
     * changes nothing is free, and {@code x - x}, {@code x / x} and {@code 0 * x} take no arithmetic.
     */
    double ofStep(Operator operator, Operand one, Operand other, double result) {
        Operand smaller = one.value < other.value ? one : other;
        Operand larger = smaller == one ? other : one;
        double a = smaller.value;
        double b = larger.value;
        int neutral = operator.isAdditive() ? 0 : 1;
        if ((a == neutral && b == result) || (b == neutral && a == result)) {
            return 0;
        }
        double cost = weight(Feature.NESTING, one.nested) + weight(Feature.NESTING, other.nested);
        if (a == 0 || (a == b && operator.isInverse())) {
            return cost;
        }
        double smallest = length(a < result ? a : result);
        double largest = b > result ? b : result;
        cost += weight(Feature.SMALLEST) * smallest
                + weight(Feature.LARGEST) * length(largest < LARGEST_TILE ? largest : LARGEST_TILE)
                + weight(Feature.FRACTION, result != Math.rint(result))
                + weight(Feature.TWO_PARTS, one.workedOut && other.workedOut);
        if (operator.isAdditive()) {
            return cost + weight(Feature.DOUBLING, a == b) + weight(Feature.COUNTING, a == 1 || b == 1);
        }
        double largerFactor = result > b ? b : result > a ? result : a;
        return cost
                + weight(Feature.DIVISION, operator == Operator.DIVIDE)
                + weight(Feature.LARGE_SUM, a == b ? one.nested && other.nested : larger.nested)
                + weight(Feature.BEYOND_TABLES, !hasTimesTable(largerFactor)) * smallest;
    }

    /** People know their tables up to 12, and can count in tens and in 25s. */
    private static boolean hasTimesTable(double factor) {
        int whole = (int) factor;
        return factor <= LARGEST_TABLE
                || (whole == factor && whole <= LARGEST_TILE && (whole % 10 == 0 || whole % 25 == 0));
    }

    /** The cost that all of a puzzle's solutions share. */
    double ofHand(Puzzle puzzle) {
        double cost = 0;
        for (int i = 0; i < puzzle.size(); i++) {
            double number = Math.abs(puzzle.exactNumber(i).doubleValue());
            cost += weight(Feature.MEAN_LENGTH) * length(Math.min(number, LARGEST_CARD)) / puzzle.size()
                    + weight(Feature.VARIETY, i == 0 || !puzzle.repeats(i))
                    + weight(Feature.ONES, number == 1);
        }
        return cost;
    }

    /** How much longer than cards a hand's numbers are in all, each counted up to 100. */
    public static double lengthBeyondCards(Puzzle puzzle) {
        double beyond = 0;
        for (int i = 0; i < puzzle.size(); i++) {
            double number = Math.abs(puzzle.exactNumber(i).doubleValue());
            beyond += Math.max(0, length(Math.min(number, LARGEST_TILE)) - length(LARGEST_CARD));
        }
        return beyond;
    }

    @SuppressWarnings("EnumOrdinal") // An EnumMap would box the weights, which every step reads.
    double weight(Feature feature) {
        return weights[feature.ordinal()];
    }

    private double weight(Feature feature, boolean present) {
        return present ? weight(feature) : 0;
    }

    /** About log2(1 + size), read off a double's bits: cheap, and unlike {@link Math#log} the same on every machine. */
    private static double length(double size) {
        return (Double.doubleToRawLongBits(1 + size) - BITS_OF_ONE) * 0x1p-52;
    }
}
