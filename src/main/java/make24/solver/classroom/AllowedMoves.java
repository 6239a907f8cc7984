package make24.solver.classroom;

import java.util.ArrayList;
import java.util.List;
import make24.puzzle.Allowance;
import make24.puzzle.Classroom;
import make24.puzzle.Fraction;
import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import make24.puzzle.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The steps that a game allows, and the values that its search keeps. */
final class AllowedMoves {
    private static final Fraction HALF = Fraction.of(1, 2);
    private static final Fraction TWO = Fraction.of(2);

    final Classroom classroom;
    final List<Operation> operations = new ArrayList<>();
    final List<UnaryOperator> unaryOperators = new ArrayList<>();
    private final Operators operators;
    private final boolean bounded;

    AllowedMoves(Puzzle puzzle) {
        classroom = puzzle.classroom();
        operators = puzzle.operators();
        bounded = classroom.isEndless();
        for (Operation operation : Operation.values()) {
            if (operation.operator == null
                    ? classroom.allows(Allowance.POWERS)
                    : operators.allows(operation.operator)) {
                operations.add(operation);
            }
        }
        for (UnaryOperator operator : UnaryOperator.values()) {
            if (classroom.allows(operator.allowance())) {
                unaryOperators.add(operator);
            }
        }
    }

    boolean areThoseOf(Puzzle puzzle) {
        return operators == puzzle.operators() && classroom.equals(puzzle.classroom());
    }

    /**
     * No value of so many numbers needs more extras than this: a join between any two, a point for each, and a minus
     * before each number and each step.
     */
    int mostExtras(int size) {
        if (classroom.isEndless()) {
            return Integer.MAX_VALUE;
        }
        return (classroom.allows(Allowance.JOINS) ? size - 1 : 0)
                + (classroom.allows(Allowance.DECIMALS) ? size : 0)
                + (classroom.allows(Allowance.NEGATION) ? 2 * size - 1 : 0);
    }

    /** Only an endless game has a bound on its values. In any other, a miss must be a proof. */
    boolean keeps(Fraction value) {
        return !bounded || value.hasPartsWithin(SmallPowers.LARGEST);
    }

    /** Null if there is no result within the bound. */
    static @Nullable Fraction apply(UnaryOperator operator, Fraction operand) {
        return switch (operator) {
            case NEGATION -> operand.negate();
            case ROOT -> SmallPowers.power(operand, HALF);
            case FACTORIAL -> SmallPowers.factorial(operand, 1);
            case DOUBLE_FACTORIAL -> SmallPowers.factorial(operand, 2);
        };
    }

    /** The operand that gives the result, or null if there is none within the bound. */
    static @Nullable Fraction undo(UnaryOperator operator, Fraction result) {
        return switch (operator) {
            case NEGATION -> result.negate();
            case ROOT -> result.signum() < 0 ? null : SmallPowers.power(result, TWO);
            case FACTORIAL -> SmallPowers.inverseFactorial(result, 1);
            case DOUBLE_FACTORIAL -> SmallPowers.inverseFactorial(result, 2);
        };
    }
}
