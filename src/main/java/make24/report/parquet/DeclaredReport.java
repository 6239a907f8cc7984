package make24.report.parquet;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import make24.input.shared.InputException;
import make24.layout.ColumnRoles;
import make24.parquet.ParquetColumns;
import make24.report.Report;
import make24.report.Schema;
import make24.task.Entry;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** The report of a Parquet input, whose own columns keep their types. It is written as the records come. */
final class DeclaredReport implements Report {
    private final AddedColumns added;
    private final int ownColumns;
    private final ParquetFile file;

    DeclaredReport(OutputStream out, Schema schema, ParquetColumns declared) throws IOException {
        added = new AddedColumns(schema);
        ownColumns = schema.first().columns().size();
        file = new ParquetFile(out, added.after(ownTypes(schema.first(), declared.types())));
    }

    private static List<Type> ownTypes(ColumnRoles roles, List<Type> declared) {
        List<String> samples = roles.samplesPath();
        List<Type> types = new ArrayList<>();
        for (String key : roles.columns().keys()) {
            // The one column that the input does not have counts the samples.
            Type type = types.size() < declared.size() ? declared.get(types.size()) : ParquetTypes.integer(key);
            if (!samples.isEmpty() && samples.get(0).equals(key)) {
                type = ParquetTypes.withOneSample(type, samples.subList(1, samples.size()));
            }
            types.add(type.getName().equals(key) ? type : ParquetTypes.copy(type, key, type.getRepetition()));
        }
        return types;
    }

    @Override
    public Encoder newEncoder() {
        return entries -> {
            List<@Nullable Object[]> records = new ArrayList<>(entries.size());
            for (Entry entry : entries) {
                records.add(cells(entry));
            }
            return () -> {
                for (@Nullable Object[] cells : records) {
                    file.write(cells);
                }
            };
        };
    }

    private @Nullable Object[] cells(Entry entry) throws InputException {
        if (entry.row().cell(ownColumns) != null) {
            throw new InputException(
                    entry.row().line(),
                    "this row has a list of samples, but the first rows have none, and a Parquet report cannot change"
                            + " its columns; put a row with samples first, or write JSON");
        }
        List<@Nullable Object> cells = new ArrayList<>();
        for (int column = 0; column < ownColumns; column++) {
            cells.add(entry.row().cell(column));
        }
        added.addTo(cells, entry, entry.result().note());
        return cells.toArray();
    }

    @Override
    public void finish() throws IOException {
        file.finish();
    }
}
