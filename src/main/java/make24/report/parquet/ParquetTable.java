package make24.report.parquet;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import make24.report.TableWriter;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** Any table as Parquet. Each column gets the narrowest type that holds all its cells. */
public final class ParquetTable implements TableWriter {
    private final OutputStream out;
    private final List<String> names;
    private final List<InferredType> types = new ArrayList<>();
    private final WaitingRows waiting = new WaitingRows();

    private ParquetTable(OutputStream out, List<String> names) throws IOException {
        this.out = out;
        this.names = names;
        while (types.size() < names.size()) {
            types.add(new InferredType());
        }
    }

    public static TableWriter open(OutputStream out, List<String> names) throws IOException {
        return new ParquetTable(out, names);
    }

    @Override
    public void add(List<? extends @Nullable Object> cells) throws IOException {
        List<?> row = (List<?>) Objects.requireNonNull(JsonTrees.expand(cells, new IdentityHashMap<>()));
        for (int column = 0; column < names.size(); column++) {
            types.get(column).observe(row.get(column));
        }
        waiting.add(row);
    }

    @Override
    public void finish() throws IOException {
        List<Type> columns = new ArrayList<>();
        for (int column = 0; column < names.size(); column++) {
            columns.add(types.get(column).type(names.get(column)));
        }
        waiting.writeTo(out, columns, List::toArray);
    }

    @Override
    public void close() throws IOException {
        waiting.close();
    }
}
