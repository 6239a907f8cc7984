package make24.spark;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.temporal.Temporal;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.Map;
import make24.table.Cells;
import make24.table.Json;
import make24.table.TypedValue;
import org.apache.spark.sql.Row;
import org.apache.spark.unsafe.types.VariantVal;
import org.jspecify.annotations.Nullable;
import scala.collection.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** Spark's values as the cells that the local job would get from the same row. */
final class SparkCells {
    private record Moment(Object value) implements TypedValue {
        @Override
        public boolean isDate() {
            return true;
        }

        @Override
        public String toString() {
            return value.toString();
        }
    }

    private SparkCells() {}

    /** The first values of a row. */
    static @Nullable Object[] of(Row values, int count) {
        @Nullable Object[] cells = new Object[count];
        for (int column = 0; column < count; column++) {
            cells[column] = cell(values.get(column));
        }
        return cells;
    }

    static @Nullable Object cell(@Nullable Object value) {
        if (value == null || value instanceof String) {
            return value;
        }
        // Some Parquet writers do not mark their strings as text.
        if (value instanceof byte[] text) {
            return new String(text, StandardCharsets.UTF_8);
        }
        if (value instanceof Number number) {
            return new Json(digits(number));
        }
        if (value instanceof Boolean || value instanceof VariantVal) {
            return new Json(value.toString());
        }
        if (value instanceof Seq<?> members) {
            return CollectionConverters.asJava(members).stream()
                    .map(SparkCells::cell)
                    .toList();
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        if (value instanceof Row struct) {
            for (int field = 0; field < struct.size(); field++) {
                fields.put(struct.schema().apply(field).name(), cell(struct.get(field)));
            }
            return fields;
        }
        if (value instanceof scala.collection.Map<?, ?> map) {
            CollectionConverters.asJava(map).forEach((key, member) -> fields.put(Cells.text(cell(key)), cell(member)));
            return fields;
        }
        return value instanceof Temporal || value instanceof Date ? new Moment(value) : value.toString();
    }

    /** The shortest digits that identify a large float are not its value: 123456792 prints as 1.2345679E8. */
    private static String digits(Number number) {
        if (number instanceof Float single && Float.isFinite(single) && single == Math.rint(single)) {
            return Math.abs(single) < Long.MAX_VALUE ? single.longValue() + ".0" : single.toString();
        }
        return number instanceof BigDecimal decimal ? decimal.toPlainString() : number.toString();
    }
}
