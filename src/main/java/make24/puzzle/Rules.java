package make24.puzzle;

import java.util.OptionalInt;
import make24.spelling.Limits;

/** Which numbers a solution uses and which steps it may take. Ask rules for these properties, never for their name. */
public enum Rules {
    /** Each number exactly once; steps may be fractions. */
    STANDARD("standard", Numbers.EVERY, Steps.RATIONAL, Goal.TWENTY_FOUR),
    /** Each number exactly once; every division is exact. */
    WHOLE("whole", Numbers.EVERY, Steps.WHOLE, Goal.TWENTY_FOUR),
    /** Each number exactly once; every step is whole and not negative. */
    NATURAL("natural", Numbers.EVERY, Steps.NATURAL, Goal.TWENTY_FOUR),
    /** Any of the numbers, each at most once; steps may be fractions. */
    SUBSET("subset", Numbers.ANY, Steps.RATIONAL, Goal.TWENTY_FOUR),
    /** Any of the numbers, each at most once; every step is a positive whole number. */
    TV_COUNTDOWN("tv-countdown", Numbers.ANY, Steps.POSITIVE, Goal.NEAREST);

    /** Which of a puzzle's numbers a solution uses. */
    public enum Numbers {
        /** Each exactly once. */
        EVERY,
        /** Any of them, each at most once. */
        ANY
    }

    /** The values that a step may have. The numbers and the target are held to the same. */
    public enum Steps {
        /** Any value. */
        RATIONAL,
        /** Whole values. */
        WHOLE,
        /** Whole values from 0. */
        NATURAL,
        /** Whole values from 1. */
        POSITIVE;

        /** Whether a step may have this value. */
        public boolean allows(Fraction step) {
            return switch (this) {
                case RATIONAL -> true;
                case WHOLE -> step.isWhole();
                case NATURAL -> step.isWhole() && step.signum() >= 0;
                case POSITIVE -> step.isWhole() && step.signum() > 0;
            };
        }
    }

    private enum Goal {
        /** Only the target counts, and it is 24 unless the puzzle says otherwise. */
        TWENTY_FOUR,
        /** Each puzzle has its own target, and the nearest miss counts. */
        NEAREST
    }

    private final String label;
    private final Numbers numbers;
    private final Steps steps;
    private final Goal goal;
    private final int lowestNumber;

    Rules(String label, Numbers numbers, Steps steps, Goal goal) {
        this.label = label;
        this.numbers = numbers;
        this.steps = steps;
        this.goal = goal;
        this.lowestNumber = steps.allows(Fraction.of(-1)) ? -Limits.MAX_MAGNITUDE : steps.allows(Fraction.ZERO) ? 0 : 1;
    }

    /**
     * Finds rules by their name on the command line.
     *
     * @throws IllegalArgumentException with a message for the user, if there are no such rules
     */
    public static Rules named(String name) {
        for (Rules rules : values()) {
            if (rules.label.equalsIgnoreCase(name)) {
                return rules;
            }
        }
        if (name.equalsIgnoreCase("countdown")) {
            throw new IllegalArgumentException("\"countdown\" names two games: choose standard for machine-learning"
                    + " Countdown datasets (every number once, a target per row), or tv-countdown for the TV show"
                    + " (any of the tiles, positive whole steps)");
        }
        throw new IllegalArgumentException("unknown rules \"" + name + "\": choose " + names());
    }

    /** Every name, as in {@code standard, whole or tv-countdown}. */
    public static String names() {
        Rules[] all = values();
        StringBuilder names = new StringBuilder(all[0].label);
        for (int i = 1; i < all.length; i++) {
            names.append(i < all.length - 1 ? ", " : " or ").append(all[i].label);
        }
        return names.toString();
    }

    /** Which numbers a solution uses. */
    public Numbers numbers() {
        return numbers;
    }

    /** Which values a step may have. */
    public Steps steps() {
        return steps;
    }

    /** Whether a step may have this value. */
    public boolean allows(Fraction step) {
        return steps.allows(step);
    }

    /** Whether a solution must use every number. */
    public boolean usesEveryNumber() {
        return numbers == Numbers.EVERY;
    }

    /** The target of a puzzle that names none, if the game has a usual one. */
    public OptionalInt usualTarget() {
        return goal == Goal.TWENTY_FOUR ? OptionalInt.of(24) : OptionalInt.empty();
    }

    /** Whether the nearest miss counts when the target cannot be made. */
    public boolean countsNearestMiss() {
        return goal == Goal.NEAREST;
    }

    /** Whether the numbers and the target may be fractions. */
    public boolean takesFractions() {
        return steps == Steps.RATIONAL;
    }

    /** The lowest number or target that can be played. */
    public int lowestNumber() {
        return lowestNumber;
    }

    /** The name on the command line. */
    @Override
    public String toString() {
        return label;
    }
}
