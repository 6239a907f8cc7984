package make24.puzzle;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The whole numbers from {@code low} to {@code high}, both included. */
public record Range(int low, int high) {
    private static final Pattern SYNTAX = Pattern.compile("(-?[0-9]{1,18})(?: *(?:-|\\.\\.) *(-?[0-9]{1,18}))?");

    /**
     * Checks the ends.
     *
     * @throws IllegalArgumentException with a message for the user, if the range is empty
     */
    public Range {
        if (low > high) {
            throw new IllegalArgumentException(low + "-" + high + " is empty: put the lower end first");
        }
    }

    /**
     * Reads {@code 24}, {@code 10-100} or {@code -9--1}.
     *
     * @throws IllegalArgumentException with a message for the user
     */
    public static Range parse(String text) {
        Matcher ends = SYNTAX.matcher(text.strip());
        if (!ends.matches()) {
            throw new IllegalArgumentException('"' + text + "\" is not a whole number or a range such as 1-13");
        }
        int low = end(ends.group(1));
        return new Range(low, ends.group(2) == null ? low : end(ends.group(2)));
    }

    private static int end(String digits) {
        long value = Long.parseLong(digits);
        Puzzle.requirePlayable(Rules.STANDARD, value);
        return (int) value;
    }

    public long count() {
        return (long) high - low + 1;
    }

    /** As {@link #parse} reads it. */
    @Override
    public String toString() {
        return low == high ? Integer.toString(low) : low + "-" + high;
    }
}
