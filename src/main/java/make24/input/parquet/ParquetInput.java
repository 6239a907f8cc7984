package make24.input.parquet;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import make24.input.shared.Input;
import make24.input.shared.InputLimits;
import make24.input.shared.RowBlock;
import make24.parquet.ParquetColumns;
import make24.table.Columns;
import make24.table.Row;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/**
 * A Parquet file, opened for reading. A row's line is its number, from 1. This only counts rows off: their cells are
 * decoded by the thread that asks for them, as {@link FieldChunk} describes.
 */
public final class ParquetInput implements Input {
    private static final long MOST_BLOCK_CHARACTERS = 1 << 18;
    /** How many rows are cut at once for a caller that takes them one by one. */
    private static final int ROWS_AHEAD = 100;

    private final long rows;
    private final Columns columns;
    private final Iterator<RowGroup> rowGroups;
    private final List<StoredField> fields = new ArrayList<>();
    private final List<FieldChunk> chunks = new ArrayList<>();
    private final Queue<Row> ahead = new ArrayDeque<>();
    private long rowsCut;
    private long rowsLeftInGroup;
    private long rowCharacters;
    private long characters;

    private ParquetInput(FileBytes file) throws IOException {
        Footer footer = Footer.read(file);
        if (footer.shape().columns().size() > InputLimits.COLUMNS) {
            throw InputLimits.tooManyColumns(1);
        }
        List<String> names = new ArrayList<>();
        for (Type type : footer.schema().getFields()) {
            names.add(type.getName());
            fields.add(new StoredField(file, footer, fields.size()));
        }
        columns = Columns.typed(names, new ParquetColumns(footer.schema().getFields()));
        rows = footer.rows();
        rowGroups = footer.rowGroups().iterator();
    }

    /** Reads the footer, and takes over the closing of the file. It is the one at the path, or else a copy. */
    public static Input open(FileChannel file, @Nullable Path path, boolean isCopy) throws IOException {
        try {
            return new ParquetInput(new FileBytes(file, path, isCopy));
        } catch (IOException e) {
            file.close();
            throw e;
        }
    }

    @Override
    public Columns columns() {
        return columns;
    }

    @Override
    public @Nullable Row next() {
        if (ahead.isEmpty()) {
            if (rowsCut == rows) {
                return null;
            }
            cut(ROWS_AHEAD).parseInto(ahead);
        }
        characters += rowCharacters;
        return ahead.remove();
    }

    @Override
    public boolean isAtBlock() {
        return ahead.isEmpty();
    }

    @Override
    public @Nullable RowBlock nextBlock(int mostRows) {
        return rowsCut == rows ? null : cut(mostRows);
    }

    /** The next rows, which are all of one row group. */
    private Block cut(int mostRows) {
        if (rowsLeftInGroup == 0) {
            RowGroup group = rowGroups.next();
            rowsLeftInGroup = group.getNum_rows();
            chunks.clear();
            for (StoredField field : fields) {
                chunks.add(new FieldChunk(field, group, rowsCut + 1));
            }
        }
        rowCharacters = 1;
        for (FieldChunk chunk : chunks) {
            rowCharacters += chunk.cellCharacters();
        }
        long fitting = Math.max(1, MOST_BLOCK_CHARACTERS / rowCharacters);
        int count = (int) Math.min(Math.min(mostRows, fitting), rowsLeftInGroup);
        Object[] slices = new Object[chunks.size()];
        for (int field = 0; field < slices.length; field++) {
            slices[field] = chunks.get(field).slice(rowsCut + 1, count);
        }
        Block block = new Block(columns, slices, rowsCut + 1, count, (int) Math.min(count * rowCharacters, 1 << 30));
        rowsCut += count;
        rowsLeftInGroup -= count;
        return block;
    }

    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    private record Block(Columns columns, Object[] slices, long firstLine, int count, int size) implements RowBlock {
        @Override
        public void parseInto(Collection<Row> rows) {
            for (int row = 0; row < count; row++) {
                rows.add(new Row(firstLine + row, columns, slices, null, 0, null, true));
            }
        }
    }

    @Override
    public String description() {
        return "Parquet";
    }

    @Override
    public double expectedLines() {
        return (double) rows;
    }

    @Override
    public long charactersRead() {
        return characters;
    }

    @Override
    public boolean hasTypes() {
        return true;
    }
}
