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

    /** A number below 16 that tells these from all others. */
    int code() {
        return (adds ? 1 : 0) | (subtracts ? 2 : 0) | (multiplies ? 4 : 0) | (divides ? 8 : 0);
    }
}
