package make24.report.parquet;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import make24.input.shared.ScratchFile;
import make24.table.JsonValues;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Rows that wait in a scratch file, as JSON, until the last one has settled the types of their columns. */
final class WaitingRows implements Closeable {
    private final FileChannel scratch;
    private final JsonGenerator json;

    WaitingRows() throws IOException {
        scratch = ScratchFile.open();
        json = JsonValues.generator(ScratchFile.writer(scratch));
    }

    void add(List<?> row) throws IOException {
        JsonValues.write(json, row);
    }

    /** Writes the Parquet file. {@code cells} makes one cell for each column from a row as it was added. */
    void writeTo(OutputStream out, List<Type> columns, Function<List<?>, @Nullable Object[]> cells) throws IOException {
        json.flush();
        ParquetFile file = new ParquetFile(out, columns);
        try (JsonParser rows = JsonTrees.parser(Channels.newInputStream(scratch.position(0)))) {
            while (rows.nextToken() != null) {
                file.write(cells.apply((List<?>) Objects.requireNonNull(JsonTrees.read(rows))));
            }
        }
        file.finish();
    }

    @Override
    public void close() throws IOException {
        scratch.close();
    }
}
