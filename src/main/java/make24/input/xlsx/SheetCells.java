package make24.input.xlsx;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import make24.table.Json;
import make24.table.TypedValue;
import org.dhatim.fastexcel.reader.Cell;
import org.jspecify.annotations.Nullable;

/** A workbook's cells as a row's. A formula gives the value that was saved with it. */
final class SheetCells {
    private static final int MOST_PLAIN_DIGITS = 21;
    /** The last day of the year 9999. */
    private static final int LAST_DAY = 2_958_465;

    private static final double MILLIS_A_DAY = 86_400_000;
    /** How the format spells a character that XML cannot hold. */
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private final Map<Integer, NumberFormat> formats = new HashMap<>();

    /** A date or time in ISO 8601. */
    private record IsoDate(String text) implements TypedValue {
        @Override
        public boolean isDate() {
            return true;
        }

        @Override
        public String toString() {
            return text;
        }
    }

    @Nullable
    Object read(Cell cell) {
        Object value = cell.getValue();
        if (value instanceof BigDecimal number) {
            NumberFormat format = format(cell);
            double days = format == NumberFormat.NUMBER ? -1 : number.doubleValue();
            return days < 0 || days > LAST_DAY ? new Json(digits(number)) : new IsoDate(iso(cell, days, format));
        }
        if (value instanceof Boolean truth) {
            return new Json(truth.toString());
        }
        if (value instanceof String text) {
            return unescaped(text);
        }
        // A program that wrote a formula and never calculated it left no value. That is not an empty cell.
        return cell.getFormula() == null || isEmptyText(cell) ? null : "=" + cell.getFormula();
    }

    /** A formula that gave {@code ""} and one without a value look alike here, but only the first has such a literal. */
    private static boolean isEmptyText(Cell cell) {
        return cell.getRawValue() != null && cell.getFormula().contains("\"\"");
    }

    private NumberFormat format(Cell cell) {
        Integer id = cell.getDataFormatId();
        if (id == null) {
            return NumberFormat.NUMBER;
        }
        return formats.computeIfAbsent(id, known -> NumberFormat.of(known, cell.getDataFormatString()));
    }

    /** A whole number in full, however it was stored. Excel gives others 17 digits, as in 0.10000000000000001. */
    private static String digits(BigDecimal stored) {
        if (stored.scale() == 0) {
            return stored.toString();
        }
        double nearest = stored.doubleValue();
        BigDecimal number = (Double.isFinite(nearest) ? new BigDecimal(NumberOutput.toString(nearest, true)) : stored)
                .stripTrailingZeros();
        boolean isWhole = number.scale() < 0 && number.precision() - number.scale() <= MOST_PLAIN_DIGITS;
        return isWhole ? number.toPlainString() : number.toString();
    }

    private static String iso(Cell cell, double days, NumberFormat format) {
        if (format == NumberFormat.TIME && days >= 1) {
            return Duration.ofMillis(Math.round(days * MILLIS_A_DAY)).toString();
        }
        LocalDateTime time = cell.asDate();
        if (format == NumberFormat.TIME) {
            return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
        }
        boolean isDay = format == NumberFormat.DATE && time.toLocalTime().equals(LocalTime.MIDNIGHT);
        return (isDay ? DateTimeFormatter.ISO_LOCAL_DATE : DateTimeFormatter.ISO_LOCAL_DATE_TIME).format(time);
    }

    private static String unescaped(String text) {
        if (!text.contains("_x")) {
            return text;
        }
        return ESCAPE.matcher(text)
                .replaceAll(escape ->
                        Matcher.quoteReplacement(String.valueOf((char) HexFormat.fromHexDigits(escape.group(1)))));
    }
}
