package make24.layout;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.regex.Pattern;
import make24.puzzle.Puzzle;
import make24.table.Excerpt;
import make24.table.Json;
import org.jspecify.annotations.Nullable;

/** Reads the numbers in a cell, however they are spelled, and refuses a spelling that could mean two things. */
final class NumberParser {
    private static final int NOT_PLAIN = -1;
    private static final int LONGEST_NUMBER = 64;
    private static final int LONGEST_LIST = 10_000;

    /** Compiled only for files that need them. */
    private static final class Patterns {
        static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+([.,]\\d*)?|[.,]\\d+)([eE][+-]?\\d{1,3})?");
        static final Pattern THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2}([.,]\\d{3})+");
        static final Pattern DECIMAL_COMMA_AMONG_SPACES =
                Pattern.compile("\\d +-?\\d+,\\d{1,2}(?![\\d,])|(?<![\\d,])\\d+,\\d{1,2} +-?\\d");
    }

    private NumberParser() {}

    static boolean isEmpty(@Nullable Object cell) {
        if (cell == null) {
            return true;
        }
        String text = cell.toString();
        return text.isEmpty()
                || (!isDigit(text.charAt(0)) && clean(text).isEmpty())
                || (cell instanceof Json && text.equals("NaN"));
    }

    /** A cell that holds one of a puzzle's numbers, or a card. */
    static int number(@Nullable Object cell) throws BadCell {
        return single(cell, true);
    }

    static int target(@Nullable Object cell) throws BadCell {
        return single(cell, false);
    }

    private static int single(@Nullable Object cell, boolean mayBeCard) throws BadCell {
        String text = cell == null ? "" : cell.toString();
        int plain = plain(text, 0, text.length());
        if (plain != NOT_PLAIN) {
            return plain;
        }
        if (isEmpty(cell)) {
            throw new BadCell("the cell is empty");
        }
        return spelled(clean(text), mayBeCard, cell instanceof Json);
    }

    /** A cell that holds all of a puzzle's numbers. */
    static int[] list(@Nullable Object cell) throws BadCell {
        if (cell == null || isEmpty(cell)) {
            throw new BadCell("the cell is empty");
        }
        if (cell.toString().length() > LONGEST_LIST) {
            throw new BadCell("the cell is too long for a puzzle of at most " + Puzzle.MAX_SIZE + " numbers");
        }
        String text = clean(cell.toString());
        if (text.length() == 4 && plain(text, 0, 4) != NOT_PLAIN) {
            return new int[] {text.charAt(0) - '0', text.charAt(1) - '0', text.charAt(2) - '0', text.charAt(3) - '0'};
        }
        int bracket = "[({".indexOf(text.charAt(0));
        int margin = bracket >= 0 && text.charAt(text.length() - 1) == "])}".charAt(bracket) ? 1 : 0;
        return members(text, margin, text.length() - margin, cell instanceof Json);
    }

    private static int[] members(String text, int from, int to, boolean json) throws BadCell {
        int[] numbers = new int[4];
        int count = 0;
        int commas = 0;
        boolean afterComma = true;
        for (int at = from; at < to; at++) {
            char c = text.charAt(at);
            if (c == ',' || c == ';') {
                if (afterComma) {
                    throw new BadCell(Excerpt.of(text) + " has a hole where a number should be");
                }
                afterComma = true;
                commas++;
            } else if (c > ' ') {
                int start = at;
                while (at + 1 < to && !endsMember(text.charAt(at + 1))) {
                    at++;
                }
                if (count == numbers.length) {
                    numbers = Arrays.copyOf(numbers, 2 * count);
                }
                numbers[count++] = member(text, start, at + 1, json);
                afterComma = false;
            }
        }
        if (commas > 0
                && commas < count - 1
                && Patterns.DECIMAL_COMMA_AMONG_SPACES.matcher(text).find()) {
            throw new BadCell(Excerpt.of(text) + " may hold a decimal comma; separate the numbers in one way");
        }
        return count == numbers.length ? numbers : Arrays.copyOf(numbers, count);
    }

    private static boolean endsMember(char c) {
        return c <= ' ' || c == ',' || c == ';';
    }

    private static int member(String text, int from, int to, boolean json) throws BadCell {
        char first = text.charAt(from);
        if (to - from > 2 && (first == '"' || first == '\'') && text.charAt(to - 1) == first) {
            return spelled(text.substring(from + 1, to - 1), true, false);
        }
        if (first == '0' && to - from > 1 && isDigit(text.charAt(from + 1))) {
            throw new BadCell(Excerpt.of(text.substring(from, to)) + " in " + Excerpt.of(text)
                    + " has a leading zero; write numbers without thousands separators or padding");
        }
        int plain = plain(text, from, to);
        return plain != NOT_PLAIN ? plain : spelled(text.substring(from, to), true, json);
    }

    /** Up to nine digits and nothing else: nearly every cell. */
    private static int plain(String text, int from, int to) {
        if (to <= from || to - from > 9) {
            return NOT_PLAIN;
        }
        if (to - from <= 2) {
            // One and two digits mix at random, and a loop would mispredict its end.
            char first = text.charAt(from);
            char last = text.charAt(to - 1);
            return isDigit(first) && isDigit(last) ? (first - '0') * 10 * (to - from - 1) + last - '0' : NOT_PLAIN;
        }
        int value = 0;
        for (int at = from; at < to; at++) {
            char c = text.charAt(at);
            if (!isDigit(c)) {
                return NOT_PLAIN;
            }
            value = value * 10 + c - '0';
        }
        return value;
    }

    /** JSON has one spelling of numbers, so nothing in it is ambiguous. */
    private static int spelled(String text, boolean mayBeCard, boolean json) throws BadCell {
        int sign = text.startsWith("-") ? 1 : 0;
        int digits = plain(text, sign, text.endsWith(".0") ? text.length() - 2 : text.length());
        if (digits != NOT_PLAIN) {
            return sign == 0 ? digits : -digits;
        }
        if (mayBeCard && card(text) > 0) {
            return card(text);
        }
        if (text.length() > LONGEST_NUMBER) {
            throw new BadCell(Excerpt.of(text) + " is too long for a number");
        }
        if (!json && Patterns.THOUSANDS.matcher(text).matches()) {
            throw new BadCell(Excerpt.of(text) + " may have a thousands separator or decimals; write digits only");
        }
        if (!Patterns.DECIMAL.matcher(text).matches()) {
            throw new BadCell(Excerpt.of(text) + " is not a number");
        }
        BigDecimal value = new BigDecimal(text.replace(',', '.'));
        if (!json && value.scale() < 0) {
            throw new BadCell(Excerpt.of(text) + " may have been rounded by a spreadsheet; write all its digits");
        }
        if (value.stripTrailingZeros().scale() > 0) {
            throw new BadCell(Excerpt.of(text) + " is not a whole number");
        }
        if (value.abs().compareTo(BigDecimal.valueOf(Puzzle.MAX_MAGNITUDE)) > 0) {
            throw new BadCell(Excerpt.of(text) + " is beyond the limit of 1,000,000,000 either side of zero");
        }
        return value.intValueExact();
    }

    /** A card letter's value, or 0. */
    static int card(String text) {
        return switch (text) {
            case "A", "a" -> 1;
            case "J", "j" -> 11;
            case "Q", "q" -> 12;
            case "K", "k" -> 13;
            default -> 0;
        };
    }

    /** The text without padding, typographic characters, or the apostrophe that marks text in a spreadsheet. */
    static String clean(String cell) {
        String text = cell;
        for (int at = 0; at < cell.length(); at++) {
            if (cell.charAt(at) > '~') {
                text = toAscii(cell);
                break;
            }
        }
        text = text.strip();
        return text.startsWith("'") && text.indexOf('\'', 1) < 0
                ? text.substring(1).strip()
                : text;
    }

    private static String toAscii(String text) {
        StringBuilder ascii = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '\u2212' || c == '\u2013') {
                ascii.append('-');
            } else if (c == '\u3001') {
                ascii.append(',');
            } else if (Character.isSpaceChar(c)) {
                ascii.append(' ');
            } else if (c >= '\uff01' && c <= '\uff5e') {
                ascii.append((char) (c - '\uff01' + '!'));
            } else if (c != '\ufeff' && c != '\u200b') {
                ascii.append(c);
            }
        }
        return ascii.toString();
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
