package make24.input.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import make24.table.Json;
import make24.table.JsonSpelling;
import org.jspecify.annotations.Nullable;

/**
 * Turns a parser's values into cells, for one thread. Where the parser's bytes are at hand, a nested value becomes
 * lists and maps, and the place of each long text is noted. Otherwise it becomes compact JSON text.
 */
final class JsonCells {
    /** A shorter text is escaped again in less time than it takes to note where it is. */
    private static final int LONG_TEXT = 64;

    private static final int LONG_LIST = 256;

    /** In one record. Lists and maps take many times the memory of their text. */
    private static final int MOST_NODES = 10_000;

    private final JsonParser parser;
    private final byte @Nullable [] source;
    private final byte[] list = new byte[LONG_LIST];
    private final ByteArrayOutputStream copy = new ByteArrayOutputStream();
    private @Nullable JsonGenerator copier;
    private @Nullable JsonSpelling spelling;
    private int nodesLeft;

    /** The source is the bytes that the parser reads, if they are all in memory. */
    JsonCells(JsonParser parser, byte @Nullable [] source) {
        this.parser = parser;
        this.source = source;
    }

    void startRecord() {
        spelling = null;
        nodesLeft = MOST_NODES;
    }

    /** Where the record's long texts lie in the input, so that a report can copy them. */
    @Nullable
    JsonSpelling spelling() {
        return spelling;
    }

    /** The value that starts with this, the parser's token. */
    @Nullable
    Object cell(JsonToken token) throws IOException {
        if (!token.isStructStart()) {
            return value(token);
        }
        if (source == null) {
            return text(parser);
        }
        int from = (int) parser.currentTokenLocation().getByteOffset();
        Json numbers = token == JsonToken.START_ARRAY ? numberList(source, from) : null;
        if (numbers != null) {
            parser.skipChildren();
            return numbers;
        }
        Object tree = value(token);
        if (nodesLeft >= 0) {
            return tree;
        }
        try (JsonParser again = JsonRecords.JSON.createParser(source, from, source.length - from)) {
            again.nextToken();
            return text(again);
        }
    }

    /** Once no nodes are left, the members of lists and maps are only passed over. */
    private @Nullable Object value(JsonToken token) throws IOException {
        if (token == JsonToken.VALUE_STRING) {
            return string();
        } else if (token == JsonToken.VALUE_NUMBER_INT) {
            return integer();
        } else if (token == JsonToken.START_ARRAY) {
            return list();
        } else if (token == JsonToken.START_OBJECT) {
            return map();
        }
        return token == JsonToken.VALUE_NULL ? null : new Json(parser.getText());
    }

    private List<@Nullable Object> list() throws IOException {
        List<@Nullable Object> members = new ArrayList<>();
        for (JsonToken token; (token = parser.nextToken()) != JsonToken.END_ARRAY; parser.skipChildren()) {
            if (--nodesLeft >= 0) {
                members.add(value(token));
            }
        }
        return members;
    }

    private Map<String, @Nullable Object> map() throws IOException {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        for (String key; (key = parser.nextFieldName()) != null; parser.skipChildren()) {
            JsonToken token = parser.nextToken();
            // Only as text can a repeated key keep both its values.
            nodesLeft = members.containsKey(key) ? -1 : nodesLeft - 1;
            if (nodesLeft >= 0) {
                members.put(key, value(token));
            }
        }
        return members;
    }

    private String string() throws IOException {
        String text = parser.getText();
        if (source != null && text.length() >= LONG_TEXT) {
            int from = (int) parser.currentTokenLocation().getByteOffset();
            int to = (int) parser.currentLocation().getByteOffset();
            spelling = new JsonSpelling(text, source, from, to, spelling);
        }
        return text;
    }

    private Json integer() throws IOException {
        char[] digits = parser.getTextCharacters();
        int from = parser.getTextOffset();
        int length = parser.getTextLength();
        Json small = SmallNumbers.json(length, digits[from], digits[from + length - 1]);
        return small != null ? small : new Json(parser.getText());
    }

    /** The short list of plain numbers that starts here, without its spaces; null if it is another kind of list. */
    private @Nullable Json numberList(byte[] json, int from) {
        list[0] = '[';
        for (int at = from + 1, length = 1; at < json.length && length < list.length; at++) {
            byte b = json[at];
            list[length] = b;
            length += b == ' ' ? 0 : 1;
            if (b == ']') {
                return new Json(new String(list, 0, length, StandardCharsets.ISO_8859_1));
            }
            if (b != ' ' && (b < ',' || b > '9')) {
                break;
            }
        }
        return null;
    }

    /** Numbers are copied as text, which keeps every digit. */
    private Json text(JsonParser tokens) throws IOException {
        if (copier == null) {
            copier = JsonRecords.JSON.createGenerator(copy).setRootValueSeparator(null);
        }
        int depth = 0;
        for (JsonToken token = tokens.currentToken(); ; token = tokens.nextToken()) {
            if (token.isNumeric()) {
                copier.writeNumber(tokens.getTextCharacters(), tokens.getTextOffset(), tokens.getTextLength());
            } else {
                copier.copyCurrentEvent(tokens);
            }
            depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
            if (depth == 0) {
                copier.flush();
                String json = copy.toString(StandardCharsets.UTF_8);
                copy.reset();
                return new Json(json);
            }
        }
    }
}
