package make24.dataset;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import make24.input.shared.Input;
import make24.input.shared.InputOptions;
import make24.layout.ColumnRoles;
import make24.layout.Layout;
import make24.layout.LayoutOptions;
import make24.layout.PuzzleReader;
import make24.layout.PuzzleRow;
import make24.layout.path.LayoutException;
import make24.publish.Locations;
import make24.puzzle.Fraction;
import make24.table.Columns;
import make24.table.Json;
import make24.table.OuterValue;
import make24.table.Row;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** One file of a dataset, open, with its first rows read and its puzzles found. */
public final class OpenFile implements Closeable {
    private final String name;
    private final DataFile file;
    private final Input input;
    private final List<Row> firstRows;
    private final List<RowRewrite> rewrites = new ArrayList<>();
    private final Map<String, @Nullable Object> stamp = new LinkedHashMap<>();
    private @Nullable String stampedTarget;
    private LayoutOptions options;
    private final Layout layout;
    private @Nullable AssumedTarget assumedElsewhere;
    private double shareBefore;
    private double share = 1;

    public static OpenFile of(DataFile file, Reading reading) throws FileProblem {
        return of(file.name(), file, reading.open(file), reading);
    }

    /** For rows that come from the program, and not from a file. */
    public static OpenFile of(String name, Input rows, LayoutOptions options) throws FileProblem {
        Reading reading = new Reading(InputStream.nullInputStream(), InputOptions.of(StandardCharsets.UTF_8), options);
        return of(name, DataFile.given(null), rows, reading);
    }

    /** Takes over the closing of the input. */
    static OpenFile of(String name, DataFile file, Input input, Reading reading) throws FileProblem {
        try {
            return new OpenFile(name, file, input, reading);
        } catch (IOException e) {
            IOUtils.closeQuietly(input);
            throw new FileProblem(name, e);
        } catch (LayoutException e) {
            IOUtils.closeQuietly(input);
            throw new FileProblem(name, e);
        }
    }

    private OpenFile(String name, DataFile file, Input input, Reading reading) throws IOException, LayoutException {
        this.name = name;
        this.file = file;
        this.input = input;
        this.options = reading.layout();
        firstRows = FirstRows.of(input, input.isLive());
        // Some writers leave the column of a partition in the rows too.
        Map<String, @Nullable Object> partitions = new LinkedHashMap<>(file.partitions());
        input.columns().keys().forEach(partitions::remove);
        if (input.columns().isHeaderless() || input.columns().size() == 0) {
            stampWith(partitions);
        } else if (!partitions.isEmpty()) {
            rewrites.add(AddedCells.constant(input.columns(), partitions));
        }
        RowRewrite.Factory pairing = reading.pairing();
        if (pairing != null && input.columns().size() > 0) {
            RowRewrite paired = pairing.forFile(columns(), rewrittenFirstRows());
            rewrites.add(paired);
            options = paired.layout(options);
        }
        // An empty file, such as a shard that got no rows, has none of the columns that the options name.
        boolean empty = firstRows.isEmpty() && input.columns().size() == 0;
        layout = reading.finder()
                .find(columns(), rewrittenFirstRows(), empty ? LayoutOptions.of(options.game()) : options);
        requireNoOuterTarget();
    }

    /** A row without a header is read as it stands, so the cells of its folders come afterwards. */
    private void stampWith(Map<String, @Nullable Object> partitions) {
        stamp.putAll(partitions);
        partitions.forEach((column, cell) -> {
            boolean isTarget = options.target() instanceof LayoutOptions.Target.InColumn given
                    ? given.column().equals(column)
                    : options.target() instanceof LayoutOptions.Target.Usual && Layout.namesTarget(column);
            if (isTarget && cell instanceof Json number) {
                stampedTarget = column;
                options = options.withTarget(new LayoutOptions.Target.Fixed(Fraction.parse(number.text())));
            }
        });
    }

    private Columns columns() {
        return rewrites.isEmpty()
                ? input.columns()
                : rewrites.get(rewrites.size() - 1).columns();
    }

    private List<Row> rewrittenFirstRows() {
        List<Row> rows = firstRows;
        for (RowRewrite rewrite : rewrites) {
            Function<Row, List<Row>> rewriter = rewrite.newRewriter();
            rows = rows.stream().flatMap(row -> rewriter.apply(row).stream()).toList();
        }
        return rows;
    }

    /** Makes this one of several files, before any row is worked on. It is so much of the whole, after so much. */
    void joinTable(String fileField, String path, @Nullable AssumedTarget assumed, double shareBefore, double share) {
        stamp.put(fileField, path);
        assumedElsewhere = layout.assumedTarget() == null ? assumed : null;
        this.shareBefore = shareBefore;
        this.share = share;
    }

    /** Its name in messages. */
    public String name() {
        return name;
    }

    public Input input() {
        return input;
    }

    /** The rows that have been taken from the input already. */
    public List<Row> firstRows() {
        return firstRows;
    }

    /** How many times each row is worked on. */
    public int copies() {
        return options.copies();
    }

    /** The own fields of the file's usual record. */
    public ColumnRoles roles() {
        return new Stamp(stamp, stampedTarget).on(layout.roles());
    }

    /** The target that the rows get only because they name none; null if they do. */
    public @Nullable AssumedTarget assumedTarget() {
        Fraction target = layout.assumedTarget();
        return target == null ? null : new AssumedTarget(name, target);
    }

    /** How the file is read, for the summary. */
    public String description() {
        if (input instanceof ListedRows<?>) {
            return input.description() + "; " + options.game();
        }
        String paired =
                rewrites.isEmpty() ? null : rewrites.get(rewrites.size() - 1).description();
        return input.description() + "; " + (paired == null ? layout.describe() : paired);
    }

    /** How much of the dataset is done at this line, from 0 to 1. It is not finite if the length is unknown. */
    public double shareAt(long line) {
        return shareBefore + share * line / input.expectedLines();
    }

    public RecordReader newReader() {
        RecordReader reader = new PuzzleReader(layout)::read;
        for (int i = rewrites.size() - 1; i >= 0; i--) {
            reader = after(rewrites.get(i).newRewriter(), reader);
        }
        return stamp.isEmpty() ? reader : stamping(reader);
    }

    private static RecordReader after(Function<Row, List<Row>> rewriter, RecordReader reader) {
        return (row, records) -> {
            for (Row rewritten : rewriter.apply(row)) {
                reader.read(rewritten, records);
            }
        };
    }

    private RecordReader stamping(RecordReader reader) {
        Stamp fields = new Stamp(stamp, stampedTarget);
        AssumedTarget assumed = assumedElsewhere;
        return (row, records) -> {
            int first = records.size();
            reader.read(row, records);
            for (int i = first; i < records.size(); i++) {
                PuzzleRow record = records.get(i);
                if (assumed != null && record.puzzle() != null) {
                    assumed.requireFits(record.puzzle());
                }
                records.set(i, fields.on(record));
            }
        };
    }

    /** The own fields of the records that the first rows give. */
    List<Row> firstRecords() throws IOException {
        List<PuzzleRow> records = new ArrayList<>();
        RecordReader reader = newReader();
        for (Row row : firstRows) {
            reader.read(row, records);
        }
        return records.stream().map(PuzzleRow::row).toList();
    }

    /** Reads the file to its end. */
    public void forEachRecord(Dataset.RecordConsumer consumer) throws FileProblem {
        try {
            RecordReader reader = newReader();
            List<PuzzleRow> records = new ArrayList<>();
            Iterator<Row> readAhead = firstRows.iterator();
            for (Row row; (row = readAhead.hasNext() ? readAhead.next() : input.next()) != null; records.clear()) {
                reader.read(row, records);
                for (PuzzleRow record : records) {
                    consumer.accept(this, record);
                }
            }
            finish();
        } catch (IOException e) {
            throw new FileProblem(name, e);
        }
    }

    /** Follows the last row. A field that names the target may come after the rows. */
    public void finish() throws IOException {
        try (input) {
            requireNoOuterTarget();
        } catch (LayoutException e) {
            throw new FileProblem(name, e);
        }
    }

    /** A folder, or a title or field that has been read so far, may name a target from outside the rows. */
    private void requireNoOuterTarget() throws LayoutException {
        Path path = file.path();
        List<OuterValue> values = new ArrayList<>(input.outerValues());
        Path folder = path == null ? null : path.toAbsolutePath().normalize().getParent();
        for (; folder != null; folder = folder.getParent()) {
            values.addAll(OuterValue.inFolder(Locations.name(folder)));
        }
        layout.requireNoOuterTarget(values);
    }

    @Override
    public void close() throws IOException {
        input.close();
    }
}
