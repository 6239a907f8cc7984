package make24.spark;

import java.util.ArrayList;
import java.util.List;
import make24.layout.PuzzleRow;
import make24.task.Field;
import make24.task.FieldType;
import make24.task.Result;
import make24.task.ResultForm;
import make24.task.Task;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A result as a Spark struct: perhaps the target, then the label, the fields and the note. */
record Fields(ResultForm form, boolean withTarget) {
    static Fields of(Task task, boolean withTarget) {
        return new Fields(task.form(), withTarget);
    }

    List<String> names() {
        return List.of(type().fieldNames());
    }

    /** Where the status or the verdict is. */
    int label() {
        return withTarget ? 1 : 0;
    }

    StructType type() {
        StructType struct = withTarget ? new StructType().add("target", DataTypes.IntegerType) : new StructType();
        struct = struct.add(form.kind().labelName(), DataTypes.StringType);
        for (Field<?> field : form.fields()) {
            struct = struct.add(field.name(), type(field.type()));
        }
        return struct.add("note", DataTypes.StringType);
    }

    private static DataType type(FieldType type) {
        return switch (type) {
            case TEXT, MATH -> DataTypes.StringType;
            case INTEGER -> DataTypes.IntegerType;
            case DECIMAL -> DataTypes.DoubleType;
            case MATH_LIST -> DataTypes.createArrayType(DataTypes.StringType);
            case INTEGER_LIST -> DataTypes.createArrayType(DataTypes.IntegerType);
        };
    }

    Row compute(Task task, PuzzleRow input) {
        Result result = task.run(input);
        List<@Nullable Object> values = new ArrayList<>();
        if (withTarget) {
            values.add(
                    input.target() == null ? null : input.target().numerator().intValueExact());
        }
        values.add(result.label().toString());
        for (Field<?> field : form.fields()) {
            Object value = result.get(field);
            values.add(value == null ? null : stored(field.type(), value));
        }
        values.add(result.note());
        return RowFactory.create(values.toArray());
    }

    private static Object stored(FieldType type, Object value) {
        return switch (type) {
            case TEXT, MATH -> value.toString();
            case INTEGER, DECIMAL, INTEGER_LIST -> value;
            case MATH_LIST -> ((List<?>) value).stream().map(Object::toString).toList();
        };
    }
}
