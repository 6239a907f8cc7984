package make24.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import make24.layout.PuzzleRow;
import make24.table.Json;
import make24.task.Result;
import make24.task.Task;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Report fields as a Spark struct. A field that the task does not give is null. */
record Fields(List<String> names) implements Serializable {
    private static final String TARGET = "target";
    private static final String NOTE = "note";

    /** The task's fields and the note, perhaps after the target. */
    static Fields of(Task task, boolean withTarget) {
        List<String> names = new ArrayList<>(withTarget ? List.of(TARGET) : List.of());
        names.addAll(task.fieldNames());
        names.add(NOTE);
        return new Fields(names);
    }

    /** Where the status or the verdict is. */
    int label() {
        return names.contains(TARGET) ? 1 : 0;
    }

    StructType type() {
        StructType struct = new StructType();
        for (String name : names) {
            struct = struct.add(name, type(name));
        }
        return struct;
    }

    private static DataType type(String name) {
        return switch (name) {
            case TARGET, "distance", "solution_count" -> DataTypes.IntegerType;
            case "difficulty_score" -> DataTypes.DoubleType;
            case "steps", "solutions" -> DataTypes.createArrayType(DataTypes.StringType);
            default -> DataTypes.StringType;
        };
    }

    Row compute(Task task, PuzzleRow reading) {
        Result result = task.run(reading);
        @Nullable Object[] values = new Object[names.size()];
        if (names.contains(TARGET)) {
            values[0] = reading.target();
        }
        values[label()] = result.label();
        for (int i = 0; i < result.fields().size(); i++) {
            String name = task.fieldNames().get(i + 1);
            values[names.indexOf(name)] = typed(name, result.fields().get(i));
        }
        values[values.length - 1] = result.note();
        return RowFactory.create(values);
    }

    private static @Nullable Object typed(String name, @Nullable Object field) {
        if (!(field instanceof Json number)) {
            return field;
        }
        if (type(name).equals(DataTypes.DoubleType)) {
            return Double.valueOf(number.text());
        }
        return Integer.valueOf(number.text());
    }
}
