package make24.solver.key;

import make24.puzzle.Operator;
import make24.solver.key.CanonicalForm.Kind;
import make24.solver.shared.Sizes;

/**
 * Costs a solution by the cheapest order in which to work it out: people see {@code 4 * 5 * 6 / 5} as {@code 4 * 6}
 * and {@code 5 / 5}, however it is printed. A group is a bit mask over the members of one sum or product, and is
 * costed from its halves. Costs only rank, so doubles will do. For one thread.
 */
final class CheapestOrder {
    private final CostModel model;

    /** What a person has in hand after working out each group. */
    private final double[] values = new double[1 << Sizes.MAX_KEY];
    /** Whether that is to be subtracted or divided by. */
    private final boolean[] inverted = new boolean[values.length];
    /** 1 for a lone member that is not a plain number, else 0. */
    private final int[] nested = new int[values.length];

    private final double[] costs = new double[values.length];

    CheapestOrder(CostModel model) {
        this.model = model;
    }

    /** The least that the steps of a form cost. */
    double leastCost(CanonicalForm form) {
        double cost = form.kind == Kind.NUMBER ? 0 : ofJoining(form);
        for (int i = 0; i < form.memberCount(); i++) {
            if (form.member(i).kind != Kind.NUMBER) {
                cost += leastCost(form.member(i));
            }
        }
        return cost;
    }

    private double ofJoining(CanonicalForm chain) {
        int direct = 0;
        for (int i = 0; i < chain.memberCount(); i++) {
            values[1 << i] = chain.member(i).value.doubleValue();
            inverted[1 << i] = chain.isInverted(i);
            nested[1 << i] = chain.member(i).kind == Kind.NUMBER ? 0 : 1;
            direct |= chain.isInverted(i) ? 0 : 1 << i;
        }
        boolean sum = chain.kind == Kind.SUM;
        int all = (1 << chain.memberCount()) - 1;
        for (int group = 3; group < all; group++) {
            if (Integer.bitCount(group) > 1) {
                evaluate(group, group & direct, sum);
                costs[group] = cheapestSplit(group, sum);
            }
        }
        values[all] = chain.value.doubleValue();
        inverted[all] = false;
        return cheapestSplit(all, sum);
    }

    private void evaluate(int group, int direct, boolean sum) {
        boolean oneSided = direct == 0 || direct == group;
        int half = oneSided ? Integer.lowestOneBit(group) : direct;
        double a = values[half];
        double b = values[group ^ half];
        if (oneSided) {
            values[group] = sum ? a + b : a * b;
            inverted[group] = direct == 0;
        } else {
            // People take the smaller from the larger, and divide the larger by the smaller.
            inverted[group] = a < b && (sum || a != 0);
            values[group] = sum ? Math.abs(a - b) : inverted[group] ? b / a : a / b;
        }
    }

    private double cheapestSplit(int group, boolean sum) {
        double least = Double.POSITIVE_INFINITY;
        int others = group & (group - 1);
        for (int half = others; half != 0; half = (half - 1) & others) {
            int rest = group ^ half;
            boolean alike = inverted[half] == inverted[rest];
            // No single step makes the reciprocal of a product.
            if (!alike || inverted[half] == inverted[group]) {
                Operator operator =
                        sum ? (alike ? Operator.PLUS : Operator.MINUS) : (alike ? Operator.TIMES : Operator.DIVIDE);
                double step =
                        model.ofStep(operator, values[half], values[rest], values[group], nested[half] + nested[rest]);
                double cost = costs[half] + costs[rest] + step;
                least = cost < least ? cost : least;
            }
        }
        return least;
    }
}
