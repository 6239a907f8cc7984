package make24.parquet;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.parquet.schema.ColumnOrder;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Type.Repetition;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/** Makes the types of a report's columns. Those that are made from nothing can all be null. */
public final class ParquetTypes {
    private ParquetTypes() {}

    public static Type text(String name) {
        return Types.optional(PrimitiveTypeName.BINARY)
                .as(LogicalTypeAnnotation.stringType())
                .named(name);
    }

    public static Type integer(String name) {
        return Types.optional(PrimitiveTypeName.INT64).named(name);
    }

    /** The library's default order for statistics is newer than many readers. */
    public static Type decimal(String name) {
        return Types.optional(PrimitiveTypeName.DOUBLE)
                .columnOrder(ColumnOrder.typeDefined())
                .named(name);
    }

    public static Type truth(String name) {
        return Types.optional(PrimitiveTypeName.BOOLEAN).named(name);
    }

    public static Type list(String name, Function<String, Type> member) {
        return Types.optionalList().element(member.apply("element")).named(name);
    }

    /** Whether pages of one type can be copied for the other. Of the names, only those of a struct's fields matter. */
    public static boolean areStoredAlike(Type one, Type other) {
        if (one.getRepetition() != other.getRepetition()
                || one.isPrimitive() != other.isPrimitive()
                || !Objects.equals(meaning(one), meaning(other))) {
            return false;
        }
        if (one.isPrimitive()) {
            PrimitiveType leaf = one.asPrimitiveType();
            PrimitiveType otherLeaf = other.asPrimitiveType();
            return leaf.getPrimitiveTypeName() == otherLeaf.getPrimitiveTypeName()
                    && leaf.getTypeLength() == otherLeaf.getTypeLength()
                    && leaf.columnOrder().equals(otherLeaf.columnOrder());
        }
        Type member = one.isRepetition(Repetition.REPEATED) ? null : RecordShape.memberOf(one);
        Type otherMember = RecordShape.memberOf(other);
        if (member != null && otherMember != null) {
            return areStoredAlike(member, otherMember);
        }
        List<Type> fields = one.asGroupType().getFields();
        List<Type> others = other.asGroupType().getFields();
        return fields.size() == others.size()
                && IntStream.range(0, fields.size())
                        .allMatch(i ->
                                fields.get(i).getName().equals(others.get(i).getName())
                                        && areStoredAlike(fields.get(i), others.get(i)));
    }

    /** Some writers say of a 64-bit integer that it is one, and others say nothing. */
    private static @Nullable LogicalTypeAnnotation meaning(Type type) {
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        return LogicalTypeAnnotation.intType(Long.SIZE, true).equals(meaning) ? null : meaning;
    }

    /** The same values under another name or repetition. */
    public static Type copy(Type type, String name, Repetition repetition) {
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        if (!type.isPrimitive()) {
            return Types.buildGroup(repetition)
                    .as(meaning)
                    .addFields(type.asGroupType().getFields().toArray(new Type[0]))
                    .named(name);
        }
        PrimitiveType leaf = type.asPrimitiveType();
        return Types.primitive(leaf.getPrimitiveTypeName(), repetition)
                .length(leaf.getTypeLength())
                .as(meaning)
                .columnOrder(leaf.columnOrder())
                .named(name);
    }

    /**
     * A column's type once the list at the end of the path has given way to one member. A path that enters JSON text
     * changes nothing.
     */
    public static Type withOneSample(Type type, List<String> path) {
        Type member = RecordShape.memberOf(type);
        if (path.isEmpty()) {
            if (member != null) {
                return copy(member, type.getName(), Repetition.OPTIONAL);
            }
            // The list was text, and a member of it need not be JSON.
            return LogicalTypeAnnotation.jsonType().equals(type.getLogicalTypeAnnotation())
                    ? text(type.getName())
                    : type;
        }
        if (type.isPrimitive()) {
            return type;
        }
        if (member != null || !type.asGroupType().containsField(path.get(0))) {
            // One of a list's members or a map's values has changed, and its fellows have not.
            return text(type.getName());
        }
        List<Type> fields = new ArrayList<>(type.asGroupType().getFields());
        int changed = type.asGroupType().getFieldIndex(path.get(0));
        fields.set(changed, withOneSample(fields.get(changed), path.subList(1, path.size())));
        return type.asGroupType().withNewFields(fields);
    }
}
