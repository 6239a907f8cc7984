package make24.puzzle;

/** Which numbers a solution uses and which steps it may take. */
public enum Rules {
    /** Each number exactly once; steps may be fractions. */
    STANDARD("standard"),
    /** Each number exactly once; every division is exact. */
    WHOLE("whole"),
    /** Any of the numbers, each at most once; every step is a positive whole number. */
    TV_COUNTDOWN("tv-countdown");

    private final String label;

    Rules(String label) {
        this.label = label;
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
        throw new IllegalArgumentException("unknown rules \"" + name + "\": choose standard, whole or tv-countdown");
    }

    /** Whether a step may have this value. */
    public boolean allows(Fraction step) {
        return switch (this) {
            case STANDARD -> true;
            case WHOLE -> step.isWhole();
            case TV_COUNTDOWN -> step.isWhole() && step.signum() > 0;
        };
    }

    /** Whether a solution must use every number. */
    public boolean usesEveryNumber() {
        return this != TV_COUNTDOWN;
    }

    /** The name on the command line. */
    @Override
    public String toString() {
        return label;
    }
}
