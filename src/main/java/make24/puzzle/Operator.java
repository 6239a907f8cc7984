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
        return switch (this) {
            case PLUS, MINUS -> true;
            case TIMES, DIVIDE -> false;
        };
    }

    /** Whether this is {@code -} or {@code /}. */
    public boolean isInverse() {
        return switch (this) {
            case MINUS, DIVIDE -> true;
            case PLUS, TIMES -> false;
        };
    }

    /**
     * Computes one step.
     *
     * @throws ArithmeticException on division by zero
     */
    public Fraction apply(Fraction left, Fraction right) {
        return switch (this) {
            case PLUS -> left.plus(right);
            case MINUS -> left.minus(right);
            case TIMES -> left.times(right);
            case DIVIDE -> left.dividedBy(right);
        };
    }
}
