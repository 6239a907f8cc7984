package make24.report.json;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import make24.layout.ColumnRoles;
import make24.report.EncodedResults;
import make24.report.Report;
import make24.report.Schema;
import make24.table.Memo;
import make24.task.Entry;

/** JSON Lines, or a JSON array with one record a line. */
public final class JsonReport implements Report {
    private final OutputStream out;
    private final Schema schema;
    private final boolean array;
    private boolean started;

    public JsonReport(OutputStream out, Schema schema, boolean array) {
        this.out = out;
        this.schema = schema;
        this.array = array;
    }

    @Override
    public Encoder newEncoder() {
        JsonBytes json = new JsonBytes();
        EncodedResults encodings = new EncodedResults();
        Memo<ColumnRoles, RecordWriter> writers = new Memo<>(roles -> new RecordWriter(roles, schema, json, encodings));
        return entries -> {
            for (Entry entry : entries) {
                if (array) {
                    json.write(',');
                    json.write('\n');
                }
                writers.get(entry.roles()).write(entry);
                if (!array) {
                    json.write('\n');
                }
            }
            byte[] bytes = json.take();
            return () -> append(bytes);
        };
    }

    private void append(byte[] part) throws IOException {
        if (array && !started && part.length > 0) {
            // No encoder knows whether its part is the first, so each starts with a comma.
            part[0] = '[';
            started = true;
        }
        out.write(part);
    }

    @Override
    public void finish() throws IOException {
        if (array) {
            out.write((started ? "\n]\n" : "[]\n").getBytes(StandardCharsets.UTF_8));
        }
    }
}
