package make24.solver.residue;

import java.util.List;
import make24.puzzle.Expression;
import make24.puzzle.Operator;

/** How an entry of a {@link ValueList} comes from its left and its right operand. */
enum Step {
    SUM(Operator.PLUS, Operator.MINUS),
    DIFFERENCE(Operator.MINUS, Operator.PLUS),
    PRODUCT(Operator.TIMES, Operator.DIVIDE),
    QUOTIENT(Operator.DIVIDE, Operator.TIMES),
    /** The right operand over the left one. */
    REVERSE_QUOTIENT(Operator.DIVIDE, Operator.DIVIDE);

    static final int BITS = 3;
    static final List<Step> ADDITIVE = List.of(SUM, DIFFERENCE);
    static final List<Step> MULTIPLICATIVE = List.of(PRODUCT, QUOTIENT, REVERSE_QUOTIENT);

    private static final Step[] BY_CODE = values();

    final Operator operator;
    /** Where the left operand is a need: the solution's operator, which this step undoes. */
    final Operator undone;

    Step(Operator operator, Operator undone) {
        this.operator = operator;
        this.undone = undone;
    }

    static Step of(int code) {
        return BY_CODE[code];
    }

    /** Fits in {@link #BITS}. */
    @SuppressWarnings("EnumOrdinal")
    int code() {
        return ordinal();
    }

    /** The operands in the order in which they are written. Undoing a reverse quotient is itself one. */
    Expression write(Expression left, Operator written, Expression right) {
        return this == REVERSE_QUOTIENT ? Expression.of(right, written, left) : Expression.of(left, written, right);
    }
}
