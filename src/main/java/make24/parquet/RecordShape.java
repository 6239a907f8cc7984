package make24.parquet;

import java.util.ArrayList;
import java.util.List;
import make24.table.Names;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.ListLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.MapKeyValueTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.MapLogicalTypeAnnotation;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Type.Repetition;
import org.jspecify.annotations.Nullable;

/** A Parquet schema as nested cells, and the columns that store them. */
public final class RecordShape {
    private final List<ColumnDescriptor> columns = new ArrayList<>();
    private final List<String> path = new ArrayList<>();
    private final Nesting.Struct root;

    public RecordShape(GroupType schema) {
        root = struct(schema, 0, 0);
    }

    public Nesting.Struct root() {
        return root;
    }

    public List<ColumnDescriptor> columns() {
        return columns;
    }

    /** The type of a list's members, in today's three levels or an older form; null if the type is not a list. */
    public static @Nullable Type memberOf(Type type) {
        if (type.isRepetition(Repetition.REPEATED)) {
            return type;
        }
        Type repeated = repeatedField(type);
        if (repeated == null || !(type.getLogicalTypeAnnotation() instanceof ListLogicalTypeAnnotation)) {
            return null;
        }
        return wrapsMember(repeated, type) ? repeated.asGroupType().getType(0) : repeated;
    }

    private Nesting field(Type type, int definition, int repetition) {
        path.add(type.getName());
        Nesting field = switch (type.getRepetition()) {
            case REQUIRED -> value(type, definition, repetition);
            case OPTIONAL -> value(type, definition + 1, repetition);
            case REPEATED ->
                new Nesting.Repeated(definition, repetition + 1, value(type, definition + 1, repetition + 1), false);
        };
        path.remove(path.size() - 1);
        return field;
    }

    private Nesting value(Type type, int definition, int repetition) {
        if (type.isPrimitive()) {
            columns.add(
                    new ColumnDescriptor(path.toArray(new String[0]), type.asPrimitiveType(), repetition, definition));
            return new Nesting.Leaf(definition, columns.size() - 1);
        }
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        boolean isMap = meaning instanceof MapLogicalTypeAnnotation || meaning instanceof MapKeyValueTypeAnnotation;
        Type repeated = repeatedField(type);
        if (repeated == null || !(isMap || meaning instanceof ListLogicalTypeAnnotation)) {
            return struct(type.asGroupType(), definition, repetition);
        }
        Nesting member = ((Nesting.Repeated) field(repeated, definition, repetition)).member();
        if (member instanceof Nesting.Struct entry && !isMap && wrapsMember(repeated, type)) {
            member = entry.fields().get(0);
        }
        boolean hasPairs = isMap
                && member instanceof Nesting.Struct entry
                && entry.fields().size() == 2;
        return new Nesting.Repeated(definition, repetition + 1, member, hasPairs);
    }

    private Nesting.Struct struct(GroupType group, int definition, int repetition) {
        int first = columns.size();
        Names taken = new Names(List.of());
        List<String> names = new ArrayList<>();
        List<Nesting> fields = new ArrayList<>();
        for (Type type : group.getFields()) {
            names.add(taken.claim(type.getName()));
            fields.add(field(type, definition, repetition));
        }
        return new Nesting.Struct(definition, first, columns.size(), names, fields);
    }

    /** A group's only field, if that is repeated. */
    private static @Nullable Type repeatedField(Type type) {
        if (type.isPrimitive() || type.asGroupType().getFieldCount() != 1) {
            return null;
        }
        Type only = type.asGroupType().getType(0);
        return only.isRepetition(Repetition.REPEATED) ? only : null;
    }

    /** The format's rules for telling a list's middle level from a member of an older, two-level list. */
    private static boolean wrapsMember(Type repeated, Type list) {
        return !repeated.isPrimitive()
                && repeated.asGroupType().getFieldCount() == 1
                && repeatedField(repeated) == null
                && !repeated.getName().equals("array")
                && !repeated.getName().equals(list.getName() + "_tuple");
    }
}
