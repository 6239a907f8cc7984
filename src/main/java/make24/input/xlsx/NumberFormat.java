package make24.input.xlsx;

import java.util.Locale;
import java.util.regex.Pattern;

/** What a cell's format makes of its number. A workbook has no other mark on a date. */
enum NumberFormat {
    NUMBER,
    DATE,
    DATE_AND_TIME,
    /** A time of day, or a length of time. */
    TIME;

    /** Quoted, escaped and padding characters, colours, conditions and locales; but not {@code [h]}, elapsed hours. */
    private static final Pattern DECORATION =
            Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?!h+\\]|m+\\]|s+\\])[^\\]]*\\]|general|standard");

    private static final Pattern DAY = Pattern.compile("[dy]");
    private static final Pattern CLOCK = Pattern.compile("[hs]|\\[m");

    /** One of the formats that a workbook names only by number. Those from 27 to 36, and from 50 on, are Asian. */
    static NumberFormat builtIn(int id) {
        return switch (id) {
            case 14, 15, 16, 17 -> DATE;
            case 18, 19, 20, 21, 32, 33, 45, 46, 47 -> TIME;
            case 22 -> DATE_AND_TIME;
            default -> (id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81) ? DATE : NUMBER;
        };
    }

    /** A format spelled out, such as {@code yyyy-mm-dd}. */
    static NumberFormat of(String code) {
        String letters = DECORATION.matcher(code.toLowerCase(Locale.ROOT)).replaceAll("");
        boolean hasDay = DAY.matcher(letters).find();
        if (CLOCK.matcher(letters).find()) {
            return hasDay ? DATE_AND_TIME : TIME;
        }
        return hasDay || letters.contains("m") ? DATE : NUMBER;
    }
}
