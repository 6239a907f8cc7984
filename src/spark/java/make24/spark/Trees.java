package make24.spark;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import make24.table.Json;
import org.jspecify.annotations.Nullable;

/** Opens JSON text into lists and maps. */
final class Trees {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    private Trees() {}

    static @Nullable Object open(@Nullable Object cell) {
        if (!(cell instanceof Json json)) {
            return cell;
        }
        try (JsonParser parser = JSON.createParser(json.text())) {
            parser.nextToken();
            return read(parser);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable Object read(JsonParser parser) throws IOException {
        if (parser.isExpectedStartArrayToken()) {
            List<@Nullable Object> members = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                members.add(read(parser));
            }
            return members;
        }
        if (parser.isExpectedStartObjectToken()) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                parser.nextToken();
                fields.put(name, read(parser));
            }
            return fields;
        }
        return parser.hasToken(JsonToken.VALUE_NULL)
                ? null
                : parser.hasToken(JsonToken.VALUE_STRING) ? parser.getText() : new Json(parser.getText());
    }
}
