package make24.layout.number;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import make24.layout.path.BadCell;
import make24.puzzle.Fraction;
import make24.puzzle.Game;
import make24.puzzle.Puzzle;
import make24.spelling.Characters;
import make24.spelling.Limits;
import make24.table.Cells;
import make24.table.Excerpt;
import make24.table.FormulaCell;
import make24.table.Json;
import make24.table.NestedCells;
import make24.table.TypedValue;
import org.jspecify.annotations.Nullable;

/** Reads the numbers in a cell, however they are spelled, and refuses a spelling that could mean two things. */
public final class NumberParser {
    private static final int NOT_PLAIN = -1;
    private static final int LONGEST_NUMBER = 64;
    private static final int LONGEST_LIST = 10_000;

    /** Compiled only for files that need them. */
    private static final class Patterns {
        static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+([.,]\\d*)?|[.,]\\d+)([eE][+-]?\\d{1,3})?");
        static final Pattern FRACTION = Pattern.compile("\\(?([+-]?\\d+) ?/ ?(\\d+)\\)?");
        static final Pattern THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2}([.,]\\d{3})+");
        static final Pattern THOUSANDTHS = Pattern.compile("[+-]?\\d+\\.\\d\\d[1-9]");
        static final Pattern DECIMAL_COMMA_AMONG_OTHERS =
                Pattern.compile("\\d[ ;]+-?\\d+,\\d{1,2}(?![\\d,])|(?<![\\d,])\\d+,\\d{1,2}[ ;]+-?\\d");
    }

    private final Game game;

    public NumberParser(Game game) {
        this.game = game;
    }

    /** Adds a cell that holds one of a puzzle's numbers, or a card. */
    void addNumber(@Nullable Object cell, GivenNumbers.Builder numbers) throws BadCell {
        String text = Cells.text(cell);
        int plain = plain(text, 0, text.length());
        if (plain != NOT_PLAIN) {
            numbers.add(plain);
        } else {
            addSpelled(filled(cell), isTyped(cell), numbers);
        }
    }

    public Fraction target(@Nullable Object cell) throws BadCell {
        String text = Cells.text(cell);
        int plain = plain(text, 0, text.length());
        return plain != NOT_PLAIN ? Fraction.of(plain) : spelled(filled(cell), false, isTyped(cell));
    }

    /** A cell that holds all of a puzzle's numbers. */
    public GivenNumbers numbers(@Nullable Object cell) throws BadCell {
        if (!Cells.isText(cell) && cell instanceof List<?> members) {
            GivenNumbers.Builder numbers = new GivenNumbers.Builder(members.size());
            for (Object member : members) {
                addNumber(member == null ? "null" : member, numbers);
            }
            return numbers.build();
        }
        String text = filled(cell);
        if (text.length() > LONGEST_LIST) {
            throw new BadCell("the cell is too long for a puzzle of at most " + Puzzle.MAX_SIZE + " numbers");
        }
        if (text.length() == 4 && plain(text, 0, 4) != NOT_PLAIN) {
            return GivenNumbers.whole(
                    new int[] {text.charAt(0) - '0', text.charAt(1) - '0', text.charAt(2) - '0', text.charAt(3) - '0'});
        }
        if ((text.startsWith("[np.") || text.startsWith("array("))
                && NestedCells.open(text) instanceof List<?> members) {
            return numbers(members);
        }
        int bracket = "[({".indexOf(text.charAt(0));
        // In (1/2) (3/4) each number has its own brackets.
        boolean enclosed = bracket >= 0
                && text.charAt(text.length() - 1) == "])}".charAt(bracket)
                && (bracket != 1 || text.indexOf(')') == text.length() - 1);
        int margin = enclosed ? 1 : 0;
        return members(text, margin, text.length() - margin, isTyped(cell));
    }

    private static String filled(@Nullable Object cell) throws BadCell {
        if (Cells.isEmpty(cell)) {
            throw new BadCell("the cell is empty");
        }
        if (!Cells.isText(cell) && cell instanceof TypedValue value && value.isDate()) {
            throw new BadCell("a spreadsheet turned this into the date " + value
                    + "; format the column as text, and type it again");
        }
        if (cell instanceof FormulaCell formula && formula.result() == null) {
            throw new BadCell("the formula " + Excerpt.of(formula.formula())
                    + " has not been calculated; recalculate the workbook in a spreadsheet, and save it");
        }
        return Cells.clean(Cells.text(cell));
    }

    /** A typed file has one spelling of numbers, so nothing in it is ambiguous. */
    private static boolean isTyped(@Nullable Object cell) {
        return cell instanceof Json || (!Cells.isText(cell) && cell instanceof TypedValue value && value.isNumber());
    }

    private GivenNumbers members(String text, int from, int to, boolean typed) throws BadCell {
        GivenNumbers.Builder numbers = new GivenNumbers.Builder(4);
        int commas = 0;
        boolean afterSeparator = true;
        for (int at = from; at < to; at++) {
            char c = text.charAt(at);
            if (c == ',' || c == ';') {
                if (afterSeparator) {
                    throw new BadCell(Excerpt.of(text) + " has a hole where a number should be");
                }
                afterSeparator = true;
                commas += c == ',' ? 1 : 0;
            } else if (c > ' ') {
                int start = at;
                while (at + 1 < to && !endsMember(text.charAt(at + 1))) {
                    at++;
                }
                addMember(text, start, at + 1, typed, numbers);
                afterSeparator = false;
            }
        }
        if (commas > 0
                && commas < numbers.size() - 1
                && Patterns.DECIMAL_COMMA_AMONG_OTHERS.matcher(text).find()) {
            throw new BadCell(Excerpt.of(text) + " may hold a decimal comma; separate the numbers in one way");
        }
        return numbers.build();
    }

    private static boolean endsMember(char c) {
        return c <= ' ' || c == ',' || c == ';';
    }

    private void addMember(String text, int from, int to, boolean typed, GivenNumbers.Builder numbers) throws BadCell {
        char first = text.charAt(from);
        if (first == '0' && to - from > 1 && Characters.isDigit(text.charAt(from + 1))) {
            throw new BadCell(Excerpt.of(text.substring(from, to)) + " in " + Excerpt.of(text)
                    + " has a leading zero; write numbers without thousands separators or padding");
        }
        int plain = plain(text, from, to);
        if (plain != NOT_PLAIN) {
            numbers.add(plain);
        } else if (to - from > 2 && (first == '"' || first == '\'') && text.charAt(to - 1) == first) {
            addSpelled(text.substring(from + 1, to - 1), false, numbers);
        } else {
            addSpelled(text.substring(from, to), typed, numbers);
        }
    }

    private void addSpelled(String text, boolean typed, GivenNumbers.Builder numbers) throws BadCell {
        numbers.add(spelled(text, true, typed), text);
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
            return Characters.isDigit(first) && Characters.isDigit(last)
                    ? (first - '0') * 10 * (to - from - 1) + last - '0'
                    : NOT_PLAIN;
        }
        int value = 0;
        for (int at = from; at < to; at++) {
            char c = text.charAt(at);
            if (!Characters.isDigit(c)) {
                return NOT_PLAIN;
            }
            value = value * 10 + c - '0';
        }
        return value;
    }

    private Fraction spelled(String text, boolean mayBeCard, boolean typed) throws BadCell {
        int sign = text.startsWith("-") ? 1 : 0;
        int digits = plain(text, sign, text.endsWith(".0") ? text.length() - 2 : text.length());
        if (digits != NOT_PLAIN) {
            return Fraction.of(sign == 0 ? digits : -digits);
        }
        int card = mayBeCard && text.length() == 1 ? game.cards().value(text.charAt(0)) : 0;
        if (card > 0) {
            return Fraction.of(card);
        }
        if (text.length() > LONGEST_NUMBER) {
            throw new BadCell(Excerpt.of(text) + " is too long for a number");
        }
        Matcher fraction = Patterns.FRACTION.matcher(text);
        boolean slashed = fraction.matches() && new BigInteger(fraction.group(2)).signum() > 0;
        Fraction value = slashed
                ? Fraction.of(new BigInteger(fraction.group(1)), new BigInteger(fraction.group(2)))
                : decimal(text, typed);
        if (!game.fractions() && (slashed || !value.isWhole())) {
            throw new BadCell(Excerpt.of(text) + " is not a whole number; to play with fractions, say --fractions");
        }
        if (!value.hasPartsWithin(Puzzle.MAX_MAGNITUDE)) {
            throw new BadCell(
                    value.isWhole() ? Limits.tooLarge(Excerpt.of(text)) : Limits.partTooLarge(Excerpt.of(text)));
        }
        return value;
    }

    private Fraction decimal(String text, boolean typed) throws BadCell {
        // Where decimals are expected, 1.125 is one. Nobody writes 1.5 as 1.500.
        if (!typed
                && Patterns.THOUSANDS.matcher(text).matches()
                && !(game.fractions() && Patterns.THOUSANDTHS.matcher(text).matches())) {
            throw new BadCell(Excerpt.of(text) + " may have a thousands separator or decimals; write digits only");
        }
        if (!Patterns.DECIMAL.matcher(text).matches()) {
            throw new BadCell(Excerpt.of(text) + " is not a number");
        }
        BigDecimal value = new BigDecimal(text.replace(',', '.'));
        if (!typed && value.scale() < 0) {
            throw new BadCell(Excerpt.of(text) + " may have been rounded by a spreadsheet; write all its digits");
        }
        return Fraction.of(value);
    }
}
