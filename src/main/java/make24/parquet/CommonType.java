package make24.parquet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.UnknownLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Type.Repetition;
import org.jspecify.annotations.Nullable;

/** The type of a column that two files declare differently. Where no other holds the cells of both, it is text. */
final class CommonType {
    private CommonType() {}

    /** It has the first one's name. The other is null for a file that lacks the column. */
    static Type of(Type one, @Nullable Type other) {
        String name = one.getName();
        if (other != null && ParquetTypes.areStoredAlike(one, other)) {
            return one;
        }
        if (other == null || holdsOnlyNulls(other)) {
            return nullable(one, name);
        }
        if (holdsOnlyNulls(one)) {
            return nullable(other, name);
        }
        if (nullable(one, name).equals(nullable(other, name))) {
            return nullable(one, name);
        }
        Type member = memberOf(one);
        Type otherMember = memberOf(other);
        if (member != null && otherMember != null) {
            return ParquetTypes.list(name, element -> nullable(of(member, otherMember), element));
        }
        if (member != null || otherMember != null) {
            return ParquetTypes.text(name);
        }
        if (isStruct(one) && isStruct(other)) {
            return new GroupType(Repetition.OPTIONAL, name, fieldsOf(one.asGroupType(), other.asGroupType()));
        }
        if (isInteger(one) && isInteger(other)) {
            return ParquetTypes.integer(name);
        }
        return isNumber(one) && isNumber(other) ? ParquetTypes.decimal(name) : ParquetTypes.text(name);
    }

    private static List<Type> fieldsOf(GroupType one, GroupType other) {
        Map<String, Type> fields = new LinkedHashMap<>();
        for (Type field : one.getFields()) {
            String name = field.getName();
            fields.put(name, of(field, other.containsField(name) ? other.getType(name) : null));
        }
        for (Type field : other.getFields()) {
            fields.putIfAbsent(field.getName(), of(field, null));
        }
        return List.copyOf(fields.values());
    }

    private static Type nullable(Type type, String name) {
        Type optional = ParquetTypes.copy(type, name, Repetition.OPTIONAL);
        // An older list is a repeated field with nothing around it, and so cannot be null.
        return type.isRepetition(Repetition.REPEATED)
                ? ParquetTypes.list(name, element -> nullable(optional, element))
                : optional;
    }

    private static @Nullable Type memberOf(Type list) {
        Type member = RecordShape.memberOf(list);
        return member == null ? null : ParquetTypes.copy(member, member.getName(), Repetition.OPTIONAL);
    }

    /** pyarrow gives this type to a column in which it has seen no value. */
    private static boolean holdsOnlyNulls(Type type) {
        return type.getLogicalTypeAnnotation() instanceof UnknownLogicalTypeAnnotation;
    }

    private static boolean isStruct(Type type) {
        return !type.isPrimitive() && type.getLogicalTypeAnnotation() == null;
    }

    /** Whether a signed 64-bit integer holds its values. */
    private static boolean isInteger(Type type) {
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        return meaning instanceof IntLogicalTypeAnnotation integer
                ? integer.isSigned() || integer.getBitWidth() < Long.SIZE
                : meaning == null && (is(type, PrimitiveTypeName.INT32) || is(type, PrimitiveTypeName.INT64));
    }

    /** pandas turns a column of integers into one of doubles as soon as a cell is missing. */
    private static boolean isNumber(Type type) {
        return isInteger(type) || is(type, PrimitiveTypeName.FLOAT) || is(type, PrimitiveTypeName.DOUBLE);
    }

    private static boolean is(Type type, PrimitiveTypeName stored) {
        return type.isPrimitive() && type.asPrimitiveType().getPrimitiveTypeName() == stored;
    }
}
