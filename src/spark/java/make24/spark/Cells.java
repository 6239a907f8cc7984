package make24.spark;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.StringJoiner;
import make24.table.Json;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;
import scala.collection.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** Spark's values as the cells that the local job would get from the same row in JSON. */
final class Cells {
    private Cells() {}

    /** The first values of a row. */
    static @Nullable Object[] of(Row values, int count) {
        @Nullable Object[] cells = new Object[count];
        for (int column = 0; column < count; column++) {
            cells[column] = cell(values.get(column));
        }
        return cells;
    }

    private static @Nullable Object cell(@Nullable Object value) {
        if (value == null || value instanceof String) {
            return value;
        }
        // Some Parquet writers do not mark their strings as text.
        if (value instanceof byte[] text) {
            return new String(text, StandardCharsets.UTF_8);
        }
        if (value instanceof BigDecimal decimal) {
            return new Json(decimal.toPlainString());
        }
        if (value instanceof Row struct) {
            return new Json(struct.json());
        }
        return new Json(value instanceof Seq<?> members ? array(members) : value.toString());
    }

    private static String array(Seq<?> members) {
        StringJoiner json = new StringJoiner(",", "[", "]");
        for (Object member : CollectionConverters.asJava(members)) {
            Object cell = cell(member);
            json.add(cell instanceof String text ? quoted(text) : String.valueOf(cell));
        }
        return json.toString();
    }

    private static String quoted(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
}
