package make24.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import make24.layout.ColumnRoles;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** What a first pass over the input finds: how many rows there are, and the own columns of the output. */
final class Survey implements Serializable {
    /** An own column: either an input column as it is stored, or cells that are given a type. */
    record OwnColumn(String name, DataType type, boolean stored) implements Serializable {
        @Nullable
        Object value(InputRow input, SparkRowReader.Reading reading) {
            return stored && input instanceof InputRow.Typed typed
                    ? typed.values().getAs(name)
                    : CellTypes.store(reading.own().get(name), type);
        }
    }

    private final Map<String, DataType> declared = new LinkedHashMap<>();
    private final Map<String, DataType> found = new LinkedHashMap<>();
    private final Set<String> sampled = new HashSet<>();
    private long rows;

    Survey(StructType declared) {
        for (StructField field : declared.fields()) {
            this.declared.put(field.name(), field.dataType());
            found.put(field.name(), DataTypes.NullType);
        }
    }

    /** Counts an input row, given as its records. */
    void add(List<SparkRowReader.Reading> readings) {
        rows++;
        for (SparkRowReader.Reading reading : readings) {
            ColumnRoles roles = reading.puzzle().roles();
            String answer = roles.answerColumn() == ColumnRoles.NONE
                    ? null
                    : roles.columns().keys().get(roles.answerColumn());
            roles.samplesPath().stream().findFirst().ifPresent(sampled::add);
            reading.own().forEach((name, cell) -> {
                // Of the declared columns, only the answer's may turn out to hold samples.
                if (!declared.containsKey(name) || name.equals(answer)) {
                    found.merge(name, CellTypes.of(cell), CellTypes::union);
                }
            });
        }
    }

    void add(Survey later) {
        later.found.forEach((name, type) -> found.merge(name, type, CellTypes::union));
        sampled.addAll(later.sampled);
        rows += later.rows;
    }

    long rows() {
        return rows;
    }

    List<OwnColumn> columns(OutputFormat format) {
        List<OwnColumn> columns = new ArrayList<>();
        found.forEach((name, type) -> {
            DataType stored = sampled.contains(name) ? null : declared.get(name);
            DataType fitting = switch (format) {
                case PARQUET -> CellTypes.forParquet(type);
                case JSON_LINES -> DataTypes.VariantType;
            };
            columns.add(new OwnColumn(name, stored == null ? fitting : stored, stored != null));
        });
        return columns;
    }
}
