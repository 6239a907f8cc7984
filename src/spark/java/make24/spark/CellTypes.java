package make24.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import make24.report.json.NonNumbers;
import make24.table.Cells;
import make24.table.Json;
import make24.table.JsonValues;
import make24.table.NestedCells;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.types.variant.Variant;
import org.apache.spark.types.variant.VariantBuilder;
import org.apache.spark.unsafe.types.VariantVal;
import org.jspecify.annotations.Nullable;

/**
 * Finds the Spark type that holds a column's cells, and stores them in it. What no narrower type holds is kept as its
 * JSON text, where Spark's own inference would drop it or fail.
 */
final class CellTypes {
    private static final int MOST_FIELDS = 1000;
    private static final Pattern LONG = Pattern.compile("-?\\d+");

    private CellTypes() {}

    /** The narrowest type for one cell. */
    static DataType of(@Nullable Object cell) {
        Object value = open(cell);
        if (value instanceof List<?> members) {
            return DataTypes.createArrayType(
                    members.stream().map(CellTypes::of).reduce(DataTypes.NullType, CellTypes::union));
        }
        if (value instanceof Map<?, ?> fields) {
            List<StructField> types = new ArrayList<>();
            fields.forEach((key, field) -> types.add(DataTypes.createStructField(key.toString(), of(field), true)));
            return new StructType(types.toArray(new StructField[0]));
        }
        if (value instanceof Json json) {
            return scalar(json.text());
        }
        return value == null ? DataTypes.NullType : DataTypes.StringType;
    }

    /** Text stays text, whatever it spells. */
    private static @Nullable Object open(@Nullable Object cell) {
        return cell instanceof Json ? NestedCells.open(cell) : cell;
    }

    private static DataType scalar(String json) {
        if (json.equals("true") || json.equals("false")) {
            return DataTypes.BooleanType;
        }
        if (LONG.matcher(json).matches()) {
            return new BigInteger(json).bitLength() < Long.SIZE ? DataTypes.LongType : DataTypes.StringType;
        }
        // What is nested too deeply to be opened stays text.
        return json.startsWith("[") || json.startsWith("{") ? DataTypes.StringType : DataTypes.DoubleType;
    }

    /** The narrowest type that holds the cells of both. */
    static DataType union(DataType a, DataType b) {
        if (a.equals(b) || b.equals(DataTypes.NullType)) {
            return a;
        }
        if (a.equals(DataTypes.NullType)) {
            return b;
        }
        if (a instanceof ArrayType first && b instanceof ArrayType second) {
            return DataTypes.createArrayType(union(first.elementType(), second.elementType()));
        }
        if (a instanceof StructType first && b instanceof StructType second) {
            Map<String, DataType> fields = new LinkedHashMap<>();
            Stream.of(first.fields(), second.fields())
                    .flatMap(Stream::of)
                    .forEach(field -> fields.merge(field.name(), field.dataType(), CellTypes::union));
            return fields.size() > MOST_FIELDS ? DataTypes.StringType : struct(fields);
        }
        return Set.of(a, b).equals(Set.of(DataTypes.LongType, DataTypes.DoubleType))
                ? DataTypes.DoubleType
                : DataTypes.StringType;
    }

    /** Parquet has no type for null or for an empty object, and to Spark, {@code Id} and {@code id} are one name. */
    static DataType forParquet(DataType type) {
        if (type instanceof ArrayType array) {
            return DataTypes.createArrayType(forParquet(array.elementType()));
        }
        if (type instanceof StructType struct) {
            Map<String, DataType> fields = new LinkedHashMap<>();
            Stream.of(struct.fields()).forEach(field -> fields.put(field.name(), forParquet(field.dataType())));
            long names = fields.keySet().stream()
                    .map(name -> name.toLowerCase(Locale.ROOT))
                    .distinct()
                    .count();
            return names == 0 || names < fields.size() ? DataTypes.StringType : struct(fields);
        }
        return type.equals(DataTypes.NullType) ? DataTypes.StringType : type;
    }

    static StructType struct(Map<String, DataType> fields) {
        return new StructType(fields.entrySet().stream()
                .map(field -> DataTypes.createStructField(field.getKey(), field.getValue(), true))
                .toArray(StructField[]::new));
    }

    /** The cell as a value of a type that holds it. A variant holds any. */
    static @Nullable Object store(@Nullable Object cell, DataType type) {
        if (cell == null || type.equals(DataTypes.StringType)) {
            return cell == null ? null : Cells.text(cell);
        }
        if (type.equals(DataTypes.VariantType)) {
            return variant(cell);
        }
        Object value = open(cell);
        if (type instanceof ArrayType array && value instanceof List<?> members) {
            return members.stream()
                    .map(member -> store(member, array.elementType()))
                    .toArray();
        }
        if (type instanceof StructType struct && value instanceof Map<?, ?> fields) {
            return RowFactory.create(Stream.of(struct.fields())
                    .map(field -> store(fields.get(field.name()), field.dataType()))
                    .toArray());
        }
        String text = Cells.text(value);
        if (type.equals(DataTypes.BooleanType)) {
            return Boolean.valueOf(text);
        }
        return type.equals(DataTypes.LongType) ? (Object) Long.valueOf(text) : (Object) Double.valueOf(text);
    }

    private static VariantVal variant(Object cell) {
        try {
            Variant variant = VariantBuilder.parseJson(
                    NonNumbers.asNull(JsonValues.compact(cell)), /* allowDuplicateKeys= */ true);
            return new VariantVal(variant.getValue(), variant.getMetadata());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
