package make24.input.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.util.Collection;
import make24.input.shared.RowBlock;
import make24.input.text.Decoding;
import make24.input.text.TextBuffer;
import make24.input.text.Utf8;
import make24.table.Row;

/** Whole JSON records, as the input has them. */
final class JsonBlock implements RowBlock {
    private final byte[] bytes;
    private final long firstLine;
    private final KeySets keySets;
    private final Decoding decoding;
    private final boolean lineByLine;

    /** With {@code lineByLine}, only a record whose opening bracket stands alone may go on to the next line. */
    JsonBlock(byte[] bytes, long firstLine, KeySets keySets, Decoding decoding, boolean lineByLine) {
        this.bytes = bytes;
        this.firstLine = firstLine;
        this.keySets = keySets;
        this.decoding = decoding;
        this.lineByLine = lineByLine;
    }

    static boolean opens(int b) {
        return b == '{' || b == '[';
    }

    static boolean closes(int b) {
        return b == '}' || b == ']';
    }

    @Override
    public int size() {
        return bytes.length;
    }

    JsonParser parser() throws IOException {
        return JsonRecords.JSON.createParser(bytes);
    }

    @Override
    public void parseInto(Collection<Row> rows) throws IOException {
        // Jackson lets some invalid UTF-8 pass, which would be copied into reports.
        int valid = Utf8.endOfValid(bytes, 0, bytes.length);

        try (JsonParser parser = JsonRecords.JSON.createParser(bytes, 0, valid)) {
            JsonRecords records = new JsonRecords(parser, bytes, firstLine, keySets);
            int start = 0;
            try {
                while (parser.nextToken() != null) {
                    start = lineByLine ? (int) parser.currentTokenLocation().getByteOffset() : 0;
                    Row row = records.read();
                    if (overruns(records, start)) {
                        throw records.cutOff();
                    }
                    rows.add(row);
                }
            } catch (JsonProcessingException e) {
                if (!parser.getParsingContext().inRoot() && (overruns(records, start) || metNextRecord(e))) {
                    throw records.cutOff();
                } else if (valid == bytes.length || !JsonRecords.isCutOff(e)) {
                    throw records.explain(e);
                }
            }
        }
        if (valid < bytes.length) {
            throw decoding.undecodable(firstLine + Utf8.lineEnds(bytes, 0, valid));
        }
    }

    /** Whether the parser failed where a block could have been cut, so that the message is the same either way. */
    private boolean metNextRecord(JsonProcessingException e) {
        int at = e.getLocation() == null ? 0 : (int) e.getLocation().getByteOffset();
        return at > 2
                && at < bytes.length
                && bytes[at - 1] == '\n'
                && closes(bytes[at - (bytes[at - 2] == '\r' ? 3 : 2)])
                && opens(bytes[at]);
    }

    /** Whether the record that starts at this offset has left its line, and may not. */
    private boolean overruns(JsonRecords records, int start) {
        if (!lineByLine || records.currentLine() == records.line()) {
            return false;
        }
        int at = start + 1;
        while (bytes[at] == ' ') {
            at++;
        }
        return !TextBuffer.endsLine(bytes[at]);
    }
}
