package make24.spelling;

/** How a refusal names the limit that was passed. */
public final class Limits {
    /** No number or target, nor either part of a fraction, is further from zero. */
    public static final int MAX_MAGNITUDE = 1_000_000_000;

    /** For work that needs all of a puzzle's solutions. */
    public static final String NO_KEY_IN_CLASSROOM =
            "a classroom game has no difficulty and no count of distinct solutions";

    /** For work that needs a proof of no solution. */
    public static final String NO_PROOF_IF_ENDLESS =
            "with powers, roots or factorials, no puzzle can be proved to have no solution";

    private Limits() {}

    /** For a value, as the user wrote it, that is beyond {@link #MAX_MAGNITUDE}. */
    public static String tooLarge(String value) {
        return value + " is beyond the limit of 1,000,000,000 either side of zero";
    }

    /** For a fraction whose numerator or denominator is beyond {@link #MAX_MAGNITUDE}. */
    public static String partTooLarge(String fraction) {
        return tooLarge("the numerator or denominator of " + fraction);
    }

    /** For a puzzle with too few or too many numbers. */
    public static String wrongSize(int fewest, int most, int size) {
        return "a puzzle has " + fewest + " to " + most + " numbers, not " + size;
    }

    /** For a puzzle with too many numbers for some work, named as in {@code the solver takes}. */
    public static String tooMany(String workTakes, int most, int size) {
        return workTakes + " up to " + most + " numbers, not " + size;
    }
}
