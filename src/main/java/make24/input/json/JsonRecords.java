package make24.input.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import make24.input.shared.InputException;
import make24.input.shared.InputLimits;
import make24.table.Columns;
import make24.table.Excerpt;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** Turns a parser's values into rows, for one thread. An object's keys are its columns; an array is a headerless row. */
final class JsonRecords {
    /** Twice the limit, which counts a surrogate pair as one character. It only bounds what is passed over. */
    private static final int LONGEST_TOKEN = 2 * InputLimits.RECORD_CHARACTERS;

    static final JsonFactory JSON = JsonFactory.builder()
            // Python writes NaN for a missing number.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(InputLimits.JSON_DEPTH)
                    .maxStringLength(LONGEST_TOKEN)
                    .maxNumberLength(LONGEST_TOKEN)
                    .maxNameLength(LONGEST_TOKEN)
                    .build())
            .build();

    private final JsonParser parser;
    private final JsonCells values;
    private final long linesBefore;
    private final KeySets keySets;
    private final List<String> keys = new ArrayList<>();
    private final List<@Nullable Object> cells = new ArrayList<>();
    private long line;

    /** The source is the bytes that the parser reads, if they are all in memory. */
    JsonRecords(JsonParser parser, byte @Nullable [] source, long firstLine, KeySets keySets) {
        this.parser = parser;
        this.values = new JsonCells(parser, source);
        this.linesBefore = firstLine - 1;
        this.keySets = keySets;
        this.line = firstLine;
    }

    /** Where the last record started. */
    long line() {
        return line;
    }

    /** The record that starts at the parser's token. */
    Row read() throws IOException {
        line = linesBefore + parser.currentTokenLocation().getLineNr();
        cells.clear();
        values.startRecord();
        Columns columns;
        if (parser.isExpectedStartObjectToken()) {
            keys.clear();
            for (String key; (key = parser.nextFieldName()) != null; ) {
                keys.add(key);
                addCell(parser.nextToken());
            }
            columns = keySets.named(keys);
        } else {
            if (parser.isExpectedStartArrayToken()) {
                for (JsonToken token; (token = parser.nextToken()) != JsonToken.END_ARRAY; ) {
                    addCell(token);
                }
            } else {
                addCell(parser.currentToken());
            }
            columns = keySets.ofArray(cells.size());
        }
        return new Row(line, columns, cells.toArray(), null, 0, values.spelling());
    }

    private void addCell(JsonToken token) throws IOException {
        if (cells.size() == InputLimits.COLUMNS) {
            throw InputLimits.tooManyColumns(line);
        }
        cells.add(values.cell(token));
    }

    /** The line that the parser has come to. */
    long currentLine() {
        return linesBefore + parser.currentLocation().getLineNr();
    }

    /** Jackson's complaint as a message for the user. */
    InputException explain(JsonProcessingException e) {
        if (e instanceof StreamConstraintsException) {
            return parser.getParsingContext().getNestingDepth() >= InputLimits.JSON_DEPTH
                    ? new InputException(line, "the record is nested deeper than the limit of 100 levels")
                    : InputLimits.tooLong(currentLine());
        }
        if (isCutOff(e)) {
            return cutOff();
        }
        long found = currentLine();
        String cause = e.getOriginalMessage().replaceFirst("(?s) ?\\((for \\w+ starting|start marker) at .*", "");
        boolean isInside = found > line && !parser.getParsingContext().inRoot();
        return new InputException(
                found,
                "not valid JSON" + (isInside ? " (the last record began on line " + line + ")" : "") + ": "
                        + Excerpt.printable(cause));
    }

    static boolean isCutOff(JsonProcessingException e) {
        // Jackson has a class for only some of these.
        return e.getOriginalMessage().startsWith("Unexpected end-of-input");
    }

    InputException cutOff() {
        return new InputException(line, "the JSON is cut off before it is complete");
    }
}
