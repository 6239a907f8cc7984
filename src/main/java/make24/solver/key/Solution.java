package make24.solver.key;

import make24.puzzle.Expression;
import make24.puzzle.Expression.Step;
import make24.puzzle.Operator;
import make24.puzzle.Rules;
import make24.solver.shared.TidyForm;
import org.jspecify.annotations.Nullable;

/**
 * A solution in {@link TidyForm}. Solutions are ordered by what the solver promises, and then by cost. Ties end with the
 * form, so that the order does not depend on the search.
 */
final class Solution implements Comparable<Solution> {
    final Expression tidy;

    private final CheapestOrder order;

    // These are worked out when first needed: a puzzle's only solution is the easiest whatever its form and its cost.
    private @Nullable CanonicalForm form;
    private double cost = Double.NaN;

    private @Nullable Expression printed;

    Solution(Expression tidy, CheapestOrder order) {
        this.tidy = tidy;
        this.order = order;
    }

    /** Grouped as it is printed. */
    Expression printed(Rules rules) {
        if (printed == null) {
            printed = SmallSteps.of(tidy, rules);
        }
        return printed;
    }

    CanonicalForm form() {
        if (form == null) {
            form = CanonicalForm.of(tidy);
        }
        return form;
    }

    /** Whether this is easier. The same form, which a search often offers again, is told without working out a cost. */
    boolean beats(Solution other) {
        return !form().equals(other.form()) && compareTo(other) < 0;
    }

    double cost() {
        if (Double.isNaN(cost)) {
            cost = order.leastCost(form());
        }
        return cost;
    }

    @Override
    public int compareTo(Solution other) {
        int rank = form().size() - other.form().size();
        rank = rank != 0 ? rank : Boolean.compare(other.form().isWhole(), form().isWhole());
        rank = rank != 0 ? rank : Double.compare(cost(), other.cost());
        rank = rank != 0 ? rank : divisions(tidy) - divisions(other.tidy);
        return rank != 0 ? rank : form().compareTo(other.form());
    }

    private static int divisions(Expression expression) {
        return expression instanceof Step step
                ? divisions(step.left()) + divisions(step.right()) + (step.operator() == Operator.DIVIDE ? 1 : 0)
                : 0;
    }
}
