package make24.solver.key;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import make24.puzzle.Expression;
import make24.puzzle.Expression.Step;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.Rules;
import make24.solver.shared.TidyForm;
import org.jspecify.annotations.Nullable;

/**
 * Regroups the sums and products of a solution so that its working keeps values small: {@code 37 * 96 / 74} becomes
 * {@code 96 / (74 / 37)}.
 *
 * <p>A group is a bit mask over the members of one sum or product, and is made the best way from two halves. The smaller
 * half is taken from the larger, so no negative step appears.
 */
final class SmallSteps {
    /**
     * One way to work out a group.
     *
     * @param inverted whether the group is to be subtracted or divided by
     * @param fractions how many of its steps make one
     * @param peak the size of its largest step, or {@link #unavoidable} if that is more
     * @param total the sizes of its steps, added up
     */
    private record Way(
            Expression expression, boolean inverted, int fractions, double peak, int brackets, double total) {
        boolean beats(Way other) {
            int order = fractions - other.fractions;
            order = order != 0 ? order : Double.compare(peak, other.peak);
            order = order != 0 ? order : brackets - other.brackets;
            return order != 0 ? order < 0 : total < other.total;
        }
    }

    private final Rules rules;
    /** The largest value that every grouping has. To stay below it is not worth a bracket. */
    private final double unavoidable;

    private SmallSteps(Rules rules, double unavoidable) {
        this.rules = rules;
        this.unavoidable = unavoidable;
    }

    /** Takes a solution in {@link TidyForm} that obeys the rules. */
    static Expression of(Expression tidy, Rules rules) {
        return hasChain(tidy) ? new SmallSteps(rules, largestMember(tidy, false)).regroup(tidy) : tidy;
    }

    /** Whether a sum or product has three members, without which there is nothing to regroup. */
    private static boolean hasChain(Expression expression) {
        return expression instanceof Step step
                && (earlier(step) != null || hasChain(step.left()) || hasChain(step.right()));
    }

    private static double largestMember(Expression expression, boolean partial) {
        double own = partial ? 0 : size(expression);
        return expression instanceof Step step
                ? Math.max(
                        own,
                        Math.max(largestMember(step.left(), earlier(step) != null), largestMember(step.right(), false)))
                : own;
    }

    /** The step before this one in the same sum or product. */
    private static @Nullable Step earlier(Step step) {
        return step.left() instanceof Step left
                        && left.operator().isAdditive() == step.operator().isAdditive()
                ? left
                : null;
    }

    private static double size(Expression expression) {
        return Math.abs(expression.value().doubleValue());
    }

    private Expression regroup(Expression expression) {
        if (!(expression instanceof Step step)) {
            return expression;
        }
        return mayImprove(step) ? search(step) : regroupMembers(step);
    }

    /** Dividing early pays even where the product is not the largest value. */
    private boolean mayImprove(Step chain) {
        for (Step partial = earlier(chain); partial != null; partial = earlier(partial)) {
            if (chain.operator() == Operator.DIVIDE
                    || size(partial) > unavoidable
                    || !partial.value().isWhole()) {
                return true;
            }
        }
        return false;
    }

    private Step regroupMembers(Step chain) {
        Step partial = earlier(chain);
        Expression left = partial != null ? regroupMembers(partial) : regroup(chain.left());
        return new Step(left, chain.operator(), regroup(chain.right()), chain.value());
    }

    private Expression search(Step chain) {
        List<Way> members = new ArrayList<>();
        collect(chain, members);
        @Nullable Way[] best = new Way[1 << members.size()];
        for (int i = 0; i < members.size(); i++) {
            best[1 << i] = members.get(i);
        }
        int all = best.length - 1;
        for (int group = 3; group <= all; group++) {
            int others = group & (group - 1);
            for (int half = others; half != 0; half = (half - 1) & others) {
                Way way = join(best, group ^ half, half, chain.operator().isAdditive());
                Way held = best[group];
                best[group] = way != null && (held == null || way.beats(held)) ? way : held;
            }
        }
        // One side less the other is always a way.
        return Objects.requireNonNull(best[all]).expression;
    }

    private void collect(Step chain, List<Way> members) {
        Step partial = earlier(chain);
        if (partial != null) {
            collect(partial, members);
        } else {
            members.add(member(chain.left(), false));
        }
        members.add(member(chain.right(), chain.operator().isInverse()));
    }

    private Way member(Expression member, boolean inverted) {
        return new Way(regroup(member), inverted, 0, unavoidable, 0, 0);
    }

    /** Null if the rules forbid the step, or if it leaves the whole sum or product inverted. */
    private @Nullable Way join(@Nullable Way[] best, int first, int second, boolean sum) {
        Way one = best[first];
        Way other = best[second];
        if (one == null || other == null) {
            return null;
        }
        boolean last = (first | second) == best.length - 1;
        boolean alike = one.inverted == other.inverted;
        boolean swap;
        if (alike) {
            swap = Integer.bitCount(first) < Integer.bitCount(second);
        } else if (one.inverted) {
            swap = last || !outweighs(one, other, sum);
        } else {
            swap = !last && outweighs(other, one, sum);
        }
        Way left = swap ? other : one;
        Way right = swap ? one : other;
        Expression step = Expression.of(left.expression, CheapestOrder.operator(sum, alike), right.expression);
        if ((last && left.inverted) || !rules.allows(step.value())) {
            return null;
        }
        return new Way(
                step,
                left.inverted,
                left.fractions + right.fractions + (step.value().isWhole() ? 0 : 1),
                Math.max(size(step), Math.max(left.peak, right.peak)),
                left.brackets + right.brackets + (Integer.bitCount(swap ? first : second) > 1 ? 1 : 0),
                left.total + right.total + size(step));
    }

    private static boolean outweighs(Way inverted, Way direct, boolean sum) {
        Fraction a = inverted.expression.value();
        Fraction b = direct.expression.value();
        return sum ? a.compareTo(b) > 0 : b.signum() != 0 && a.abs().compareTo(b.abs()) > 0;
    }
}
