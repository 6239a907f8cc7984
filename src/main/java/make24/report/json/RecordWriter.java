package make24.report.json;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import make24.layout.ColumnRoles;
import make24.layout.number.GivenNumbers;
import make24.puzzle.Fraction;
import make24.report.EncodedResults;
import make24.report.RecordKeys;
import make24.report.Schema;
import make24.table.JsonValues;
import make24.table.Row;
import make24.task.Entry;
import make24.task.Field;
import make24.task.FieldType;
import make24.task.Result;
import org.jspecify.annotations.Nullable;

/** Writes the JSON records of rows that have the same own fields, for one thread. Their keys are encoded once. */
final class RecordWriter {
    private final JsonBytes json;
    private final EncodedResults encodings;
    private final List<Field<?>> fields;
    // Each key has the comma before it and the colon after it.
    private final byte[][] ownKeys;
    private final byte @Nullable [] numbersKey;
    private final byte @Nullable [] targetKey;
    private final byte[][] resultKeys;
    /** Whether the results have the names that they have in the first record, as those in the cache do. */
    private final boolean hasUsualNames;

    private final int numbersField;

    private final int targetField;
    /** A short row gets nulls under the header, but not for what only some wider row had. */
    private final int ownFieldsAlways;

    RecordWriter(ColumnRoles roles, Schema schema, JsonBytes json, EncodedResults encodings) {
        this.json = json;
        this.encodings = encodings;
        fields = schema.form().fields();
        RecordKeys keys = RecordKeys.of(roles, schema);
        ownKeys = encoded(keys.own());
        numbersKey = keys.numbers() == null ? null : encoded(keys.numbers());
        targetKey = keys.target() == null ? null : encoded(keys.target());
        resultKeys = encoded(keys.results());
        hasUsualNames =
                keys.results().equals(RecordKeys.of(schema.first(), schema).results());
        numbersField = keys.numbersField();
        targetField = keys.targetField();
        ownFieldsAlways = roles.columns().equals(schema.first().columns()) ? ownKeys.length : 0;
    }

    private static byte[][] encoded(List<String> keys) {
        byte[][] encoded = new byte[keys.size()][];
        for (int i = 0; i < encoded.length; i++) {
            encoded[i] = encoded(keys.get(i));
        }
        return encoded;
    }

    private static byte[] encoded(String key) {
        return (',' + JsonValues.compact(key) + ':').getBytes(StandardCharsets.UTF_8);
    }

    void write(Entry entry) throws IOException {
        int start = json.mark();
        Row row = entry.row();
        int count = Math.max(row.width(), ownFieldsAlways);
        for (int field = 0; field < count; field++) {
            json.write(ownKeys[field]);
            if (field == numbersField && entry.numbers() != null) {
                writeNumbers(entry.numbers());
            } else if (field == targetField && entry.target() != null) {
                writeExact(entry.target());
            } else {
                json.value(row.cell(field), row.spelling());
            }
        }
        if (numbersKey != null) {
            json.write(numbersKey);
            writeNumbers(entry.numbers());
        }
        if (targetKey != null) {
            json.write(targetKey);
            writeExact(entry.target());
        }
        writeResult(entry.result());
        json.replace(start, '{');
    }

    private void writeResult(Result result) throws IOException {
        byte[] encoded = hasUsualNames ? encodings.get(result) : null;
        if (encoded != null) {
            json.write(encoded);
            return;
        }
        int start = json.mark();
        json.write(resultKeys[0]);
        json.value(result.label().toString());
        for (int i = 0; i < fields.size(); i++) {
            json.write(resultKeys[i + 1]);
            Object value = result.get(fields.get(i));
            json.value(value != null && fields.get(i).type() == FieldType.MATH ? value.toString() : value);
        }
        json.write(resultKeys[fields.size() + 1]);
        json.value(result.note());
        json.write('}');
        if (hasUsualNames && EncodedResults.isWorthKeeping(result)) {
            encodings.keep(result, json.since(start));
        }
    }

    private void writeNumbers(@Nullable GivenNumbers numbers) throws IOException {
        if (numbers == null) {
            json.value(null);
            return;
        }
        json.write('[');
        for (int i = 0; i < numbers.size(); i++) {
            if (i > 0) {
                json.write(',');
            }
            if (numbers.isWhole()) {
                json.number(numbers.numerators()[i]);
            } else {
                writeExact(numbers.get(i));
            }
        }
        json.write(']');
    }

    /** JSON has no number for a fraction. */
    private void writeExact(@Nullable Fraction number) throws IOException {
        if (number != null && number.isWhole()) {
            json.number(number.intValueExact());
        } else {
            json.value(number == null ? null : number.toString());
        }
    }
}
