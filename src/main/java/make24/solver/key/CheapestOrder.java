package make24.solver.key;

import make24.puzzle.Operator;
import make24.solver.key.CanonicalForm.Kind;
import make24.solver.shared.Sizes;

/**
 * Costs a solution by the cheapest order in which to work it out: people see {@code 4 * 5 * 6 / 5} as {@code 4 * 6}
 * and {@code 5 / 5}, however it is printed. A group is a bit mask over the members of one sum or product, and is
 * costed from its halves. Costs only rank, so doubles will do. For one thread.
 */
public final class CheapestOrder {
    final CostModel model;
    private final Operand[] groups = new Operand[1 << Sizes.MAX_KEY];

    public CheapestOrder(CostModel model) {
        this.model = model;
        for (int group = 0; group < groups.length; group++) {
            groups[group] = new Operand();
        }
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
            Operand member = groups[1 << i];
            member.value = chain.member(i).value.doubleValue();
            member.inverted = chain.isInverted(i);
            member.nested = chain.member(i).kind != Kind.NUMBER;
            member.workedOut = member.nested;
            direct |= member.inverted ? 0 : 1 << i;
        }
        boolean sum = chain.kind == Kind.SUM;
        int all = (1 << chain.memberCount()) - 1;
        for (int group = 3; group < all; group++) {
            if (Integer.bitCount(group) > 1) {
                evaluate(group, group & direct, sum);
                groups[group].cost = cheapestSplit(group, sum);
            }
        }
        groups[all].value = chain.value.doubleValue();
        groups[all].inverted = false;
        return cheapestSplit(all, sum);
    }

    private void evaluate(int group, int direct, boolean sum) {
        boolean oneSided = direct == 0 || direct == group;
        int half = oneSided ? Integer.lowestOneBit(group) : direct;
        double a = groups[half].value;
        double b = groups[group ^ half].value;
        Operand result = groups[group];
        if (oneSided) {
            result.value = sum ? a + b : a * b;
            result.inverted = direct == 0;
        } else {
            // People take the smaller from the larger, and divide the larger by the smaller.
            result.inverted = a < b && (sum || a != 0);
            result.value = sum ? Math.abs(a - b) : result.inverted ? b / a : a / b;
        }
    }

    private double cheapestSplit(int group, boolean sum) {
        Operand result = groups[group];
        double least = Double.POSITIVE_INFINITY;
        int others = group & (group - 1);
        for (int half = others; half != 0; half = (half - 1) & others) {
            Operand one = groups[half];
            Operand other = groups[group ^ half];
            boolean alike = one.inverted == other.inverted;
            // No single step makes the reciprocal of a product.
            if (!alike || one.inverted == result.inverted) {
                double cost = one.cost + other.cost + model.ofStep(operator(sum, alike), one, other, result.value);
                least = cost < least ? cost : least;
            }
        }
        return least;
    }

    /** The operator that joins two groups, on the same side or on opposite sides of a sum or product. */
    static Operator operator(boolean sum, boolean alike) {
        return sum ? (alike ? Operator.PLUS : Operator.MINUS) : (alike ? Operator.TIMES : Operator.DIVIDE);
    }
}
