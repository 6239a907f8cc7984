package make24.input.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import make24.input.text.TextBuffer;
import make24.table.Columns;
import make24.table.Row;
import make24.table.RowSource;
import org.jspecify.annotations.Nullable;

/** The members of a JSON array, which is the whole file or lies at a path in it. The rest is streamed past. */
public final class JsonList implements RowSource {
    private final TextReader text;
    private final JsonParser parser;
    private final JsonRecords records;
    private final @Nullable RecordsPath path;
    private final Columns columns;
    private @Nullable Row first;
    private boolean inList;

    /** Without a path, the outermost array lists the records. */
    public JsonList(TextBuffer buffer, @Nullable RecordsPath path) throws IOException {
        this.path = path;
        long line = buffer.line();
        this.text = new TextReader(buffer);
        this.parser = JsonRecords.JSON.createParser(text);
        this.records = new JsonRecords(parser, null, line, new KeySets());
        Row row = read();
        this.first = row;
        this.columns = row == null ? Columns.headerless(0) : row.columns();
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

    @Nullable
    public String outerTarget() {
        return path == null ? null : path.outerTarget();
    }

    private @Nullable Row read() throws IOException {
        try {
            if (!toRecord()) {
                return null;
            }
            text.startRecord(records.currentLine());
            Row row = records.read();
            text.endRecord();
            return row;
        } catch (JsonProcessingException e) {
            throw records.explain(e);
        }
    }

    /** Moves to the first token of the next record, if there is one. Another list may follow the first. */
    private boolean toRecord() throws IOException {
        while (!inList || parser.nextToken() == JsonToken.END_ARRAY) {
            inList = path != null ? path.toNextList(parser) : parser.nextToken() == JsonToken.START_ARRAY;
            if (!inList) {
                return path == null && parser.hasCurrentToken();
            }
        }
        return true;
    }
}
