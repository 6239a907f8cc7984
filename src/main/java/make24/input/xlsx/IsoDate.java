package make24.input.xlsx;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import make24.table.TypedValue;
import org.jspecify.annotations.Nullable;

/** A cell's date, time or length of time, in ISO 8601. */
record IsoDate(String text) implements TypedValue {
    /** The last day of the year 9999. */
    private static final int LAST_DAY = 2_958_465;
    /** Excel counts a 29 February 1900, which did not exist, as day 60. */
    private static final int FIRST_OF_MARCH_1900 = 61;

    private static final double MILLIS_A_DAY = 86_400_000;

    /** From the count of days that most workbooks store. Null if no date has that count. */
    static @Nullable IsoDate ofDays(double days, NumberFormat format, boolean from1904) {
        if (days < 0 || days > LAST_DAY) {
            return null;
        }
        Duration length = Duration.ofMillis(Math.round(days * MILLIS_A_DAY));
        if (format == NumberFormat.TIME && length.toDays() >= 1) {
            return new IsoDate(length.toString());
        }
        LocalDate dayZero =
                from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, days < FIRST_OF_MARCH_1900 ? 31 : 30);
        LocalDateTime time = dayZero.atStartOfDay().plus(length);
        return format == NumberFormat.TIME ? of(time.toLocalTime()) : of(time, format);
    }

    /** From the text that the other workbooks store. One that is no date stays text. */
    static Object parse(String stored, NumberFormat format) {
        try {
            if (stored.startsWith("P")) {
                return new IsoDate(Duration.parse(stored).toString());
            }
            if (stored.indexOf('T') > 0) {
                return of(LocalDateTime.parse(stored, DateTimeFormatter.ISO_DATE_TIME), format);
            }
            return stored.contains(":")
                    ? of(LocalTime.parse(stored.replace("T", ""), DateTimeFormatter.ISO_TIME))
                    : new IsoDate(LocalDate.parse(stored).toString());
        } catch (DateTimeParseException notADate) {
            return stored;
        }
    }

    private static IsoDate of(LocalTime time) {
        return new IsoDate(DateTimeFormatter.ISO_LOCAL_TIME.format(time));
    }

    private static IsoDate of(LocalDateTime time, NumberFormat format) {
        boolean isDay = format == NumberFormat.DATE && time.toLocalTime().equals(LocalTime.MIDNIGHT);
        return new IsoDate(
                (isDay ? DateTimeFormatter.ISO_LOCAL_DATE : DateTimeFormatter.ISO_LOCAL_DATE_TIME).format(time));
    }

    @Override
    public boolean isDate() {
        return true;
    }

    @Override
    public String toString() {
        return text;
    }
}
