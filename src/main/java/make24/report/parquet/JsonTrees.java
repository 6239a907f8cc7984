package make24.report.parquet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import make24.table.Cells;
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

    /** The cell, with no list or object left as text. */
    static @Nullable Object expand(@Nullable Object cell) throws IOException {
        if (cell instanceof List<?> || cell instanceof Map<?, ?> || (cell instanceof Json json && isNested(json))) {
            try (JsonParser parser = JSON.createParser(Cells.text(cell))) {
                parser.nextToken();
                return read(parser);
            }
        }
        return cell;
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
