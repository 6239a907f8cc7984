package make24.input.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import make24.input.shared.InputLimits;
import make24.input.shared.OptionNeededException;
import make24.input.text.TextBuffer;
import make24.table.Excerpt;

/** Finds the list that {@code --records} names, in a stream of tokens. A key that itself has a dot wins over a path. */
final class RecordsPath {
    private final String path;
    private final OuterFields outer;
    private final KeyNames keys = new KeyNames();
    /** Of the values at the path, the least depth so far. The fewer levels, the more dots are in keys. */
    private int depth = Integer.MAX_VALUE;

    private boolean found;

    RecordsPath(String path, TextBuffer text, OuterFields outer) throws IOException {
        this.path = path;
        this.outer = outer;
        if (path.indexOf('.') >= 0) {
            lookAhead(text);
        }
    }

    /** A key with the dot may come second, so the start of the text is searched before any row is given out. */
    private void lookAhead(TextBuffer text) throws IOException {
        text.at(InputLimits.RECORD_CHARACTERS);
        byte[] head = text.copy(Math.min(text.atHand(), InputLimits.RECORD_CHARACTERS));
        try (JsonParser parser = JsonRecords.JSON.createParser(head)) {
            for (int level; (level = toNextValue(parser, new OuterFields())) > 0; parser.skipChildren()) {
                depth = Math.min(depth, level);
            }
        } catch (JsonProcessingException cutOrFoundAgainLater) {
            // What came before is all that can be known now.
        }
    }

    /** Moves to the opening bracket of the next list at the path, and says whether there is one. */
    boolean toNextList(JsonParser parser) throws IOException {
        for (int level; (level = toNextValue(parser, outer)) > 0; parser.skipChildren()) {
            if (level < depth && found) {
                throw problem("is both a key and a path through other keys; rename one of them");
            }
            if (level <= depth) {
                if (!parser.isExpectedStartArrayToken()) {
                    throw problem("is not a list" + keysInside(parser));
                }
                depth = level;
                found = true;
                return true;
            }
        }
        if (!found) {
            throw problem("is not in the file" + keys.listed());
        }
        return false;
    }

    /** Moves to the next value at the path, and returns its depth; 0 at the end of the text. */
    private int toNextValue(JsonParser parser, OuterFields passed) throws IOException {
        for (JsonToken token; (token = parser.nextToken()) != null; ) {
            JsonStreamContext holder = KeyNames.holder(parser);
            if (token != JsonToken.FIELD_NAME && !token.isStructEnd() && !holder.inRoot()) {
                String here = KeyNames.path(holder);
                if (here.equals(path)) {
                    return holder.getNestingDepth();
                }
                if (holder.inObject()) {
                    keys.add(here);
                }
                if (!path.startsWith(here + '.')) {
                    passed.passOver(parser);
                }
            }
        }
        return 0;
    }

    private String keysInside(JsonParser parser) throws IOException {
        KeyNames inside = new KeyNames();
        if (parser.isExpectedStartObjectToken()) {
            for (String key; (key = parser.nextFieldName()) != null; parser.skipChildren()) {
                inside.add(path + '.' + key);
                parser.nextToken();
            }
        }
        return inside.listed();
    }

    private OptionNeededException problem(String cause) {
        return new OptionNeededException("--records " + Excerpt.of(path) + " " + cause);
    }
}
