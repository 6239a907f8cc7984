package make24.generator;

/** A recipe cannot work. The message is for the user, and reads well after the name of the setting at fault. */
public final class RecipeException extends IllegalArgumentException {
    /** The settings that can be at fault, named as in {@link Recipe.Builder}. */
    public enum Setting {
        /** The classroom game. */
        CLASSROOM,
        /** Whether the numbers are put in random order. */
        SHUFFLE,
        /** How many numbers a puzzle has. */
        SIZE,
        /** Where the numbers come from. */
        NUMBERS,
        /** Where the target comes from. */
        TARGETS,
        /** The levels. */
        DIFFICULTY,
        /** The most distinct solutions. */
        MAX_SOLUTIONS,
        /** The share of puzzles without a solution. */
        UNSOLVABLE_PERCENT,
        /** How many puzzles to draw. */
        COUNT
    }

    private final Setting setting;

    RecipeException(Setting setting, String message) {
        super(message);
        this.setting = setting;
    }

    /** The setting to change. */
    public Setting setting() {
        return setting;
    }
}
