package make24.parquet;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import make24.table.TypedValue;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.Float16LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntervalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.UUIDLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/**
 * A value that JSON has no exact form for, kept as Parquet stores it so that a Parquet report can copy it.
 *
 * @param stored an {@link Integer}, a {@link Long}, a {@link Float}, a {@link Double} or a {@link Binary}
 */
public record StoredValue(PrimitiveType type, Object stored) implements TypedValue {
    private static final long JULIAN_DAY_OF_1970 = 2_440_588;
    private static final long NANOS_A_SECOND = 1_000_000_000;
    /** From here on, floats lie further apart than whole numbers. */
    private static final float LEAST_INEXACT_FLOAT = 0x1p24f;

    @Override
    public boolean isNumber() {
        if (stored instanceof Double || stored instanceof Float) {
            return Double.isFinite(((Number) stored).doubleValue());
        }
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        return meaning instanceof DecimalLogicalTypeAnnotation
                || meaning instanceof IntLogicalTypeAnnotation
                || (meaning instanceof Float16LogicalTypeAnnotation && Float.isFinite(half()));
    }

    @Override
    public boolean isDate() {
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        return meaning instanceof DateLogicalTypeAnnotation
                || meaning instanceof TimeLogicalTypeAnnotation
                || meaning instanceof TimestampLogicalTypeAnnotation
                || type.getPrimitiveTypeName() == PrimitiveTypeName.INT96;
    }

    /** Numbers in decimal, dates and times in ISO 8601, and other bytes in Base64. */
    @Override
    public String toString() {
        if (stored instanceof Binary bytes) {
            return text(bytes);
        }
        // Jackson gives the shortest digits, which the JDK does only from version 19 on.
        if (stored instanceof Double number) {
            return NumberOutput.toString(number.doubleValue(), true);
        }
        if (stored instanceof Float number) {
            // The shortest digits of a large float are another whole number: 123456792 would be 1.2345679E8.
            boolean isLargeWhole = Math.abs(number) >= LEAST_INEXACT_FLOAT && Math.abs(number) < 0x1p63;
            return isLargeWhole ? number.longValue() + ".0" : NumberOutput.toString(number.floatValue(), true);
        }
        return text(((Number) stored).longValue());
    }

    private String text(long number) {
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        if (meaning instanceof DecimalLogicalTypeAnnotation decimal) {
            return BigDecimal.valueOf(number, decimal.getScale()).toPlainString();
        }
        if (meaning instanceof DateLogicalTypeAnnotation) {
            return LocalDate.ofEpochDay(number).toString();
        }
        if (meaning instanceof TimeLogicalTypeAnnotation time) {
            return DateTimeFormatter.ISO_LOCAL_TIME.format(afterEpoch(number, time.getUnit()))
                    + (time.isAdjustedToUTC() ? "Z" : "");
        }
        if (meaning instanceof TimestampLogicalTypeAnnotation time) {
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(afterEpoch(number, time.getUnit()))
                    + (time.isAdjustedToUTC() ? "Z" : "");
        }
        return Long.toUnsignedString(stored instanceof Integer ? Integer.toUnsignedLong((int) number) : number);
    }

    private String text(Binary bytes) {
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        ByteBuffer little = bytes.toByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
        if (meaning instanceof DecimalLogicalTypeAnnotation decimal) {
            BigInteger unscaled = bytes.length() == 0 ? BigInteger.ZERO : new BigInteger(bytes.getBytes());
            return new BigDecimal(unscaled, decimal.getScale()).toPlainString();
        }
        if (meaning instanceof Float16LogicalTypeAnnotation) {
            return NumberOutput.toString(half(), true);
        }
        if (meaning instanceof UUIDLogicalTypeAnnotation) {
            return type.stringifier().stringify(bytes);
        }
        if (meaning instanceof IntervalLogicalTypeAnnotation) {
            String days = "P" + little.getInt() + "M" + little.getInt() + "D";
            return days
                    + Duration.ofMillis(Integer.toUnsignedLong(little.getInt()))
                            .toString()
                            .substring(1);
        }
        if (type.getPrimitiveTypeName() == PrimitiveTypeName.INT96) {
            LocalDateTime time = afterEpoch(little.getLong(), LogicalTypeAnnotation.TimeUnit.NANOS);
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time.plusDays(little.getInt() - JULIAN_DAY_OF_1970));
        }
        return Base64.getEncoder().encodeToString(bytes.getBytes());
    }

    private float half() {
        return Float.parseFloat(type.stringifier().stringify((Binary) stored));
    }

    private static LocalDateTime afterEpoch(long count, LogicalTypeAnnotation.TimeUnit unit) {
        long perSecond = switch (unit) {
            case MILLIS -> 1_000;
            case MICROS -> 1_000_000;
            case NANOS -> NANOS_A_SECOND;
        };
        int nanos = (int) (Math.floorMod(count, perSecond) * (NANOS_A_SECOND / perSecond));
        return LocalDateTime.ofEpochSecond(Math.floorDiv(count, perSecond), nanos, ZoneOffset.UTC);
    }
}
