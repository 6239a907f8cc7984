package make24.report.csv;

import java.util.regex.Pattern;

/** Keeps text as text when a spreadsheet opens a CSV file. */
final class SpreadsheetText {
    private static final class Patterns {
        static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++([.,]\\d*+)?|[.,]\\d++)([eE][+-]?\\d++)?");
    }

    private static final int LONGEST_DATE = "2024 - 2024 - 2024".length();

    private SpreadsheetText() {}

    /** Whether a spreadsheet would take the text for a formula. */
    static boolean couldRun(String text) {
        return !text.isEmpty()
                && switch (text.charAt(0)) {
                    case '=', '@', '\t', '\r' -> true;
                    case '+', '-' -> !isNumber(text);
                    default -> false;
                };
    }

    /** An expression or a value. Brackets stop it from turning into a date, and leave its meaning alone. */
    static String computed(String text) {
        boolean risky = text.startsWith("-") ? !isNumber(text) : looksLikeDate(text);
        return risky ? "(" + text + ")" : text;
    }

    static boolean isDigit(char c) {
        return (char) (c - '0') <= 9;
    }

    private static boolean isNumber(String text) {
        int digits = 1;
        while (digits < text.length() && isDigit(text.charAt(digits))) {
            digits++;
        }
        return digits == text.length()
                ? digits > 1
                : Patterns.NUMBER.matcher(text).matches();
    }

    /** Two or three numbers of up to four digits, between dashes or slashes. */
    private static boolean looksLikeDate(String text) {
        if (text.length() > LONGEST_DATE) {
            return false;
        }
        int separators = 0;
        int digits = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '-' || c == '/') {
                separators++;
                digits = 0;
            } else if (c != ' ' && (!isDigit(c) || ++digits > 4)) {
                return false;
            }
        }
        return separators == 1 || separators == 2;
    }
}
