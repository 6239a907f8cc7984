package make24.input.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import make24.input.shared.InputException;
import make24.input.shared.InputLimits;
import make24.table.Columns;
import make24.table.Excerpt;
import make24.table.Json;
import make24.table.Row;
import make24.table.RowSource;
import org.jspecify.annotations.Nullable;

/** The rows of JSON Lines or of a JSON array. An object's keys are its columns; an array is a headerless row. */
final class JsonRows implements RowSource {
    private static final int MOST_KEY_SETS = 64;
    private static final JsonFactory JSON = JsonFactory.builder()
            // Python writes NaN for a missing number.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(InputLimits.JSON_DEPTH)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final GuardedReader text;
    private final JsonParser parser;
    private final boolean isList;
    private final ByteArrayOutputStream copy = new ByteArrayOutputStream();
    private final JsonGenerator copier;
    private final List<String> keys = new ArrayList<>();
    private final List<@Nullable Object> cells = new ArrayList<>();
    private final Map<List<String>, Columns> byKeys = new HashMap<>();
    private final Columns columns;
    private Columns lastNamed = Columns.named(List.of());
    private Columns headerless = Columns.headerless(0);
    private @Nullable Row first;
    private long line = 1;

    /** With {@code isList}, an outermost array lists records. Without, it is one. */
    JsonRows(GuardedReader text, boolean isList) throws IOException {
        this.text = text;
        this.parser = JSON.createParser(text);
        this.isList = isList;
        this.copier = JSON.createGenerator(copy).setRootValueSeparator(null);
        Row row = read();
        this.first = row;
        this.columns = row == null ? headerless : row.columns();
    }

    @Override
    public Columns columns() {
        return columns;
    }

    @Override
    public @Nullable Row next() throws IOException {
        Row row = first;
        first = null;
        return row != null ? row : read();
    }

    private @Nullable Row read() throws IOException {
        try {
            text.startRecord(line);
            return record();
        } catch (StreamConstraintsException e) {
            throw new InputException(line, "the record is nested deeper than the limit of 100 levels");
        } catch (JsonProcessingException e) {
            // Jackson has a class for only some of these.
            if (e.getOriginalMessage().startsWith("Unexpected end-of-input")) {
                throw new InputException(line, "the JSON is cut off before it is complete");
            }
            long found = parser.currentLocation().getLineNr();
            String cause = e.getOriginalMessage().replaceFirst("(?s) ?\\((for \\w+ starting|start marker) at .*", "");
            throw new InputException(
                    found,
                    "not valid JSON" + (found > line ? " (the last record began on line " + line + ")" : "") + ": "
                            + Excerpt.printable(cause));
        }
    }

    private @Nullable Row record() throws IOException {
        JsonToken token = parser.nextToken();
        // The brackets around a list of records belong to no row.
        while (token == JsonToken.END_ARRAY || (isList && token == JsonToken.START_ARRAY && isOutermost())) {
            token = parser.nextToken();
        }
        if (token == null) {
            return null;
        }
        line = parser.currentTokenLocation().getLineNr();
        text.startRecord(line);
        cells.clear();
        if (token == JsonToken.START_OBJECT) {
            return objectRow();
        }
        if (token == JsonToken.START_ARRAY) {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                addCell();
            }
        } else {
            addCell();
        }
        return headerlessRow();
    }

    private boolean isOutermost() {
        return parser.getParsingContext().getParent().inRoot();
    }

    private Row objectRow() throws IOException {
        keys.clear();
        for (String key; (key = parser.nextFieldName()) != null; ) {
            keys.add(key);
            parser.nextToken();
            addCell();
        }
        if (!keys.equals(lastNamed.names())) {
            if (byKeys.size() == MOST_KEY_SETS) {
                byKeys.clear();
            }
            lastNamed = byKeys.computeIfAbsent(List.copyOf(keys), Columns::named);
        }
        return new Row(line, lastNamed, cells.toArray(), null);
    }

    private Row headerlessRow() {
        if (cells.size() > headerless.size() || headerless.size() == 0) {
            headerless = Columns.headerless(Math.max(1, cells.size()));
        }
        return new Row(line, headerless, cells.toArray(), null);
    }

    private void addCell() throws IOException {
        if (cells.size() == InputLimits.COLUMNS) {
            throw InputLimits.tooManyColumns(line);
        }
        JsonToken token = parser.currentToken();
        if (token == JsonToken.VALUE_STRING) {
            cells.add(parser.getText());
        } else if (token == JsonToken.VALUE_NULL) {
            cells.add(null);
        } else {
            cells.add(new Json(token.isStructStart() ? nested() : parser.getText()));
        }
    }

    /** Numbers are copied as text, which keeps every digit. */
    private String nested() throws IOException {
        int depth = 0;
        for (JsonToken token = parser.currentToken(); ; token = parser.nextToken()) {
            if (token.isNumeric()) {
                copier.writeNumber(parser.getTextCharacters(), parser.getTextOffset(), parser.getTextLength());
            } else {
                copier.copyCurrentEvent(parser);
            }
            depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
            if (depth == 0) {
                copier.flush();
                String json = copy.toString(StandardCharsets.UTF_8);
                copy.reset();
                return json;
            }
        }
    }
}
