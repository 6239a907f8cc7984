package make24.input.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import make24.input.shared.InputLimits;
import make24.table.OuterValue;
import make24.table.TargetWords;
import org.jspecify.annotations.Nullable;

/** Passes over the fields around a list of rows, and keeps those that bear on the rows: a target, and column names. */
final class OuterFields {
    private static final Set<String> KEYS_OF_NAMES =
            Set.of("columns", "column_names", "cols", "header", "headers", "fields");
    private static final int MOST_VALUES = 1000;

    private final Set<OuterValue> values = new LinkedHashSet<>();
    private @Nullable List<String> columnNames;

    /** The fields so far whose names suggest a target. */
    List<OuterValue> values() {
        return List.copyOf(values);
    }

    /** The texts of the last list so far under a key such as {@code columns}; null if there was none. */
    @Nullable
    List<String> columnNames() {
        return columnNames;
    }

    /** Reads the parser's value. It does not enter a list of objects, as those are other rows. */
    void passOver(JsonParser parser) throws IOException {
        JsonStreamContext holder = KeyNames.holder(parser);
        String key = holder.inObject() ? holder.getCurrentName() : "";
        if (parser.isExpectedStartObjectToken()) {
            while (parser.nextValue() != JsonToken.END_OBJECT) {
                passOver(parser);
            }
        } else if (KEYS_OF_NAMES.contains(key) && parser.isExpectedStartArrayToken()) {
            columnNames = scalars(parser);
        } else if (values.size() < MOST_VALUES && TargetWords.match(key)) {
            String path = KeyNames.path(holder);
            for (String value : scalars(parser)) {
                values.add(new OuterValue(key, value, path));
            }
        } else {
            parser.skipChildren();
        }
    }

    /** The parser's value, or the first members of its list that are neither lists nor objects. */
    private static List<String> scalars(JsonParser parser) throws IOException {
        if (!parser.isExpectedStartArrayToken()) {
            return List.of(parser.getText());
        }
        List<String> texts = new ArrayList<>();
        for (JsonToken token; (token = parser.nextToken()) != JsonToken.END_ARRAY; parser.skipChildren()) {
            if (token.isScalarValue() && texts.size() < InputLimits.COLUMNS) {
                texts.add(parser.getText());
            }
        }
        return texts;
    }
}
