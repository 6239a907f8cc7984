package make24.spark;

import java.util.ArrayList;
import java.util.List;
import make24.layout.PuzzleRow;
import make24.puzzle.Fraction;
import make24.task.Field;
import make24.task.FieldType;
import make24.task.Result;
import make24.task.ResultForm;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A result as a Spark struct: perhaps the target, then the label, the fields and the note. */
record ResultStruct(ResultForm form, @Nullable FieldType target) {

    StructType type() {
        StructType struct = target == null ? new StructType() : new StructType().add("target", type(target));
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

    List<@Nullable Object> values(PuzzleRow input, Result result) {
        List<@Nullable Object> values = new ArrayList<>();
        Fraction goal = input.target();
        if (target != null) {
            values.add(
                    goal == null
                            ? null
                            : target == FieldType.INTEGER ? (Object) goal.intValueExact() : goal.toString());
        }
        values.add(result.label().toString());
        for (Field<?> field : form.fields()) {
            Object value = result.get(field);
            values.add(value == null ? null : stored(field.type(), value));
        }
        values.add(result.note());
        return values;
    }

    private static Object stored(FieldType type, Object value) {
        return switch (type) {
            case TEXT, MATH -> value.toString();
            case INTEGER, DECIMAL -> value;
            case INTEGER_LIST -> ((List<?>) value).toArray();
            case MATH_LIST -> ((List<?>) value).stream().map(Object::toString).toArray();
        };
    }
}
