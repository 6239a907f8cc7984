package make24.input.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import make24.input.shared.LineJudge;
import make24.input.shared.LineKind;
import make24.input.shared.OptionNeededException;
import make24.table.Excerpt;
import org.jspecify.annotations.Nullable;

/**
 * Tells an object that wraps a list of rows from one that is a row itself, lists and all. It is a row if it names its
 * numbers nearer the top than the members of its lists do. The object is streamed, so it may be of any size.
 */
final class WrapperCheck {
    private static final int NOWHERE = Integer.MAX_VALUE;
    /** The keys of an object that are looked at. Their length is limited too. */
    private static final int MOST_KEYS = 1000;

    private static final int LONGEST_KEY = 200;

    private final LineJudge judge;
    private final KeyNames keys = new KeyNames();
    /** The first of the lists nearest the top. Deeper ones tend to be settings, or a schema. */
    private @Nullable String rowsPath;

    private int rowsDepth = NOWHERE;
    /** Whether all values are objects, and either they or their members are keyed by row numbers. */
    private boolean isKeyedByRow;

    private int ownDepth = NOWHERE;
    private int memberDepth = NOWHERE;

    WrapperCheck(LineJudge judge) {
        this.judge = judge;
    }

    /** Whether the parser's first value wraps rows. */
    boolean finds(JsonParser parser) throws IOException {
        try (parser) {
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                object(parser, 1, false);
            }
        } catch (JsonProcessingException broken) {
            // What came before the fault decides.
        }
        return isKeyedByRow || (rowsPath != null && memberDepth <= ownDepth);
    }

    OptionNeededException refusal() {
        if (isKeyedByRow) {
            return new OptionNeededException(
                    "this is one JSON object with row numbers for keys, and no list for --records;"
                            + " save the rows as a list, in pandas with to_json(orient=\"records\")" + keys.listed());
        }
        return new OptionNeededException("this is one JSON object; say where its rows are, as with --records "
                + Excerpt.of(Objects.requireNonNull(rowsPath)) + keys.listed());
    }

    /** Reads an object, and returns its keys but for those that hold rows. */
    private List<String> object(JsonParser parser, int depth, boolean isMember) throws IOException {
        List<String> names = new ArrayList<>();
        boolean allObjects = true;
        boolean allNumbered = true;
        for (String key; (key = parser.nextFieldName()) != null; parser.skipChildren()) {
            if (depth == 1) {
                keys.add(key);
            }
            JsonToken value = parser.nextToken();
            allObjects &= value == JsonToken.START_OBJECT;
            if (value == JsonToken.START_OBJECT) {
                allNumbered &= areRowNumbers(object(parser, depth + 1, isMember));
            }
            boolean holdsRows = value == JsonToken.START_ARRAY
                    && !isMember
                    && !(depth == 1 && judge.kindOf(List.of(key)) == LineKind.GIVEN_HEADER)
                    && holdsRows(parser, depth + 1);
            if (!holdsRows && names.size() < MOST_KEYS && key.length() <= LONGEST_KEY) {
                names.add(key);
            }
        }
        if (depth == 1) {
            isKeyedByRow = allObjects && !names.isEmpty() && (allNumbered || areRowNumbers(names));
        }
        if (judge.kindOf(names).namesColumns()) {
            ownDepth = isMember ? ownDepth : Math.min(ownDepth, depth);
            memberDepth = isMember ? Math.min(memberDepth, depth) : memberDepth;
        }
        return names;
    }

    private static boolean areRowNumbers(List<String> keys) {
        for (String key : keys) {
            if (key.isEmpty() || !key.chars().allMatch(Character::isDigit)) {
                return false;
            }
        }
        return !keys.isEmpty();
    }

    /** Reads a list, and says whether it has rows: all of one kind, and neither numbers, prose nor a chat's messages. */
    private boolean holdsRows(JsonParser parser, int depth) throws IOException {
        String path = KeyNames.path(KeyNames.holder(parser));
        JsonToken kind = parser.nextToken();
        boolean rows = kind == JsonToken.START_ARRAY;
        if (kind == JsonToken.START_OBJECT) {
            rows = !object(parser, depth, true).containsAll(List.of("role", "content"));
        } else if (kind == JsonToken.VALUE_STRING) {
            rows = judge.kindOf(List.of(parser.getText())) == LineKind.PUZZLE;
        }
        for (JsonToken member = kind; member != JsonToken.END_ARRAY; member = parser.nextToken()) {
            rows &= member == kind || member == JsonToken.VALUE_NULL;
            parser.skipChildren();
        }
        if (rows && depth < rowsDepth) {
            rowsDepth = depth;
            rowsPath = path;
        }
        return rows;
    }
}
