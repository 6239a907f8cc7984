package make24.puzzle;

/** The operations of classroom games that take one value. */
public enum UnaryOperator {
    /** {@code -a} */
    NEGATION(Allowance.NEGATION),
    /** {@code sqrt(a)} */
    ROOT(Allowance.ROOTS),
    /** {@code a!} */
    FACTORIAL(Allowance.FACTORIALS),
    /** {@code a!!} */
    DOUBLE_FACTORIAL(Allowance.DOUBLE_FACTORIALS);

    private final Allowance allowance;

    UnaryOperator(Allowance allowance) {
        this.allowance = allowance;
    }

    /** What a game must allow for a solution to use this. */
    public Allowance allowance() {
        return allowance;
    }

    /**
     * Computes one step.
     *
     * @throws NoValueException if the result is undefined, irrational or too large
     */
    public Fraction apply(Fraction operand) {
        return switch (this) {
            case NEGATION -> operand.negate();
            case ROOT -> Powers.squareRoot(operand);
            case FACTORIAL -> Powers.factorial(operand, 1);
            case DOUBLE_FACTORIAL -> Powers.factorial(operand, 2);
        };
    }
}
