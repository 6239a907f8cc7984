package make24.input.xlsx;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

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

    /** The code is null for the built-in formats that depend on the locale. */
    static NumberFormat of(int id, @Nullable String code) {
        if (code == null) {
            if (id == 32 || id == 33) {
                return TIME;
            }
            return (id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81) ? DATE : NUMBER;
        }
        String letters = DECORATION.matcher(code.toLowerCase(Locale.ROOT)).replaceAll("");
        boolean hasDay = DAY.matcher(letters).find();
        if (CLOCK.matcher(letters).find()) {
            return hasDay ? DATE_AND_TIME : TIME;
        }
        return hasDay || letters.contains("m") ? DATE : NUMBER;
    }
}
