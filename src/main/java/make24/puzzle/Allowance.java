package make24.puzzle;

import java.util.Locale;

/** What a classroom game may allow beyond the four operators. */
public enum Allowance {
    /** Given numbers written together, as {@code 44}. */
    JOINS,
    /** A decimal point before a given number, as {@code .4}, or with joins as {@code 2.7}. */
    DECIMALS,
    /** A minus before a number or a bracket. */
    NEGATION,
    /** {@code a ^ b} */
    POWERS,
    /** {@code sqrt(a)} */
    ROOTS,
    /** {@code a!} */
    FACTORIALS,
    /** {@code a!!}, the product of every second number down from a. */
    DOUBLE_FACTORIALS;

    /** The name on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
