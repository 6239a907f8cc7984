package make24.puzzle;

/** The four operations. */
public enum Operator {
    /** Addition. */
    PLUS('+'),
    /** Subtraction. */
    MINUS('-'),
    /** Multiplication. */
    TIMES('*'),
    /** Division. */
    DIVIDE('/');

    private final char symbol;

    Operator(char symbol) {
        this.symbol = symbol;
    }

    /** The ASCII sign. */
    public char symbol() {
        return symbol;
    }

    /** Whether this is {@code +} or {@code -}. */
    public boolean isAdditive() {
        return this == PLUS || this == MINUS;
    }

    /** Whether this is {@code -} or {@code /}. */
    public boolean isInverse() {
        return this == MINUS || this == DIVIDE;
    }

    /**
     * Computes one step.
     *
     * @throws ArithmeticException on division by zero
     */
    public Fraction apply(Fraction left, Fraction right) {
        if (isAdditive()) {
            return this == PLUS ? left.plus(right) : left.minus(right);
        }
        return this == TIMES ? left.times(right) : left.dividedBy(right);
    }
}
