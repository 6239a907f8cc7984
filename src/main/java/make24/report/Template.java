package make24.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import make24.input.shared.InputLimits;
import make24.table.Cells;
import make24.table.Json;
import make24.table.NestedCells;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a record: a JSON object in whose strings {@code {{name}}} stands for a value. It is taken apart once, so
 * the values that fill it are never searched for names.
 */
public final class Template {
    /** A name has no braces, so the outer pair of {@code \boxed{{{solution}}}} is text. */
    private static final Pattern NAME = Pattern.compile("\\{\\{([^{}]*)}}");

    private sealed interface Part {}

    private record Fixed(@Nullable Object cell) implements Part {}

    /** The value of the name at this position in {@link #names}. */
    private record Named(int position) implements Part {}

    private record Text(List<Part> pieces) implements Part {}

    private record Members(List<Part> members) implements Part {}

    private record Fields(Map<String, Part> fields) implements Part {}

    private final List<String> names = new ArrayList<>();
    private final Map<String, Part> columns;

    private Template(JsonParser json) throws IOException {
        if (json.nextToken() != JsonToken.START_OBJECT) {
            throw new JsonParseException(json, "a template is one JSON object");
        }
        columns = fields(json);
        if (columns.isEmpty() || json.nextToken() != null) {
            throw new JsonParseException(json, "a template is one JSON object, with at least one key");
        }
    }

    /** Throws {@link JsonProcessingException} if the bytes are not a template. */
    public static Template read(InputStream bytes) throws IOException {
        JsonFactory factory = JsonFactory.builder()
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxDocumentLength(InputLimits.RECORD_CHARACTERS)
                        .maxNestingDepth(InputLimits.JSON_DEPTH)
                        .build())
                .build();
        try (JsonParser json = factory.createParser(bytes)) {
            return new Template(json);
        }
    }

    private Map<String, Part> fields(JsonParser json) throws IOException {
        Map<String, Part> fields = new LinkedHashMap<>();
        for (String key; (key = json.nextFieldName()) != null; ) {
            json.nextToken();
            fields.put(key, part(json));
        }
        return fields;
    }

    private Part part(JsonParser json) throws IOException {
        return switch (json.currentToken()) {
            case START_OBJECT -> new Fields(fields(json));
            case START_ARRAY -> {
                List<Part> members = new ArrayList<>();
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    members.add(part(json));
                }
                yield new Members(members);
            }
            case VALUE_STRING -> text(json.getText());
            case VALUE_NULL -> new Fixed(null);
            default -> new Fixed(new Json(json.getText()));
        };
    }

    private Part text(String text) {
        Matcher name = NAME.matcher(text);
        if (name.matches()) {
            return named(name.group(1));
        }
        List<Part> pieces = new ArrayList<>();
        int end = 0;
        for (; name.find(end); end = name.end()) {
            pieces.add(new Fixed(text.substring(end, name.start())));
            pieces.add(named(name.group(1)));
        }
        pieces.add(new Fixed(text.substring(end)));
        return end == 0 ? pieces.get(0) : new Text(pieces);
    }

    private Named named(String name) {
        names.add(name.strip());
        return new Named(names.size() - 1);
    }

    /** The keys of the object. */
    public List<String> columns() {
        return List.copyOf(columns.keySet());
    }

    /** The names between braces, once for each use. */
    public List<String> names() {
        return List.copyOf(names);
    }

    /** A cell for each column, from a value for each of the {@link #names}. */
    public List<@Nullable Object> fill(@Nullable Object[] values) {
        return fill(columns.values(), values);
    }

    private static List<@Nullable Object> fill(Iterable<Part> parts, @Nullable Object[] values) {
        List<@Nullable Object> cells = new ArrayList<>();
        for (Part part : parts) {
            cells.add(fill(part, values));
        }
        return cells;
    }

    private static @Nullable Object fill(Part part, @Nullable Object[] values) {
        if (part instanceof Named named) {
            return values[named.position()];
        }
        if (part instanceof Text text) {
            StringBuilder filled = new StringBuilder();
            fill(text.pieces(), values).forEach(piece -> filled.append(spelled(piece)));
            return filled.toString();
        }
        if (part instanceof Members list) {
            return fill(list.members(), values);
        }
        if (part instanceof Fields object) {
            Map<String, @Nullable Object> cells = new LinkedHashMap<>();
            object.fields().forEach((key, field) -> cells.put(key, fill(field, values)));
            return cells;
        }
        return ((Fixed) part).cell();
    }

    /** A value within text, where a list is written as people write it: {@code [3, 3, 8, 8]}. */
    private static String spelled(@Nullable Object value) {
        Object opened = value instanceof Json ? NestedCells.open(value) : value;
        if (Cells.isText(opened) || !(opened instanceof List<?> members)) {
            return Cells.text(value);
        }
        StringJoiner list = new StringJoiner(", ", "[", "]");
        members.forEach(member -> list.add(spelled(member)));
        return list.toString();
    }

    /** The same text for templates that give the same records. */
    @Override
    public String toString() {
        return Cells.text(List.of(
                columns(),
                names,
                fill(names.stream().map(name -> "{{" + name + "}}").toArray())));
    }
}
