package make24.spelling;

import java.util.List;

/** Lists and counts in a sentence. */
public final class Words {
    private Words() {}

    public static String or(Object[] items) {
        return joined(List.of(items), " or ");
    }

    public static String and(List<?> items) {
        return joined(items, " and ");
    }

    /** As in {@code 1 row} and {@code 2 rows}. */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private static String joined(List<?> items, String last) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < items.size(); i++) {
            text.append(i == 0 ? "" : i == items.size() - 1 ? last : ", ").append(items.get(i));
        }
        return text.toString();
    }
}
