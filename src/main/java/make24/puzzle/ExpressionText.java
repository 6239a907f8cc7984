package make24.puzzle;

import java.util.List;
import make24.puzzle.Expression.Leaf;
import make24.puzzle.Expression.Numeral;
import make24.puzzle.Expression.Power;
import make24.puzzle.Expression.Step;
import make24.puzzle.Expression.Unary;

/** Writes expressions and their working in ASCII, with brackets wherever readers could disagree. */
final class ExpressionText {
    private ExpressionText() {}

    static String of(Expression expression) {
        return print(expression, false, new StringBuilder(48)).toString();
    }

    private static StringBuilder print(Expression expression, boolean bracketed, StringBuilder text) {
        if (expression instanceof Leaf leaf) {
            return leaf.value().isWhole() && leaf.value().signum() >= 0
                    ? text.append(leaf.number())
                    : text.append('(').append(leaf.value()).append(')');
        }
        if (expression instanceof Numeral numeral) {
            return text.append(numeral.digits());
        }
        if (bracketed) {
            text.append('(');
        }
        if (expression instanceof Step step) {
            boolean additive = step.operator().isAdditive();
            print(step.left(), !additive && isSum(step.left()), text);
            text.append(' ').append(step.operator().symbol()).append(' ');
            print(step.right(), isSum(step.right()) || (!additive && step.right() instanceof Step), text);
        } else if (expression instanceof Power power) {
            print(power.base(), !is(power.base(), UnaryOperator.ROOT), text).append(" ^ ");
            print(power.exponent(), !is(power.exponent(), UnaryOperator.ROOT), text);
        } else {
            printUnary((Unary) expression, text);
        }
        return bracketed ? text.append(')') : text;
    }

    private static StringBuilder printUnary(Unary unary, StringBuilder text) {
        Expression operand = unary.operand();
        return switch (unary.operator()) {
            case NEGATION -> {
                // A minus that opens neither the text nor a bracket gets its own: 3 * (-2).
                boolean opens = text.isEmpty() || text.charAt(text.length() - 1) == '(';
                print(operand, !is(operand, UnaryOperator.ROOT), text.append(opens ? "-" : "(-"));
                yield opens ? text : text.append(')');
            }
            case ROOT -> print(operand, false, text.append("sqrt(")).append(')');
            case FACTORIAL -> print(operand, true, text).append('!');
            case DOUBLE_FACTORIAL -> print(operand, true, text).append("!!");
        };
    }

    private static boolean isSum(Expression expression) {
        return expression instanceof Step step && step.operator().isAdditive();
    }

    private static boolean is(Expression expression, UnaryOperator operator) {
        return expression instanceof Unary unary && unary.operator() == operator;
    }

    static void addSteps(Expression expression, List<String> steps) {
        String work;
        if (expression instanceof Step step) {
            boolean divides = step.operator() == Operator.DIVIDE;
            work = operand(step.left(), divides, steps)
                    + ' '
                    + step.operator().symbol()
                    + ' '
                    + operand(step.right(), divides, steps);
        } else if (expression instanceof Power power) {
            work = operand(power.base(), true, steps) + " ^ " + operand(power.exponent(), true, steps);
        } else if (expression instanceof Unary unary) {
            String operand = workedOut(unary.operand(), steps);
            work = switch (unary.operator()) {
                case NEGATION -> "-(" + operand + ")";
                case ROOT -> "sqrt(" + operand + ")";
                case FACTORIAL -> operand + "!";
                case DOUBLE_FACTORIAL -> operand + "!!";
            };
        } else {
            return;
        }
        steps.add(work + " = " + expression.value());
    }

    private static String operand(Expression operand, boolean bracketsFraction, List<String> steps) {
        String text = workedOut(operand, steps);
        return operand.value().signum() < 0 || (bracketsFraction && text.contains("/")) ? "(" + text + ")" : text;
    }

    /** Adds the steps that lead to a value, and returns the value as the next step writes it. */
    private static String workedOut(Expression expression, List<String> steps) {
        if (expression instanceof Numeral || isNegatedNumber(expression)) {
            return expression.toString();
        }
        addSteps(expression, steps);
        return expression.value().toString();
    }

    private static boolean isNegatedNumber(Expression expression) {
        return expression instanceof Unary unary
                && unary.operator() == UnaryOperator.NEGATION
                && (unary.operand() instanceof Leaf || unary.operand() instanceof Numeral);
    }
}
