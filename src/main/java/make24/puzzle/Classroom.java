package make24.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import make24.spelling.Words;

/**
 * How a classroom game differs from the standard rules.
 *
 * @param allowed what a solution may use beyond the four operators
 * @param inOrder whether the numbers stay in their given order
 */
public record Classroom(Set<Allowance> allowed, boolean inOrder) {
    /** No difference: the puzzle is not a classroom game. */
    public static final Classroom NONE = new Classroom(Set.of(), false);

    private static final int MAX_SIZE = 6;
    private static final int MAX_SIZE_IN_ORDER = 9;

    /** Keeps its own copy of the set. */
    public Classroom {
        Set<Allowance> copy = EnumSet.noneOf(Allowance.class);
        copy.addAll(allowed);
        allowed = Collections.unmodifiableSet(copy);
    }

    /** A game that allows these, with the numbers in any order. */
    public static Classroom allowing(Allowance... allowed) {
        return new Classroom(Set.copyOf(List.of(allowed)), false);
    }

    /**
     * Reads names with commas between, as {@code --allow} takes them. The numbers may be in any order.
     *
     * @throws IllegalArgumentException with a message for the user, if a name is unknown
     */
    public static Classroom parse(String names) {
        Set<Allowance> allowed = EnumSet.noneOf(Allowance.class);
        for (String name : names.split(",", -1)) {
            allowed.addAll(named(name.strip()));
        }
        return new Classroom(allowed, false);
    }

    private static List<Allowance> named(String name) {
        if (name.equalsIgnoreCase("all")) {
            return List.of(Allowance.values());
        }
        for (Allowance allowance : Allowance.values()) {
            if (allowance.toString().equalsIgnoreCase(name)) {
                return List.of(allowance);
            }
        }
        throw new IllegalArgumentException(
                '"' + name + "\" is unknown: choose all, or any of " + Words.and(List.of(Allowance.values())));
    }

    /** The same game with the numbers in their given order. */
    public Classroom keepingOrder() {
        return new Classroom(allowed, true);
    }

    /** Whether this differs from the standard rules at all. */
    @SuppressWarnings("ReferenceEquality") // It only spares the usual game a look into its set.
    public boolean isPlayed() {
        return this != NONE && (inOrder || !allowed.isEmpty());
    }

    /** Whether a solution may use this. */
    public boolean allows(Allowance allowance) {
        return allowed.contains(allowance);
    }

    /** Whether values can grow or steps repeat without end, so that a search has bounds and a miss proves nothing. */
    public boolean isEndless() {
        return allows(Allowance.POWERS)
                || allows(Allowance.ROOTS)
                || allows(Allowance.FACTORIALS)
                || allows(Allowance.DOUBLE_FACTORIALS);
    }

    /** The most numbers in a puzzle of this game. */
    public int maxSize() {
        if (!isPlayed()) {
            return Puzzle.MAX_SIZE;
        }
        return inOrder && !isEndless() && !allows(Allowance.DECIMALS) ? MAX_SIZE_IN_ORDER : MAX_SIZE;
    }

    /**
     * Every way to write these given numbers, in this order, as one number. For 2 and 7 with joins and decimals they
     * are {@code 27}, {@code .27} and {@code 2.7}. A decimal point never splits a given number, and a leading 0 stands
     * only alone or just before the point.
     */
    public List<Expression> numerals(int... numbers) {
        List<Expression> numerals = new ArrayList<>();
        if (numbers.length > 1 && !allows(Allowance.JOINS)) {
            return numerals;
        }
        StringBuilder digits = new StringBuilder();
        for (int number : numbers) {
            digits.append(number);
        }
        if (numbers.length == 1) {
            numerals.add(Expression.of(numbers[0]));
        } else if (numbers[0] != 0) {
            numerals.add(Expression.numeral(digits.toString()));
        }
        int point = 0;
        for (int i = 0; i < numbers.length && allows(Allowance.DECIMALS) && (i < 2 || numbers[0] != 0); i++) {
            numerals.add(Expression.numeral(digits.substring(0, point) + '.' + digits.substring(point)));
            point += Integer.toString(numbers[i]).length();
        }
        return numerals;
    }

    /** As in "with joins and powers, in order". Empty for {@link #NONE}. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ");
        if (!allowed.isEmpty()) {
            text.add("with " + Words.and(List.copyOf(allowed)));
        }
        return (inOrder ? text.add("in order") : text).toString();
    }
}
