package make24.solver.key;

import java.util.Arrays;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;

/**
 * What makes a solution hard for a person to find, as a weighted sum. One more unit of cost makes it e times less
 * likely to be seen. The weights come from DifficultyFit, run on timings by the players of 4nums.com.
 */
public final class CostModel {
    enum Feature {
        /** Of a step: the length of the smallest of its operands and result. */
        SMALLEST(0.37),
        /** Of a step: the length of the largest of its operands and result. */
        LARGEST(0.21),
        /** The step makes a fraction. */
        FRACTION(1.71),
        /** The step divides. */
        DIVISION(1.10),
        /** The step adds a value to itself. */
        DOUBLING(-0.70),
        /** For each operand of a step that is a sum within a product, or a product within a sum. */
        NESTING(0.56),
        /** Of the hand: how many different numbers there are to try. */
        VARIETY(0.56),
        /** Of the hand: the mean length of its numbers. Large numbers leave fewer ways that look promising. */
        MEAN_LENGTH(-0.89),
        /** The hand holds a 1. */
        ONE(-0.80);

        final double fitted;

        Feature(double fitted) {
            this.fitted = fitted;
        }
    }

    public static final CostModel FITTED = new CostModel(Arrays.stream(Feature.values())
            .mapToDouble(feature -> feature.fitted)
            .toArray());

    /** The timings stop here, and beyond it a larger number must not keep making a puzzle easier. */
    private static final int LARGEST_TIMED = 13;

    private static final long BITS_OF_ONE = Double.doubleToRawLongBits(1);

    private final double[] weights;

    /** Takes a weight for each {@link Feature}, in their order. */
    CostModel(double[] weights) {
        this.weights = weights.clone();
    }

    /**
     * The cost of one step on values that are not negative. Its operands may come in either order. A step that
     * changes nothing is free, and {@code x - x} and {@code x / x} take no arithmetic.
     *
     * @param nested how many of the operands count as {@link Feature#NESTING}
     */
    double ofStep(Operator operator, double a, double b, double result, int nested) {
        int neutral = operator.isAdditive() ? 0 : 1;
        if ((a == neutral && b == result) || (b == neutral && a == result)) {
            return 0;
        }
        double cost = nested * weight(Feature.NESTING);
        if (a == b && operator.isInverse()) {
            return cost;
        }
        cost += result == Math.rint(result) ? 0 : weight(Feature.FRACTION);
        cost += operator == Operator.DIVIDE ? weight(Feature.DIVISION) : 0;
        cost += operator == Operator.PLUS && a == b ? weight(Feature.DOUBLING) : 0;
        return cost
                + weight(Feature.SMALLEST) * length(Math.min(result, Math.min(a, b)))
                + weight(Feature.LARGEST) * length(Math.max(result, Math.max(a, b)));
    }

    /** The cost that all of a puzzle's solutions share. */
    double ofHand(Puzzle puzzle) {
        double cost = 0;
        for (int i = 0; i < puzzle.size(); i++) {
            int number = puzzle.number(i);
            cost += weight(Feature.MEAN_LENGTH) * length(Math.min(Math.abs(number), LARGEST_TIMED)) / puzzle.size();
            if (i == 0 || number != puzzle.number(i - 1)) {
                cost += weight(Feature.VARIETY) + (number == 1 ? weight(Feature.ONE) : 0);
            }
        }
        return cost;
    }

    @SuppressWarnings("EnumOrdinal") // An EnumMap would box the weights, which every step reads.
    double weight(Feature feature) {
        return weights[feature.ordinal()];
    }

    /** About log2(1 + size), read off a double's bits: cheap, and unlike {@link Math#log} the same on every machine. */
    private static double length(double size) {
        return (Double.doubleToRawLongBits(1 + size) - BITS_OF_ONE) * 0x1p-52;
    }
}
