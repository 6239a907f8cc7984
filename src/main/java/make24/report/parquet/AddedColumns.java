package make24.report.parquet;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import make24.layout.ColumnRoles;
import make24.layout.number.GivenNumbers;
import make24.parquet.ParquetTypes;
import make24.report.RecordKeys;
import make24.report.Schema;
import make24.table.Columns;
import make24.task.Entry;
import make24.task.Field;
import make24.task.FieldType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** The typed columns that follow a record's own: the puzzle as it was read, and the result. */
final class AddedColumns {
    static final String NUMBERS = "numbers";
    static final String TARGET = "target";

    private final Schema schema;
    private final Field<?>[] fields;
    private final boolean ownNumbers;
    private final boolean ownTarget;
    private final boolean addsTarget;

    AddedColumns(Schema schema) {
        this.schema = schema;
        fields = schema.form().fields().toArray(new Field<?>[0]);
        RecordKeys keys = RecordKeys.of(schema.first(), schema);
        ownNumbers = keys.numbersField() != ColumnRoles.NONE;
        ownTarget = keys.targetField() != ColumnRoles.NONE;
        addsTarget = keys.target() != null;
    }

    /** Whether an own column called {@code numbers} supplied them, so that none is added. */
    boolean hasOwnNumbers() {
        return ownNumbers;
    }

    boolean hasOwnTarget() {
        return ownTarget;
    }

    Type numbersType(String name) {
        return ParquetTypes.list(name, this::targetType);
    }

    /** Parquet has no type for a fraction, so where there may be some, all numbers are text. */
    Type targetType(String name) {
        return schema.game().fractions() ? ParquetTypes.text(name) : ParquetTypes.integer(name);
    }

    /** The own columns, which start with the first record's, and after them the added ones under free names. */
    List<Type> after(List<Type> own) {
        ColumnRoles first = schema.first();
        Columns all = Columns.named(own.stream().map(Type::getName).toList());
        RecordKeys keys = RecordKeys.of(
                new ColumnRoles(all, first.numberColumns(), first.targetColumn(), first.answerColumn(), List.of()),
                schema);
        List<Type> types = new ArrayList<>(own);
        if (keys.numbers() != null) {
            types.add(numbersType(keys.numbers()));
        }
        if (keys.target() != null) {
            types.add(targetType(keys.target()));
        }
        Iterator<String> names = keys.results().iterator();
        types.add(ParquetTypes.text(names.next()));
        for (Field<?> field : fields) {
            types.add(typeOf(names.next(), field.type()));
        }
        types.add(ParquetTypes.text(names.next()));
        return types;
    }

    private static Type typeOf(String name, FieldType type) {
        return switch (type) {
            case TEXT, MATH -> ParquetTypes.text(name);
            case INTEGER -> ParquetTypes.integer(name);
            case DECIMAL -> ParquetTypes.decimal(name);
            case MATH_LIST -> ParquetTypes.list(name, ParquetTypes::text);
            case INTEGER_LIST -> ParquetTypes.list(name, ParquetTypes::integer);
        };
    }

    /** How many columns are added. */
    int count() {
        return (ownNumbers ? 0 : 1) + (addsTarget ? 1 : 0) + fields.length + 2;
    }

    /** Sets the last {@link #count} cells. The numbers are {@link #numbers}, or a cell with the same values. */
    void fill(@Nullable Object[] cells, Entry entry, @Nullable Object numbers, @Nullable String note) {
        int column = cells.length - count();
        if (!ownNumbers) {
            cells[column++] = numbers;
        }
        if (addsTarget) {
            cells[column++] = target(entry);
        }
        cells[column++] = entry.result().label().toString();
        for (Field<?> field : fields) {
            cells[column++] = cell(entry.result().get(field));
        }
        cells[column] = note;
    }

    static @Nullable Object numbers(Entry entry) {
        GivenNumbers numbers = entry.numbers();
        if (numbers == null) {
            return null;
        }
        List<Object> cells = new ArrayList<>(numbers.size());
        for (int i = 0; i < numbers.size(); i++) {
            cells.add(
                    numbers.isWhole() ? numbers.numerators()[i] : numbers.get(i).toString());
        }
        return cells;
    }

    static @Nullable Object target(Entry entry) {
        return cell(entry.target());
    }

    /** Expressions become text here, where all threads share the work. */
    private static @Nullable Object cell(@Nullable Object value) {
        if (value instanceof List<?> members) {
            return members.stream().map(AddedColumns::cell).toList();
        }
        return value == null || value instanceof Integer || value instanceof Double ? value : value.toString();
    }
}
