package make24.report.xlsx;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HexFormat;
import java.util.regex.Pattern;
import make24.table.Cells;
import make24.table.Json;
import make24.table.TypedValue;

/** A cell's XML from after its address on. No cell is ever a formula. */
final class CellXml {
    static final int MOST_CHARACTERS = 32_767;

    /** A spreadsheet keeps no more. */
    private static final int MOST_DIGITS = 15;

    private static final int MOST_SCALE = 290;
    /** How a spreadsheet shows a number, so that making one of such a text changes nothing that can be seen. */
    private static final Pattern SHOWN_NUMBER = Pattern.compile("0|-?[1-9]\\d*|-?(0|[1-9]\\d*)\\.\\d*[1-9]");

    private static final int MOST_SHOWN_DIGITS = 11;
    private static final LocalDateTime DAY_ZERO = LocalDate.of(1899, 12, 30).atStartOfDay();
    /** Spreadsheets disagree about the days before, since Excel counts a 29 February 1900. */
    private static final LocalDateTime FIRST_DAY = LocalDate.of(1900, 3, 1).atStartOfDay();

    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d(T\\d\\d:\\d\\d:\\d\\d)?");
    private static final Pattern TIME = Pattern.compile("\\d\\d:\\d\\d:\\d\\d");

    /** In the order of the cell formats in {@code styles.xml}. */
    private enum Style {
        PLAIN,
        HEADER,
        /** Stays text even when somebody edits it. */
        QUOTED,
        DATE,
        DATE_AND_TIME,
        TIME,
        /** Shown in full, and not as 1.23457E+11. */
        LONG_INTEGER
    }

    private CellXml() {}

    static String header(String name) {
        return text(name, Style.HEADER);
    }

    /** For a table of text such as CSV, which cannot say what is a number. 007, 1.50 and 1e5 stay text. */
    static String guessed(String text) {
        boolean isNumber =
                text.length() <= MOST_DIGITS + 2 && SHOWN_NUMBER.matcher(text).matches();
        return isNumber ? number(text) : text(text);
    }

    /** Takes a {@link Cells cell} or a {@link Number}, and its text. */
    static String typed(Object cell, String text) {
        if (cell instanceof TypedValue typed && typed.isDate()) {
            return date(text);
        }
        if (cell instanceof Json && (text.equals("true") || text.equals("false"))) {
            return " t=\"b\"><v>" + (text.equals("true") ? 1 : 0) + "</v></c>";
        }
        boolean isNumber = cell instanceof Number
                || (cell instanceof TypedValue typed && typed.isNumber())
                || (cell instanceof Json && Character.isDigit(text.charAt(text.length() - 1)));
        return isNumber ? number(text) : text(text);
    }

    /** A number that a spreadsheet would round or overflow stays text. */
    private static String number(String text) {
        BigDecimal number;
        try {
            number = new BigDecimal(text);
        } catch (NumberFormatException exponentOverflows) {
            return text(text);
        }
        boolean isWhole = number.scale() == 0;
        if (number.precision() > (isWhole ? MOST_DIGITS : MOST_DIGITS + 2) || Math.abs(number.scale()) > MOST_SCALE) {
            return text(text);
        }
        return value(text, isWhole && number.precision() > MOST_SHOWN_DIGITS ? Style.LONG_INTEGER : Style.PLAIN);
    }

    /** A sheet has no zones, and its days are too coarse for microseconds, so such times stay text. */
    private static String date(String iso) {
        if (TIME.matcher(iso).matches()) {
            return value(days(LocalTime.parse(iso).atDate(DAY_ZERO.toLocalDate())), Style.TIME);
        }
        if (!DATE.matcher(iso).matches()) {
            return text(iso);
        }
        boolean hasTime = iso.contains("T");
        LocalDateTime time =
                hasTime ? LocalDateTime.parse(iso) : LocalDate.parse(iso).atStartOfDay();
        return time.isBefore(FIRST_DAY) ? text(iso) : value(days(time), hasTime ? Style.DATE_AND_TIME : Style.DATE);
    }

    private static String days(LocalDateTime time) {
        double seconds = (double) Duration.between(DAY_ZERO, time).toSeconds();
        return NumberOutput.toString(seconds / Duration.ofDays(1).toSeconds(), true);
    }

    private static String value(String number, Style style) {
        return attribute(style) + "><v>" + number + "</v></c>";
    }

    private static String text(String text) {
        return text(text, !text.isEmpty() && "=+-@".indexOf(text.charAt(0)) >= 0 ? Style.QUOTED : Style.PLAIN);
    }

    private static String text(String text, Style style) {
        StringBuilder xml = new StringBuilder(text.length() + 80);
        xml.append(attribute(style)).append(" t=\"inlineStr\"><is><t xml:space=\"preserve\">");
        for (int at = 0; at < text.length(); ) {
            int c = text.codePointAt(at);
            switch (c) {
                case '<' -> xml.append("&lt;");
                case '>' -> xml.append("&gt;");
                case '&' -> xml.append("&amp;");
                case '\r' -> xml.append("&#13;");
                default -> {
                    if (isBeyondXml(c) || (c == '_' && looksEscaped(text, at))) {
                        xml.append("_x")
                                .append(HexFormat.of().withUpperCase().toHexDigits((char) c))
                                .append('_');
                    } else {
                        xml.appendCodePoint(c);
                    }
                }
            }
            at += Character.charCount(c);
        }
        return xml.append("</t></is></c>").toString();
    }

    private static boolean isBeyondXml(int c) {
        return c < ' ' ? c != '\t' && c != '\n' : (c >= 0xd800 && c <= 0xdfff) || c == 0xfffe || c == 0xffff;
    }

    /** Whether a reader could take the text from here for {@code _x0001_}, the format's escape for such characters. */
    private static boolean looksEscaped(String text, int at) {
        return text.startsWith("_x", at)
                && at + 6 < text.length()
                && text.substring(at + 2, at + 6).chars().allMatch(HexFormat::isHexDigit)
                && (text.charAt(at + 6) == '_' || isBeyondXml(text.codePointAt(at + 6)));
    }

    @SuppressWarnings("EnumOrdinal")
    private static String attribute(Style style) {
        return style == Style.PLAIN ? "" : " s=\"" + style.ordinal() + '"';
    }
}
