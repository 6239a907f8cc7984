package make24.report.parquet;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import make24.input.parquet.FieldChunk;
import make24.input.shared.InputException;
import make24.layout.ColumnRoles;
import make24.layout.number.GivenNumbers;
import make24.parquet.ParquetColumns;
import make24.parquet.ParquetTypes;
import make24.report.Report;
import make24.report.Schema;
import make24.report.TableColumns;
import make24.table.Columns;
import make24.table.Memo;
import make24.task.Entry;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** The report of a Parquet input, whose own columns keep their types. It is written as the records come. */
final class DeclaredReport implements Report {
    private final AddedColumns added;
    private final TableColumns columns;
    private final int ownColumns;
    private final ParquetFile file;

    DeclaredReport(OutputStream out, Schema schema, ParquetColumns declared) throws IOException {
        added = new AddedColumns(schema);
        columns = new TableColumns(schema);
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
        Memo<Columns, TableColumns.Placement> placements = new Memo<>(columns::place);
        Type integers = ParquetTypes.list(AddedColumns.NUMBERS, ParquetTypes::integer);
        Memo<FieldChunk, Boolean> storesNumbers =
                Memo.ofLast(chunk -> ParquetTypes.areStoredAlike(chunk.type(), integers));
        return entries -> {
            List<@Nullable Object[]> records = new ArrayList<>(entries.size());
            long[] lines = new long[entries.size()];
            for (Entry entry : entries) {
                lines[records.size()] = entry.row().line();
                records.add(cells(entry, placements.get(entry.row().columns()), storesNumbers));
            }
            return () -> {
                for (int i = 0; i < records.size(); i++) {
                    file.write(records.get(i), lines[i]);
                }
            };
        };
    }

    private @Nullable Object[] cells(
            Entry entry, TableColumns.Placement placement, Memo<FieldChunk, Boolean> storesNumbers)
            throws InputException {
        if (placement.hasSurplus()) {
            throw new InputException(
                    entry.row().line(),
                    "this row has a list of samples, but the first rows have none, and a Parquet report cannot change"
                            + " its columns; put a row with samples first, or write JSON");
        }
        @Nullable Object[] cells = new Object[ownColumns + added.count()];
        for (int column = 0; column < ownColumns; column++) {
            // What will not be copied is decoded here, where all threads share the work.
            Object held = placement.held(entry.row(), column);
            boolean stays = held instanceof FieldChunk.Slice slice && file.mayCopy(slice.chunk());
            cells[column] = stays ? held : placement.cell(entry.row(), column);
        }
        added.fill(cells, entry, numbers(entry, storesNumbers), entry.result().note());
        return cells;
    }

    /** Most datasets have a column that lists just the numbers, as integers. It can be copied for this field too. */
    private @Nullable Object numbers(Entry entry, Memo<FieldChunk, Boolean> storesNumbers) {
        int column = entry.roles().numbersColumn();
        GivenNumbers read = entry.numbers();
        if (read != null
                && column != ColumnRoles.NONE
                && entry.row().held(column) instanceof FieldChunk.Slice slice
                && file.mayCopy(slice.chunk())
                && storesNumbers.get(slice.chunk())
                && entry.row().cell(column) instanceof List<?> listed
                && listed.size() == read.size()) {
            return slice;
        }
        return AddedColumns.numbers(entry);
    }

    @Override
    public void finish() throws IOException {
        file.finish();
    }
}
