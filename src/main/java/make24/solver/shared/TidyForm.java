package make24.solver.shared;

import java.util.Arrays;
import make24.puzzle.Expression;
import make24.puzzle.Expression.Step;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites an expression as a person would: sums and products run flat from left to right, adding before they
 * subtract and multiplying before they divide.
 *
 * <p>That order needs the fewest brackets. It also has a fraction, or a negative step, only if every grouping of the
 * same terms and factors has one.
 */
public final class TidyForm {
    private final boolean additive;
    /** Whether to rewrite each member as its absolute value. */
    private final boolean unsigned;

    /** Those to add or multiply by, then those to subtract or divide by. */
    private Expression[] members = new Expression[4];

    private int count;
    private int directCount;

    private TidyForm(boolean additive, boolean unsigned) {
        this.additive = additive;
        this.unsigned = unsigned;
    }

    /** The tidy form that equals the target, or null if no choice of signs gets there. */
    public static @Nullable Expression toTarget(Expression expression, Puzzle puzzle) {
        Fraction target = puzzle.exactTarget();
        if (!expression.value().abs().equals(target.abs())) {
            return null;
        }
        if (!puzzle.hasNegative()) {
            return unsigned(expression);
        }
        Expression signed = expression.value().equals(target) ? expression : negated(expression);
        return signed == null ? null : flatten(signed, false);
    }

    /** The tidy form of the absolute value of an expression in which no number is negative. */
    public static Expression unsigned(Expression expression) {
        return flatten(expression, true);
    }

    /** Turning one subtraction round negates the whole. Without one there is no way. */
    private static @Nullable Expression negated(Expression expression) {
        if (!(expression instanceof Step step)) {
            return null;
        }
        if (step.operator() == Operator.MINUS) {
            return Expression.of(step.right(), Operator.MINUS, step.left());
        }
        boolean sum = step.operator() == Operator.PLUS;
        Expression left = negated(step.left());
        if (left != null) {
            return Expression.of(left, sum ? Operator.MINUS : step.operator(), step.right());
        }
        Expression right = negated(step.right());
        if (right == null) {
            return null;
        }
        return sum
                ? Expression.of(right, Operator.MINUS, step.left())
                : Expression.of(step.left(), step.operator(), right);
    }

    private static Expression flatten(Expression expression, boolean unsigned) {
        if (!(expression instanceof Step step)) {
            return expression;
        }
        TidyForm chain = new TidyForm(step.operator().isAdditive(), unsigned);
        chain.collect(step, unsigned && chain.additive && step.value().signum() < 0);
        return chain.join();
    }

    private void collect(Expression expression, boolean invert) {
        if (expression instanceof Step step && step.operator().isAdditive() == additive) {
            collect(step.left(), invert);
            collect(step.right(), invert ^ step.operator().isInverse());
            return;
        }
        boolean goesInverted = invert && (additive || !expression.value().is(1));
        if (unsigned && additive) {
            goesInverted = expression.value().signum() == (invert ? 1 : -1);
        }
        insert(flatten(expression, unsigned), goesInverted);
    }

    private void insert(Expression member, boolean inverted) {
        if (count == members.length) {
            members = Arrays.copyOf(members, 2 * count);
        }
        int first = inverted ? directCount : 0;
        int last = inverted ? count : directCount++;
        int place = count++;
        for (; place > last || (place > first && comesBefore(member, members[place - 1])); place--) {
            members[place] = members[place - 1];
        }
        members[place] = member;
    }

    /** Compound members lead, as they are worked out first; numbers follow in ascending order. */
    private static boolean comesBefore(Expression a, Expression b) {
        return a instanceof Step != b instanceof Step
                ? a instanceof Step
                : a.value().compareTo(b.value()) < 0;
    }

    private Expression join() {
        Expression result = members[0];
        Operator direct = additive ? Operator.PLUS : Operator.TIMES;
        Operator inverse = additive ? Operator.MINUS : Operator.DIVIDE;
        for (int i = 1; i < count; i++) {
            result = Expression.of(result, i < directCount ? direct : inverse, members[i]);
        }
        return result;
    }
}
