package make24.puzzle;

import java.util.ArrayList;
import java.util.List;

/** An arithmetic expression that knows its exact value. Its text reads back as the same tree. */
public sealed interface Expression {
    /** The exact value. */
    Fraction value();

    /** One of a puzzle's numbers. */
    static Expression of(int number) {
        return new Leaf(Fraction.of(number));
    }

    /** One of a puzzle's numbers, which may be a fraction. */
    static Expression of(Fraction number) {
        return new Leaf(number);
    }

    /**
     * Joins two expressions.
     *
     * @throws ArithmeticException on division by zero
     */
    static Expression of(Expression left, Operator operator, Expression right) {
        return new Step(left, operator, right, operator.apply(left.value(), right.value()));
    }

    /** Whether the rules allow the value of every step. */
    default boolean obeys(Rules rules) {
        return obeys(rules.steps());
    }

    /** Whether the value of every step is of this kind. */
    default boolean obeys(Rules.Steps steps) {
        return !(this instanceof Step step)
                || (steps.allows(step.value) && step.left.obeys(steps) && step.right.obeys(steps));
    }

    /** Whether every step uses one of these operators. */
    default boolean obeys(Operators operators) {
        return operators == Operators.ALL
                || !(this instanceof Step step)
                || (operators.allows(step.operator) && step.left.obeys(operators) && step.right.obeys(operators));
    }

    /** The working in reading order, as in {@code 8 / 3 = 8/3}, {@code 3 - 8/3 = 1/3}, {@code 8 / (1/3) = 24}. */
    default List<String> steps() {
        List<String> steps = new ArrayList<>();
        addSteps(this, steps);
        return steps;
    }

    private static void addSteps(Expression expression, List<String> steps) {
        if (expression instanceof Step step) {
            addSteps(step.left, steps);
            addSteps(step.right, steps);
            steps.add(operand(step.left.value(), step.operator) + ' ' + step.operator.symbol() + ' '
                    + operand(step.right.value(), step.operator) + " = " + step.value);
        }
    }

    private static String operand(Fraction value, Operator operator) {
        boolean bracketed = value.signum() < 0 || (operator == Operator.DIVIDE && !value.isWhole());
        return bracketed ? "(" + value + ")" : value.toString();
    }

    private static StringBuilder print(Expression expression, boolean bracketed, StringBuilder text) {
        if (expression instanceof Leaf leaf) {
            return leaf.value.isWhole() && leaf.value.signum() >= 0
                    ? text.append(leaf.number())
                    : text.append('(').append(leaf.value).append(')');
        }
        Step step = (Step) expression;
        if (bracketed) {
            text.append('(');
        }
        boolean additive = step.operator.isAdditive();
        print(step.left, !additive && isSum(step.left), text);
        text.append(' ').append(step.operator.symbol()).append(' ');
        print(step.right, !additive || isSum(step.right), text);
        return bracketed ? text.append(')') : text;
    }

    private static boolean isSum(Expression expression) {
        return expression instanceof Step step && step.operator.isAdditive();
    }

    /** A number, printed in brackets if it is negative or a fraction. */
    record Leaf(Fraction value) implements Expression {
        /**
         * The number, if it is whole.
         *
         * @throws ArithmeticException if it is a fraction
         */
        public int number() {
            return value.intValueExact();
        }

        @Override
        public String toString() {
            return print(this, false, new StringBuilder()).toString();
        }
    }

    /** An operation. Make one with {@link Expression#of(Expression, Operator, Expression)}. */
    record Step(Expression left, Operator operator, Expression right, Fraction value) implements Expression {
        /** ASCII, as in {@code 8 / (3 - 8 / 3)}. */
        @Override
        public String toString() {
            return print(this, false, new StringBuilder(48)).toString();
        }
    }
}
