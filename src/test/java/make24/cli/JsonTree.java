package make24.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** JSON as maps, lists, doubles and strings. */
final class JsonTree {
    private JsonTree() {}

    /** The value at a path of keys and places, such as {@code groups 0 rows}. */
    static Object at(Path file, String path) throws IOException {
        Object node;
        try (JsonParser parser = new JsonFactory().createParser(file.toFile())) {
            parser.nextToken();
            node = read(parser);
        }
        for (String step : path.split(" ", -1)) {
            node = node instanceof List<?> items ? items.get(Integer.parseInt(step)) : ((Map<?, ?>) node).get(step);
        }
        return node;
    }

    private static Object read(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_ARRAY) {
            List<Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(parser));
            }
            return items;
        }
        if (token == JsonToken.START_OBJECT) {
            Map<String, Object> fields = new LinkedHashMap<>();
            for (String key; (key = parser.nextFieldName()) != null; ) {
                parser.nextToken();
                fields.put(key, read(parser));
            }
            return fields;
        }
        return token.isNumeric() ? (Object) parser.getDoubleValue() : parser.getValueAsString();
    }
}
