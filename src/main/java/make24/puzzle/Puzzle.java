package make24.puzzle;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Numbers, a target and rules. The numbers are a multiset: puzzles that differ only in their order are equal. */
public final class Puzzle {
    /** No number or target is further from zero. */
    public static final int MAX_MAGNITUDE = 1_000_000_000;

    /** The fewest numbers in a puzzle. */
    public static final int MIN_SIZE = 2;

    /** The most numbers in a puzzle. Answers can be graded at this size; the solver has a lower limit. */
    public static final int MAX_SIZE = 100;

    private final Rules rules;
    private final int target;
    private final int[] ascending;

    private Puzzle(Rules rules, int target, int[] ascending) {
        this.rules = rules;
        this.target = target;
        this.ascending = ascending;
    }

    /**
     * Makes a puzzle.
     *
     * @throws IllegalArgumentException with a message for the user, if a limit or the rules exclude it
     */
    public static Puzzle of(Rules rules, int target, int... numbers) {
        if (numbers.length < MIN_SIZE || numbers.length > MAX_SIZE) {
            throw new IllegalArgumentException(
                    "a puzzle has " + MIN_SIZE + " to " + MAX_SIZE + " numbers, not " + numbers.length);
        }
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
        return new Puzzle(rules, target, ascending);
    }

    /**
     * Checks that a value can be a number or a target under the rules.
     *
     * @throws IllegalArgumentException with a message for the user, if it cannot
     */
    public static void requirePlayable(Rules rules, long value) {
        if (value < -MAX_MAGNITUDE || value > MAX_MAGNITUDE) {
            throw new IllegalArgumentException(value + " is beyond the limit of 1,000,000,000 either side of zero");
        }
        if (rules == Rules.TV_COUNTDOWN && value <= 0) {
            throw new IllegalArgumentException("tv-countdown takes positive numbers, not " + value);
        }
    }

    /** The rules in force. */
    public Rules rules() {
        return rules;
    }

    /** The value to make. */
    public int target() {
        return target;
    }

    /** How many numbers there are. */
    public int size() {
        return ascending.length;
    }

    /** The number at this place in ascending order. */
    public int number(int index) {
        return ascending[index];
    }

    /** A copy of the numbers, ascending. */
    public int[] numbers() {
        return ascending.clone();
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
                && Arrays.equals(ascending, that.ascending);
    }

    /** Well mixed in all bits, so tables may index by any of them. */
    @Override
    public int hashCode() {
        long hash = target;
        for (int number : ascending) {
            hash = (Long.rotateLeft(hash, 23) + number) * 0x9E3779B97F4A7C15L;
        }
        return (int) (hash >>> 32);
    }

    @Override
    public String toString() {
        return Arrays.toString(ascending) + " -> " + target + " (" + rules + ")";
    }
}
