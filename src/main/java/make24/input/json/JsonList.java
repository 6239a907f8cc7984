package make24.input.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.List;
import make24.input.shared.InputOptions;
import make24.input.shared.LineJudge;
import make24.input.shared.OptionNeededException;
import make24.input.text.TextBuffer;
import make24.input.text.TextRows;
import make24.table.Columns;
import make24.table.Excerpt;
import make24.table.OuterValue;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** The members of a JSON array, which is the whole file or lies at a path in it. The rest is streamed past. */
public final class JsonList implements TextRows {
    private final TextReader text;
    private final JsonParser parser;
    private final JsonRecords records;
    private final @Nullable RecordsPath path;
    private final OuterFields outer = new OuterFields();
    private final String description;
    private final Columns columns;
    private final boolean seeksNames;
    private final KeySets keySets = new KeySets();
    /** The list of names outside the rows that is in use for them. */
    private @Nullable List<String> names;

    private @Nullable Row first;
    private boolean inList;

    /** Without {@code --records}, the outermost array lists the records. */
    public JsonList(TextBuffer buffer, InputOptions options, LineJudge judge) throws IOException {
        String rowsPath = options.records();
        this.path = rowsPath == null ? null : new RecordsPath(rowsPath, buffer, outer);
        this.description = rowsPath == null ? "JSON array" : "JSON, rows from " + Excerpt.printable(rowsPath);
        this.seeksNames = !Boolean.FALSE.equals(options.header());
        long line = buffer.line();
        this.text = new TextReader(buffer);
        this.parser = JsonRecords.JSON.createParser(text);
        this.records = new JsonRecords(parser, null, line, keySets);
        Row row = read();
        Columns header = row == null ? null : keySets.takeAsHeader(row, options.header(), judge);
        this.first = header == null ? row : null;
        this.columns = header != null ? header : row == null ? Columns.headerless(0) : row.columns();
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public Columns columns() {
        return columns;
    }

    @Override
    public @Nullable Row next() throws IOException {
        Row row = first;
        first = null;
        row = row != null ? row : read();
        List<String> listed = outer.columnNames();
        if (row == null && seeksNames && columns.isHeaderless() && listed != null && listed.size() == columns.size()) {
            throw new OptionNeededException("the names of the columns come after the rows; put them first, save the"
                    + " rows as objects, in pandas with to_json(orient=\"records\"), or say --no-header");
        }
        return row;
    }

    @Override
    public List<OuterValue> outerValues() {
        return outer.values();
    }

    /** Each object around a list of rows may bring its own names. */
    private void takeNames() {
        List<String> listed = outer.columnNames();
        if (seeksNames && listed != null && !listed.equals(names)) {
            names = listed;
            keySets.nameArrays(listed);
        }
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
            takeNames();
        }
        return true;
    }
}
