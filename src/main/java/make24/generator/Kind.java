package make24.generator;

import java.util.Locale;
import make24.solver.Difficulty;

/** What a candidate can be used as. */
enum Kind {
    /** Where no level is asked for. */
    SOLVABLE,
    EASY,
    MEDIUM,
    HARD,
    UNSOLVABLE,
    EXCLUDED,
    /** With too many solutions, or not decided within the effort. */
    UNUSABLE;

    static Kind of(Difficulty.Level level) {
        return switch (level) {
            case EASY -> EASY;
            case MEDIUM -> MEDIUM;
            case HARD -> HARD;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
