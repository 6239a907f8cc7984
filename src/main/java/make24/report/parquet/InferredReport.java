package make24.report.parquet;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import make24.input.shared.InputException;
import make24.input.shared.InputLimits;
import make24.report.Report;
import make24.report.Schema;
import make24.report.TableColumns;
import make24.table.Row;
import make24.task.Entry;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/**
 * The report of an input without Parquet types. Its last record may still bring a new key or another type, so the
 * records wait in a scratch file, as JSON, until all have been seen.
 */
final class InferredReport implements Report {
    private final OutputStream out;
    private final AddedColumns added;
    private final Map<String, InferredType> ownTypes = new LinkedHashMap<>();
    private final WaitingRows waiting = new WaitingRows();

    private record Pending(long line, Map<String, @Nullable Object> own, List<@Nullable Object> added) {}

    InferredReport(OutputStream out, Schema schema) throws IOException {
        this.out = out;
        added = new AddedColumns(schema);
        for (String key : schema.first().columns().keys()) {
            ownTypes.put(key, new InferredType());
        }
    }

    @Override
    public Encoder newEncoder() {
        return entries -> {
            List<Pending> records = new ArrayList<>(entries.size());
            // The samples of a row share its other cells, which may be large, so each is expanded once.
            IdentityHashMap<Object, @Nullable Object> expanded = new IdentityHashMap<>();
            for (Entry entry : entries) {
                records.add(record(entry, expanded));
            }
            return () -> {
                for (Pending record : records) {
                    add(record);
                }
            };
        };
    }

    private Pending record(Entry entry, IdentityHashMap<Object, @Nullable Object> expanded) throws IOException {
        Row row = entry.row();
        Map<String, @Nullable Object> own = new LinkedHashMap<>();
        for (int column = 0; column < row.width(); column++) {
            own.put(row.columns().keys().get(column), JsonTrees.expand(row.cell(column), expanded));
        }
        Map<String, Object> unread = new LinkedHashMap<>();
        if (added.hasOwnNumbers()) {
            replace(own, AddedColumns.NUMBERS, AddedColumns.numbers(entry), unread);
        }
        if (added.hasOwnTarget()) {
            replace(own, AddedColumns.TARGET, AddedColumns.target(entry), unread);
        }
        @Nullable Object[] cells = new Object[added.count()];
        String note = entry.result().note();
        added.fill(
                cells,
                entry,
                AddedColumns.numbers(entry),
                unread.isEmpty() ? note : TableColumns.noteWith(note, unread));
        return new Pending(row.line(), own, Arrays.asList(cells));
    }

    /** A cell that could not be read has no place in a typed column, and is set aside for the note. */
    private static void replace(
            Map<String, @Nullable Object> own, String key, @Nullable Object value, Map<String, Object> unread) {
        Object given = own.put(key, value);
        if (value == null && given != null && !given.equals("")) {
            unread.put(key, given);
        }
    }

    private void add(Pending record) throws IOException {
        for (Map.Entry<String, @Nullable Object> cell : record.own().entrySet()) {
            ownTypes.computeIfAbsent(cell.getKey(), key -> new InferredType()).observe(cell.getValue());
        }
        if (ownTypes.size() > InputLimits.COLUMNS) {
            throw new InputException(
                    record.line(),
                    "the records have more than 10,000 different keys, the limit of a Parquet report; write JSON");
        }
        List<@Nullable Object> inColumnOrder = new ArrayList<>(ownTypes.size());
        for (String key : ownTypes.keySet()) {
            inColumnOrder.add(record.own().get(key));
        }
        waiting.add(List.of(inColumnOrder, record.added()));
    }

    @Override
    public void finish() throws IOException {
        List<Type> types =
                added.after(ownTypes.keySet().stream().map(this::ownType).toList());
        waiting.writeTo(out, types, parts -> {
            @Nullable Object[] cells = Arrays.copyOf(((List<?>) parts.get(0)).toArray(), types.size());
            Object[] results = ((List<?>) parts.get(1)).toArray();
            System.arraycopy(results, 0, cells, ownTypes.size(), results.length);
            return cells;
        });
    }

    private Type ownType(String key) {
        if (added.hasOwnNumbers() && key.equals(AddedColumns.NUMBERS)) {
            return added.numbersType(key);
        }
        if (added.hasOwnTarget() && key.equals(AddedColumns.TARGET)) {
            return added.targetType(key);
        }
        return Objects.requireNonNull(ownTypes.get(key)).type(key);
    }

    @Override
    public void close() throws IOException {
        waiting.close();
    }
}
