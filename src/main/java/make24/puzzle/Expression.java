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

    /**
     * Negates an expression, or takes its root or factorial.
     *
     * @throws NoValueException if the result is undefined, irrational or too large
     */
    static Expression of(UnaryOperator operator, Expression operand) {
        return new Unary(operator, operand, operator.apply(operand.value()));
    }

    /**
     * Raises one expression to another.
     *
     * @throws NoValueException if the result is undefined, irrational or too large
     */
    static Expression power(Expression base, Expression exponent) {
        return new Power(base, exponent, Powers.power(base.value(), exponent.value()));
    }

    /**
     * Given numbers written as one, such as {@code 44} or {@code .4}.
     *
     * @throws NumberFormatException if the text is no number
     */
    static Expression numeral(String digits) {
        return new Numeral(digits, Fraction.parse(digits));
    }

    /** The expressions that this one is computed from, in reading order. A number has none. */
    default List<Expression> operands() {
        if (this instanceof Step step) {
            return List.of(step.left, step.right);
        }
        if (this instanceof Power power) {
            return List.of(power.base, power.exponent);
        }
        return this instanceof Unary unary ? List.of(unary.operand) : List.of();
    }

    /** Whether the rules allow the value of every step. */
    default boolean obeys(Rules rules) {
        return obeys(rules.steps());
    }

    /** Whether the value of every step is of this kind. */
    default boolean obeys(Rules.Steps steps) {
        if (this instanceof Step step) {
            return steps.allows(step.value) && step.left.obeys(steps) && step.right.obeys(steps);
        }
        return this instanceof Leaf
                || (steps.allows(value()) && operands().stream().allMatch(operand -> operand.obeys(steps)));
    }

    /** Whether every {@link Step} uses one of these operators. */
    default boolean obeys(Operators operators) {
        if (operators == Operators.ALL || this instanceof Leaf) {
            return true;
        }
        return this instanceof Step step
                ? operators.allows(step.operator) && step.left.obeys(operators) && step.right.obeys(operators)
                : operands().stream().allMatch(operand -> operand.obeys(operators));
    }

    /** The working in reading order, as in {@code 8 / 3 = 8/3}, {@code 3 - 8/3 = 1/3}, {@code 8 / (1/3) = 24}. */
    default List<String> steps() {
        List<String> steps = new ArrayList<>();
        ExpressionText.addSteps(this, steps);
        return steps;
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
            return ExpressionText.of(this);
        }
    }

    /** An operation. Make one with {@link Expression#of(Expression, Operator, Expression)}. */
    record Step(Expression left, Operator operator, Expression right, Fraction value) implements Expression {
        /** ASCII, as in {@code 8 / (3 - 8 / 3)}. */
        @Override
        public String toString() {
            return ExpressionText.of(this);
        }
    }

    /** Given numbers written together or with a decimal point. Make one with {@link Expression#numeral}. */
    record Numeral(String digits, Fraction value) implements Expression {
        @Override
        public String toString() {
            return digits;
        }
    }

    /** A power. Make one with {@link Expression#power}. */
    record Power(Expression base, Expression exponent, Fraction value) implements Expression {
        /** ASCII, as in {@code 2 ^ (1 + 2)}. */
        @Override
        public String toString() {
            return ExpressionText.of(this);
        }
    }

    /** A negation, root or factorial. Make one with {@link Expression#of(UnaryOperator, Expression)}. */
    record Unary(UnaryOperator operator, Expression operand, Fraction value) implements Expression {
        /** ASCII, as in {@code sqrt(4)} or {@code (3!)!}. */
        @Override
        public String toString() {
            return ExpressionText.of(this);
        }
    }
}
