package make24.input.parquet;

import make24.parquet.StoredValue;
import make24.table.Json;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.impl.ColumnReaderImpl;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/** One column's values as cells, and the levels of the value that comes next. */
final class ColumnCells extends PrimitiveConverter {
    private static final Json TRUE = new Json("true");
    private static final Json FALSE = new Json("false");
    private static final int LONGEST_KEPT = 64;

    private final ColumnDescriptor column;
    private final PrimitiveType type;
    private final boolean isInteger;
    private final boolean mayBeText;
    private final ColumnPages pages;
    private ColumnReader reader;
    private long valuesLeft;
    private Dictionary dictionary;
    private @Nullable Object[] dictionaryCells = {};
    /** Where the reader's calls to this converter leave their result. */
    private Object cell = "";

    @SuppressWarnings("NullAway.Init") // "start" comes first, and the reader gives a dictionary before it uses one.
    ColumnCells(ColumnDescriptor column, ColumnPages pages) {
        this.column = column;
        this.pages = pages;
        type = column.getPrimitiveType();
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        isInteger = meaning == null || meaning instanceof IntLogicalTypeAnnotation;
        mayBeText = meaning == null
                ? type.getPrimitiveTypeName() == PrimitiveTypeName.BINARY
                : meaning.equals(LogicalTypeAnnotation.stringType())
                        || meaning.equals(LogicalTypeAnnotation.enumType())
                        || meaning.equals(LogicalTypeAnnotation.jsonType());
    }

    /** Turns to this column's part of a row group. */
    void start(ColumnMetaData chunk) {
        pages.start(chunk);
        valuesLeft = chunk.getNum_values();
        reader = new ColumnReaderImpl(column, pages, this, null);
    }

    void release() {
        pages.release();
    }

    int definition() {
        return reader.getCurrentDefinitionLevel();
    }

    int repetition() {
        return reader.getCurrentRepetitionLevel();
    }

    boolean isUsedUp() {
        return valuesLeft == 0;
    }

    Object take() {
        reader.writeCurrentValueToConverter();
        advance();
        return cell;
    }

    /** Passes the entry that stands for a null or an empty list. */
    void skipAbsent() {
        Damage.unless(definition() < column.getMaxDefinitionLevel());
        advance();
    }

    private void advance() {
        Damage.unless(--valuesLeft >= 0);
        reader.consume();
    }

    @Override
    public void addBoolean(boolean value) {
        cell = value ? TRUE : FALSE;
    }

    @Override
    public void addInt(int value) {
        cell = isPlain(value) ? new Json(Integer.toString(value)) : new StoredValue(type, value);
    }

    @Override
    public void addLong(long value) {
        cell = isPlain(value) ? new Json(Long.toString(value)) : new StoredValue(type, value);
    }

    private boolean isPlain(long value) {
        return isInteger
                && (value >= 0
                        || !(type.getLogicalTypeAnnotation() instanceof IntLogicalTypeAnnotation integer)
                        || integer.isSigned());
    }

    @Override
    public void addFloat(float value) {
        cell = new StoredValue(type, value);
    }

    @Override
    public void addDouble(double value) {
        cell = new StoredValue(type, value);
    }

    /** Older writers do not mark text as such, so bytes are text exactly when they are UTF-8. */
    @Override
    public void addBinary(Binary value) {
        if (mayBeText) {
            String text = value.toStringUsingUTF8();
            if (text.indexOf('\ufffd') < 0 || Binary.fromString(text).equals(value)) {
                cell = text;
                return;
            }
        }
        // A copy, since the page's buffer is used again.
        cell = new StoredValue(type, Binary.fromConstantByteArray(value.getBytes()));
    }

    @Override
    public boolean hasDictionarySupport() {
        return true;
    }

    @Override
    public void setDictionary(Dictionary values) {
        dictionary = values;
        dictionaryCells = new Object[values.getMaxId() + 1];
    }

    @Override
    public void addValueFromDictionary(int id) {
        Object known = dictionaryCells[id];
        if (known != null) {
            cell = known;
            return;
        }
        switch (type.getPrimitiveTypeName()) {
            case BOOLEAN -> addBoolean(dictionary.decodeToBoolean(id));
            case INT32 -> addInt(dictionary.decodeToInt(id));
            case INT64 -> addLong(dictionary.decodeToLong(id));
            case FLOAT -> addFloat(dictionary.decodeToFloat(id));
            case DOUBLE -> addDouble(dictionary.decodeToDouble(id));
            case BINARY, FIXED_LEN_BYTE_ARRAY, INT96 -> addBinary(dictionary.decodeToBinary(id));
        }
        // A long text is cheap to decode again, and a dictionary of them is too large to hold twice.
        if (!(cell instanceof String text && text.length() > LONGEST_KEPT)) {
            dictionaryCells[id] = cell;
        }
    }
}
