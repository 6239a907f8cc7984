package make24.report.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import make24.layout.ColumnRoles;
import make24.layout.GivenNumbers;
import make24.puzzle.Fraction;
import make24.report.Report;
import make24.report.Schema;
import make24.table.JsonValues;
import make24.table.Memo;
import make24.table.Names;
import make24.task.Entry;
import make24.task.Field;
import make24.task.Result;
import org.jspecify.annotations.Nullable;

/** JSON Lines, or a JSON array with one record a line. */
public final class JsonReport implements Report {
    private final OutputStream out;
    private final Schema schema;
    private final boolean array;
    private boolean started;

    public JsonReport(OutputStream out, Schema schema, boolean array) {
        this.out = out;
        this.schema = schema;
        this.array = array;
    }

    @Override
    public Encoder newEncoder() {
        Memo<ColumnRoles, Keys> keys = new Memo<>(shape -> new Keys(shape, schema));
        ByteArrayOutputStream buffer = new ByteArrayOutputStream();
        return entries -> {
            buffer.reset();
            try (JsonGenerator json = JsonValues.generator(buffer)) {
                for (Entry entry : entries) {
                    json.writeRaw(array ? ",\n" : "");
                    keys.get(entry.roles()).write(json, entry);
                    json.writeRaw(array ? "" : "\n");
                }
            }
            byte[] bytes = buffer.toByteArray();
            return () -> append(bytes);
        };
    }

    private void append(byte[] part) throws IOException {
        if (array && !started && part.length > 0) {
            // No encoder knows whether its part is the first, so each starts with a comma.
            part[0] = '[';
            started = true;
        }
        out.write(part);
    }

    @Override
    public void finish() throws IOException {
        if (array) {
            out.write((started ? "\n]\n" : "[]\n").getBytes(StandardCharsets.UTF_8));
        }
    }

    /** The keys of records of one shape, encoded once. */
    private static final class Keys {
        private final List<SerializedString> own = new ArrayList<>();
        private final List<SerializedString> added = new ArrayList<>();
        /** The own field that the numbers as read replace, if any. */
        private final int numbersField;

        private final int targetField;
        /** A short row gets nulls under the header, but not for what only some wider row had. */
        private final int ownFieldsAlways;

        private final List<Field<?>> fields;
        private final boolean addsTarget;

        Keys(ColumnRoles shape, Schema schema) {
            fields = schema.form().fields();
            List<String> keys = shape.columns().keys();
            for (String key : keys) {
                // The round trip replaces half a surrogate pair, which Jackson would refuse to encode.
                own.add(new SerializedString(new String(key.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8)));
            }
            ownFieldsAlways = shape.columns().equals(schema.first().columns()) ? keys.size() : 0;
            numbersField = fieldNamed("numbers", shape.numbersColumn(), keys);
            targetField = fieldNamed("target", shape.targetColumn(), keys);
            addsTarget = schema.hasTarget() && targetField == ColumnRoles.NONE;
            Names ownNames = new Names(keys);
            added.add(new SerializedString(ownNames.claim("numbers")));
            added.add(new SerializedString(ownNames.claim("target")));
            // A record that lacks one of the first record's keys still names its results as that one does.
            List<String> taken = new ArrayList<>(keys);
            taken.addAll(schema.first().columns().keys());
            Names names = new Names(taken);
            for (String name : schema.form().names()) {
                added.add(new SerializedString(names.claim(name)));
            }
        }

        private static int fieldNamed(String name, int source, List<String> keys) {
            return source != ColumnRoles.NONE && keys.get(source).equals(name) ? source : ColumnRoles.NONE;
        }

        void write(JsonGenerator json, Entry entry) throws IOException {
            json.writeStartObject();
            int count = Math.max(entry.row().cells().length, ownFieldsAlways);
            for (int field = 0; field < count; field++) {
                json.writeFieldName(own.get(field));
                if (field == numbersField && entry.numbers() != null) {
                    writeNumbers(json, entry);
                } else if (field == targetField && entry.target() != null) {
                    writeExact(json, entry.target());
                } else {
                    JsonValues.write(json, entry.row().cell(field));
                }
            }
            if (numbersField == ColumnRoles.NONE) {
                json.writeFieldName(added.get(0));
                writeNumbers(json, entry);
            }
            if (addsTarget) {
                json.writeFieldName(added.get(1));
                writeExact(json, entry.target());
            }
            Result result = entry.result();
            int next = 2;
            json.writeFieldName(added.get(next++));
            json.writeString(result.label().toString());
            for (int i = 0; i < fields.size(); i++) {
                json.writeFieldName(added.get(next++));
                JsonValues.write(json, result.get(fields.get(i)));
            }
            json.writeFieldName(added.get(next));
            json.writeString(result.note());
            json.writeEndObject();
        }

        private static void writeNumbers(JsonGenerator json, Entry entry) throws IOException {
            GivenNumbers numbers = entry.numbers();
            if (numbers == null) {
                json.writeNull();
            } else if (numbers.isWhole()) {
                json.writeArray(numbers.numerators(), 0, numbers.size());
            } else {
                json.writeStartArray();
                for (int i = 0; i < numbers.size(); i++) {
                    writeExact(json, numbers.get(i));
                }
                json.writeEndArray();
            }
        }

        /** JSON has no number for a fraction. */
        private static void writeExact(JsonGenerator json, @Nullable Fraction number) throws IOException {
            if (number == null) {
                json.writeNull();
            } else if (number.isWhole()) {
                json.writeNumber(number.toString());
            } else {
                json.writeString(number.toString());
            }
        }
    }
}
