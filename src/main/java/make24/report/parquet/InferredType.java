package make24.report.parquet;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import make24.parquet.ParquetTypes;
import make24.table.Json;
import make24.table.TypedValue;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Type.Repetition;
import org.jspecify.annotations.Nullable;

/** The narrowest type that holds all cells seen so far without loss. Where they have none in common, it is text. */
final class InferredType {
    /** An object with more is a dictionary, and a column for each key would be nearly empty. */
    private static final int MOST_KEYS = 200;

    /** Every decimal of so many digits survives in a double. */
    private static final int SAFE_DIGITS = 15;

    private enum Kind {
        NULL,
        TRUTH,
        /** An integer that a double holds too. */
        SMALL_INTEGER,
        LARGE_INTEGER,
        DECIMAL,
        LIST,
        STRUCT,
        TEXT;

        Kind or(Kind other) {
            if (this == other || other == NULL) {
                return this;
            }
            if (this == NULL || (this == SMALL_INTEGER && other.widensSmallInteger())) {
                return other;
            }
            return other == SMALL_INTEGER && widensSmallInteger() ? this : TEXT;
        }

        private boolean widensSmallInteger() {
            return this == LARGE_INTEGER || this == DECIMAL;
        }
    }

    private final Map<String, InferredType> fields = new LinkedHashMap<>();
    private @Nullable InferredType member;
    private Kind kind = Kind.NULL;

    void observe(@Nullable Object cell) {
        if (kind == Kind.TEXT) {
            return;
        }
        kind = kind.or(kindOf(cell));
        if (kind == Kind.LIST && cell instanceof List<?> members) {
            members.forEach(member()::observe);
        } else if (kind == Kind.STRUCT && cell instanceof Map<?, ?> values) {
            values.forEach((key, value) -> fields.computeIfAbsent((String) key, first -> new InferredType())
                    .observe(value));
            kind = fields.size() > MOST_KEYS ? Kind.TEXT : kind;
        }
    }

    Type type(String name) {
        return switch (kind) {
            case NULL, TEXT -> ParquetTypes.text(name);
            case TRUTH -> ParquetTypes.truth(name);
            case SMALL_INTEGER, LARGE_INTEGER -> ParquetTypes.integer(name);
            case DECIMAL -> ParquetTypes.decimal(name);
            case LIST -> ParquetTypes.list(name, member()::type);
            case STRUCT -> struct(name);
        };
    }

    private InferredType member() {
        if (member == null) {
            member = new InferredType();
        }
        return member;
    }

    /** Parquet has no struct without fields. */
    private Type struct(String name) {
        List<Type> types = new ArrayList<>();
        fields.forEach((key, field) -> types.add(field.type(key)));
        return types.isEmpty() ? ParquetTypes.text(name) : new GroupType(Repetition.OPTIONAL, name, types);
    }

    private static Kind kindOf(@Nullable Object cell) {
        if (cell instanceof Json json) {
            return switch (json.text()) {
                case "true", "false" -> Kind.TRUTH;
                case "NaN", "Infinity", "-Infinity" -> Kind.DECIMAL;
                default -> kindOfNumber(json.text());
            };
        }
        if (cell instanceof TypedValue typed && typed.isNumber()) {
            return kindOfNumber(typed.toString());
        }
        if (cell instanceof List<?>) {
            return Kind.LIST;
        }
        if (cell instanceof Map<?, ?>) {
            return Kind.STRUCT;
        }
        return cell == null ? Kind.NULL : Kind.TEXT;
    }

    private static Kind kindOfNumber(String text) {
        try {
            if (text.indexOf('.') < 0 && text.indexOf('e') < 0 && text.indexOf('E') < 0) {
                long number = Long.parseLong(text);
                return number >= -(1L << 53) && number <= 1L << 53 ? Kind.SMALL_INTEGER : Kind.LARGE_INTEGER;
            }
            return isDouble(new BigDecimal(text)) ? Kind.DECIMAL : Kind.TEXT;
        } catch (NumberFormatException outOfRange) {
            return Kind.TEXT;
        }
    }

    /** Whether the nearest double gives these digits back, as its shortest form or rounded to as many. */
    private static boolean isDouble(BigDecimal number) {
        if (number.precision() <= SAFE_DIGITS && Math.abs(number.scale()) <= SAFE_DIGITS) {
            return true;
        }
        double nearest = number.doubleValue();
        return Double.isFinite(nearest)
                && (new BigDecimal(NumberOutput.toString(nearest, true)).compareTo(number) == 0
                        || new BigDecimal(nearest)
                                        .round(new MathContext(number.precision()))
                                        .compareTo(number)
                                == 0);
    }
}
