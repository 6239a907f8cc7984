package make24.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import make24.spelling.Limits;
import org.jspecify.annotations.Nullable;

/**
 * Numbers, a target, rules and operators. Puzzles that differ only in the order of their numbers are equal, unless
 * their {@link Classroom} game keeps that order.
 *
 * <p>The methods that return an {@code int} value are for {@link #isWhole whole} puzzles, and throw {@link
 * IllegalStateException} for others. Those named {@code exact} are for all.
 */
public final class Puzzle {
    /** No number or target, nor either part of a fraction, is further from zero. */
    public static final int MAX_MAGNITUDE = Limits.MAX_MAGNITUDE;

    /** The fewest numbers in a puzzle. */
    public static final int MIN_SIZE = 2;

    /** The most numbers in a puzzle. Answers can be graded at this size; the solver may have a lower limit. */
    public static final int MAX_SIZE = 100;

    private final Rules rules;
    private final Operators operators;
    /** The numerator of the target. */
    private final int target;
    /** The numerators of the numbers, in the order of their values. */
    private final int[] ascending;
    /** The denominators of the numbers, and then that of the target. It is null if all are whole. */
    private final int @Nullable [] denominators;

    private final Classroom classroom;
    /** The numbers as given if the game keeps their order, else the same array as {@link #ascending}. */
    private final int[] played;

    private Puzzle(Rules rules, int target, int[] ascending, int @Nullable [] denominators) {
        this(rules, Operators.ALL, target, ascending, denominators, Classroom.NONE, ascending);
    }

    private Puzzle(
            Rules rules,
            Operators operators,
            int target,
            int[] ascending,
            int @Nullable [] denominators,
            Classroom classroom,
            int[] played) {
        this.classroom = classroom;
        this.played = played;
        this.rules = rules;
        this.operators = operators;
        this.target = target;
        this.ascending = ascending;
        this.denominators = denominators;
    }

    /**
     * Makes a puzzle that allows every operator.
     *
     * @throws IllegalArgumentException with a message for the user, if a limit or the rules exclude it
     */
    public static Puzzle of(Rules rules, int target, int... numbers) {
        requireSize(numbers.length);
        requirePlayable(rules, target);
        int[] ascending = new int[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            requirePlayable(rules, numbers[i]);
            // An insertion sort without branches: shuffled hands would mispredict most of them.
            int carried = numbers[i];
            for (int j = 0; j < i; j++) {
                int resident = ascending[j];
                ascending[j] = Math.min(resident, carried);
                carried = Math.max(resident, carried);
            }
            ascending[i] = carried;
        }
        return new Puzzle(rules, target, ascending, null);
    }

    /**
     * Makes a puzzle of a classroom game, under the standard rules and with every operator.
     *
     * @throws IllegalArgumentException with a message for the user, if a limit or the game excludes it
     */
    public static Puzzle of(Classroom classroom, int target, int... numbers) {
        if (numbers.length > classroom.maxSize()) {
            throw new IllegalArgumentException(Limits.tooMany("this game takes", classroom.maxSize(), numbers.length));
        }
        int[] ascending = of(Rules.STANDARD, target, numbers).ascending;
        if (classroom.isPlayed() && ascending[0] < 0) {
            throw new IllegalArgumentException("this game takes numbers from 0, not " + ascending[0]);
        }
        int[] played = classroom.inOrder() ? numbers.clone() : ascending;
        return new Puzzle(Rules.STANDARD, Operators.ALL, target, ascending, null, classroom, played);
    }

    /**
     * Makes a puzzle that allows every operator, and whose numbers and target may be fractions.
     *
     * @throws IllegalArgumentException with a message for the user, if a limit or the rules exclude it
     */
    public static Puzzle of(Rules rules, Fraction target, List<Fraction> numbers) {
        int size = numbers.size();
        requireSize(size);
        Fraction[] values = numbers.toArray(new Fraction[size + 1]);
        Arrays.sort(values, 0, size);
        values[size] = target;
        int[] numerators = new int[size + 1];
        int[] denominators = new int[size + 1];
        boolean whole = true;
        for (int i = 0; i <= size; i++) {
            requirePlayable(rules, values[i]);
            numerators[i] = values[i].numerator().intValueExact();
            denominators[i] = values[i].denominator().intValueExact();
            whole &= values[i].isWhole();
        }
        return new Puzzle(rules, numerators[size], Arrays.copyOf(numerators, size), whole ? null : denominators);
    }

    private static void requireSize(int size) {
        if (size < MIN_SIZE || size > MAX_SIZE) {
            throw new IllegalArgumentException(Limits.wrongSize(MIN_SIZE, MAX_SIZE, size));
        }
    }

    /**
     * Checks that a value can be a number or a target under the rules.
     *
     * @throws IllegalArgumentException with a message for the user, if it cannot
     */
    public static void requirePlayable(Rules rules, long value) {
        if (value < rules.lowestNumber() || value > MAX_MAGNITUDE) {
            requirePlayable(rules, Fraction.of(value));
        }
    }

    /**
     * Checks that a value can be a number or a target under the rules.
     *
     * @throws IllegalArgumentException with a message for the user, if it cannot
     */
    public static void requirePlayable(Rules rules, Fraction value) {
        if (!value.hasPartsWithin(MAX_MAGNITUDE)) {
            throw new IllegalArgumentException(
                    value.isWhole() ? Limits.tooLarge(value.toString()) : Limits.partTooLarge(value.toString()));
        }
        if (!rules.allows(value)) {
            String taken = !value.isWhole()
                    ? "whole numbers"
                    : rules.lowestNumber() > 0 ? "positive numbers" : "numbers from 0";
            throw new IllegalArgumentException(rules + " takes " + taken + ", not " + value);
        }
    }

    /** The same puzzle with only these operators allowed. */
    public Puzzle with(Operators allowed) {
        return allowed == operators
                ? this
                : new Puzzle(rules, allowed, target, ascending, denominators, classroom, played);
    }

    /**
     * The same puzzle with another target.
     *
     * @throws IllegalArgumentException with a message for the user, if a limit or the rules exclude it
     */
    public Puzzle withTarget(int other) {
        if (!isWhole()) {
            return withTarget(Fraction.of(other));
        }
        requirePlayable(rules, other);
        return new Puzzle(rules, operators, other, ascending, null, classroom, played);
    }

    /**
     * The same puzzle with another target.
     *
     * @throws IllegalArgumentException with a message for the user, if a limit or the rules exclude it
     */
    public Puzzle withTarget(Fraction other) {
        if (classroom.isPlayed()) {
            requirePlayable(rules, other);
            if (!other.isWhole()) {
                throw new IllegalArgumentException("this game takes whole numbers, not " + other);
            }
            return withTarget(other.intValueExact());
        }
        return of(rules, other, exactNumbers()).with(operators);
    }

    /** The rules in force. */
    public Rules rules() {
        return rules;
    }

    /** The operators allowed. */
    public Operators operators() {
        return operators;
    }

    /** What else is allowed, and whether the order is kept. */
    public Classroom classroom() {
        return classroom;
    }

    /** How many numbers there are. */
    public int size() {
        return ascending.length;
    }

    /** Whether the target and all numbers are whole. */
    public boolean isWhole() {
        return denominators == null;
    }

    /** The value to make. */
    public int target() {
        requireWhole();
        return target;
    }

    /** The number at this place in ascending order. */
    public int number(int index) {
        requireWhole();
        return ascending[index];
    }

    /** A copy of the numbers, ascending. */
    public int[] numbers() {
        requireWhole();
        return ascending.clone();
    }

    /** A copy of the numbers: in their given order if the game keeps it, else ascending. */
    public int[] numbersAsPlayed() {
        requireWhole();
        return played.clone();
    }

    private void requireWhole() {
        if (denominators != null) {
            throw new IllegalStateException(this + " has a fraction; ask for its exact values");
        }
    }

    /** The value to make. */
    public Fraction exactTarget() {
        return denominators == null ? Fraction.of(target) : Fraction.of(target, denominators[size()]);
    }

    /** The number at this place in ascending order. */
    public Fraction exactNumber(int index) {
        return denominators == null
                ? Fraction.of(ascending[index])
                : Fraction.of(ascending[index], denominators[index]);
    }

    /** A copy of the numbers, ascending. */
    public List<Fraction> exactNumbers() {
        List<Fraction> numbers = new ArrayList<>(size());
        for (int i = 0; i < size(); i++) {
            numbers.add(exactNumber(i));
        }
        return numbers;
    }

    /** Whether the number at this place, from 1, equals the one before it. */
    public boolean repeats(int index) {
        return ascending[index] == ascending[index - 1]
                && (denominators == null || denominators[index] == denominators[index - 1]);
    }

    /** Whether a number or the target is negative. Only then does a solution have negative steps. */
    public boolean hasNegative() {
        return ascending[0] < 0 || target < 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Puzzle that
                && target == that.target
                && rules == that.rules
                && operators == that.operators
                && Objects.equals(classroom, that.classroom)
                && Arrays.equals(played, that.played)
                && Arrays.equals(denominators, that.denominators);
    }

    /** Well mixed in all bits, so tables may index by any of them. */
    @Override
    public int hashCode() {
        long hash = target + ((long) Arrays.hashCode(denominators) << 32);
        for (int number : played) {
            hash = (Long.rotateLeft(hash, 23) + number) * 0x9E3779B97F4A7C15L;
        }
        return (int) (hash >>> 32);
    }

    @Override
    public String toString() {
        return (classroom.inOrder() ? Arrays.toString(played) : exactNumbers()) + " -> " + exactTarget() + " (" + rules
                + (operators == Operators.ALL ? "" : ", " + operators) + (classroom.isPlayed() ? ", " + classroom : "")
                + ")";
    }
}
