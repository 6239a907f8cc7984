package make24.solver.tiles;

import make24.puzzle.Operator;
import make24.puzzle.Operators;

/** A puzzle's operators, as flags for the innermost loops. */
record AllowedSteps(boolean adds, boolean subtracts, boolean multiplies, boolean divides) {
    static AllowedSteps of(Operators operators) {
        return new AllowedSteps(
                operators.allows(Operator.PLUS),
                operators.allows(Operator.MINUS),
                operators.allows(Operator.TIMES),
                operators.allows(Operator.DIVIDE));
    }
}
