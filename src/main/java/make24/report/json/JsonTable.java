package make24.report.json;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import make24.report.TableWriter;
import org.jspecify.annotations.Nullable;

/** Any table as JSON Lines, or as a JSON array with one object a line. */
public final class JsonTable implements TableWriter {
    private final OutputStream out;
    private final List<String> names;
    private final boolean array;
    private final JsonBytes json = new JsonBytes();
    private boolean started;

    public JsonTable(OutputStream out, List<String> names, boolean array) {
        this.out = out;
        this.names = names;
        this.array = array;
    }

    @Override
    public void add(List<? extends @Nullable Object> cells) throws IOException {
        if (array) {
            json.write(started ? ',' : '[');
            json.write('\n');
        }
        started = true;
        for (int column = 0; column < names.size(); column++) {
            json.write(column == 0 ? '{' : ',');
            json.value(names.get(column));
            json.write(':');
            json.value(cells.get(column));
        }
        json.write('}');
        if (!array) {
            json.write('\n');
        }
        out.write(json.take());
    }

    @Override
    public void finish() throws IOException {
        if (array) {
            out.write((started ? "\n]\n" : "[]\n").getBytes(StandardCharsets.UTF_8));
        }
    }
}
