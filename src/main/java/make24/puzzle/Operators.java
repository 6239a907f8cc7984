package make24.puzzle;

import java.util.EnumSet;
import java.util.Set;
import make24.spelling.Characters;

/** The operators that a solution may use. Minus never comes without plus, nor divide without times. */
public enum Operators {
    /** {@code + - * /} */
    ALL("+-*/"),
    /** {@code + - *} */
    NO_DIVIDE("+-*"),
    /** {@code + * /} */
    NO_MINUS("+*/"),
    /** {@code + *} */
    PLUS_TIMES("+*"),
    /** {@code + -} */
    PLUS_MINUS("+-"),
    /** {@code * /} */
    TIMES_DIVIDE("*/"),
    /** {@code +} */
    PLUS("+"),
    /** {@code *} */
    TIMES("*");

    private final String symbols;

    Operators(String symbols) {
        this.symbols = symbols;
    }

    /**
     * Reads signs in any order, such as {@code +-}. Spaces and commas may separate them.
     *
     * @throws IllegalArgumentException with a message for the user, if they are no such set
     */
    public static Operators parse(String signs) {
        Set<Operator> named = EnumSet.noneOf(Operator.class);
        for (int at = 0; at < signs.length(); at++) {
            switch (Characters.narrow(signs.charAt(at))) {
                case '+' -> named.add(Operator.PLUS);
                case '-', '−' -> named.add(Operator.MINUS);
                case '*', 'x', '×' -> named.add(Operator.TIMES);
                case '/', '÷' -> named.add(Operator.DIVIDE);
                case ' ', ',' -> {}
                default -> throw new IllegalArgumentException("\"" + signs + "\" is not a choice of + - * and /");
            }
        }
        StringBuilder symbols = new StringBuilder();
        for (Operator operator : named) {
            symbols.append(operator.symbol());
        }
        for (Operators operators : values()) {
            if (operators.symbols.contentEquals(symbols)) {
                return operators;
            }
        }
        throw new IllegalArgumentException(
                named.isEmpty()
                        ? "choose at least one of + - * and /"
                        : "\"" + signs + "\" cannot be played: with - allow + too, and with / allow * too");
    }

    /** Whether a solution may use this operator. */
    public boolean allows(Operator operator) {
        return this == ALL || symbols.indexOf(operator.symbol()) >= 0;
    }

    /** The signs, as {@link #parse} reads them. */
    @Override
    public String toString() {
        return symbols;
    }
}
