package make24.report.parquet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import make24.table.Json;
import org.jspecify.annotations.Nullable;

/** JSON that make24 has accepted or written, as nested cells. */
final class JsonTrees {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private JsonTrees() {}

    static JsonParser parser(InputStream bytes) throws IOException {
        return JSON.createParser(bytes);
    }

    /** The cell, with no list or object left as text. {@code known} keeps those that were expanded, by identity. */
    static @Nullable Object expand(@Nullable Object cell, IdentityHashMap<Object, @Nullable Object> known)
            throws IOException {
        if (cell == null || cell instanceof String) {
            return cell;
        }
        if (cell instanceof Json json ? !isNested(json) : !(cell instanceof List<?> || cell instanceof Map<?, ?>)) {
            return cell instanceof Number number ? new Json(number.toString()) : cell;
        }
        if (!known.containsKey(cell)) {
            known.put(cell, expandNested(cell, known));
        }
        return known.get(cell);
    }

    private static @Nullable Object expandNested(Object cell, IdentityHashMap<Object, @Nullable Object> known)
            throws IOException {
        if (cell instanceof List<?> members) {
            List<@Nullable Object> expanded = new ArrayList<>(members.size());
            for (Object member : members) {
                expanded.add(expand(member, known));
            }
            return expanded;
        }
        if (cell instanceof Map<?, ?> fields) {
            Map<String, @Nullable Object> expanded = new LinkedHashMap<>();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                expanded.put(String.valueOf(field.getKey()), expand(field.getValue(), known));
            }
            return expanded;
        }
        try (JsonParser parser = JSON.createParser(cell.toString())) {
            parser.nextToken();
            return read(parser);
        }
    }

    private static boolean isNested(Json json) {
        return json.text().startsWith("[") || json.text().startsWith("{");
    }

    /** The value that starts at the current token. */
    static @Nullable Object read(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case VALUE_NULL -> null;
            case VALUE_STRING -> parser.getText();
            case START_ARRAY -> {
                List<@Nullable Object> members = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    members.add(read(parser));
                }
                yield members;
            }
            case START_OBJECT -> {
                Map<String, @Nullable Object> fields = new LinkedHashMap<>();
                for (String key; (key = parser.nextFieldName()) != null; ) {
                    parser.nextToken();
                    fields.put(key, read(parser));
                }
                yield fields;
            }
            default -> new Json(parser.getText());
        };
    }
}
