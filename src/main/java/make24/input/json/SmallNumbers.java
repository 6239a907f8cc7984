package make24.input.json;

import make24.table.Json;
import org.jspecify.annotations.Nullable;

/** The JSON cells 1 to 99. Most cells of a puzzle are one of these, and need no object of their own. */
final class SmallNumbers {
    private static final int COUNT = 100;

    private static final Json[] JSON = new Json[COUNT];

    static {
        for (int number = 1; number < COUNT; number++) {
            JSON[number] = new Json(Integer.toString(number));
        }
    }

    private SmallNumbers() {}

    /** The cell with this length and these characters at its ends; null if it is no such number. */
    static @Nullable Json json(int length, int first, int last) {
        return JSON[value(length, first, last)];
    }

    private static int value(int length, int first, int last) {
        boolean isSmall = length <= 2 && first >= '1' && first <= '9' && last >= '0' && last <= '9';
        // Both lengths take the same branches, as they mix at random.
        return isSmall ? (first - '0') * 10 * (length - 1) + last - '0' : 0;
    }
}
