package make24.solver.residue;

import java.util.List;
import make24.puzzle.Expression;
import make24.puzzle.Operator;

/** How an entry of a {@link ValueList} comes from its left and its right operand. */
enum Step {
    SUM(Operator.PLUS, Operator.MINUS, 1, 1),
    DIFFERENCE(Operator.MINUS, Operator.PLUS, 1, -1),
    PRODUCT(Operator.TIMES, Operator.DIVIDE, 1, 1),
    QUOTIENT(Operator.DIVIDE, Operator.TIMES, 1, -1),
    /** The right operand over the left one. */
    REVERSE_QUOTIENT(Operator.DIVIDE, Operator.DIVIDE, -1, 1);

    static final int BITS = 3;
    static final List<Step> ADDITIVE = List.of(SUM, DIFFERENCE);
    static final List<Step> MULTIPLICATIVE = List.of(PRODUCT, QUOTIENT, REVERSE_QUOTIENT);

    private static final Step[] BY_CODE = values();

    final Operator operator;
    /** Where the left operand is a need: the solution's operator, which this step undoes. */
    final Operator undone;

    // The step as numbers, for arithmetic without branches: left^leftPower * right^rightPower if the sign is 0, and
    // else left + sign * right.
    final int sign;
    final int leftPower;
    final int rightPower;

    /** An operand counts 1 if it is added or multiplied by, and -1 if it is subtracted or divided by. */
    Step(Operator operator, Operator undone, int left, int right) {
        this.operator = operator;
        this.undone = undone;
        this.sign = operator.isAdditive() ? right : 0;
        this.leftPower = left;
        this.rightPower = operator.isAdditive() ? 1 : right;
    }

    static Step of(int code) {
        return BY_CODE[code];
    }

    /** Fits in {@link #BITS}. */
    @SuppressWarnings("EnumOrdinal")
    int code() {
        return ordinal();
    }

    /** Whether both belong in a sum, or both in a product. */
    boolean isLike(Step other) {
        return (sign == 0) == (other.sign == 0);
    }

    /** The operands in the order in which they are written. Undoing a reverse quotient is itself one. */
    Expression write(Expression left, Operator written, Expression right) {
        return this == REVERSE_QUOTIENT ? Expression.of(right, written, left) : Expression.of(left, written, right);
    }
}
