package make24.input.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import java.util.LinkedHashSet;
import java.util.Set;
import make24.table.Excerpt;

/** The first few keys of a JSON file, as dotted paths, for a message. */
final class KeyNames {
    private static final int MOST_LISTED = 30;

    private final Set<String> names = new LinkedHashSet<>();
    private boolean hasMore;

    /** The array or object in which the parser's value stands. */
    static JsonStreamContext holder(JsonParser parser) {
        JsonStreamContext context = parser.getParsingContext();
        return parser.currentToken().isStructStart() ? context.getParent() : context;
    }

    /** The path of the holder's current value. */
    static String path(JsonStreamContext holder) {
        String last = holder.inObject() ? holder.getCurrentName() : Integer.toString(holder.getCurrentIndex());
        return holder.getParent().inRoot() ? last : path(holder.getParent()) + '.' + last;
    }

    void add(String path) {
        if (names.size() < MOST_LISTED) {
            names.add(Excerpt.of(path));
        } else {
            hasMore = true;
        }
    }

    /** A sentence to end a message with; empty if there are no keys. */
    String listed() {
        return names.isEmpty() ? "" : ". The keys are " + String.join(", ", names) + (hasMore ? ", ..." : "");
    }
}
