package make24.input.parquet;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import make24.input.shared.Input;
import make24.input.shared.InputException;
import make24.input.shared.InputLimits;
import make24.parquet.ParquetColumns;
import make24.parquet.RecordShape;
import make24.table.Columns;
import make24.table.Row;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** A Parquet file, opened for reading. A row's line is its number, from 1. */
public final class ParquetInput implements Input {
    private final FileChannel file;
    private final long rows;
    private final Columns columns;
    private final Iterator<RowGroup> rowGroups;
    private final RowAssembler assembler;
    private long line;
    private long lastLineOfGroup;

    private ParquetInput(FileChannel file) throws IOException {
        this.file = file;
        Footer footer = Footer.read(file);
        RecordShape shape = new RecordShape(footer.schema());
        if (shape.columns().size() > InputLimits.COLUMNS) {
            throw InputLimits.tooManyColumns(1);
        }
        List<String> names = new ArrayList<>();
        for (Type type : footer.schema().getFields()) {
            names.add(type.getName());
        }
        columns = Columns.typed(names, new ParquetColumns(footer.schema().getFields()));
        rows = footer.rows();
        rowGroups = footer.rowGroups().iterator();
        assembler = new RowAssembler(shape, file);
    }

    /** Reads the footer, and takes over the closing of the file. */
    public static Input open(FileChannel file) throws IOException {
        try {
            return new ParquetInput(file);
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
    public @Nullable Row next() throws IOException {
        if (line == rows) {
            return null;
        }
        line++;
        try {
            if (line > lastLineOfGroup) {
                startGroup();
            }
            Row row = new Row(line, columns, assembler.next(line), null);
            if (line == lastLineOfGroup && !assembler.isUsedUp()) {
                throw damaged();
            }
            return row;
        } catch (RuntimeException e) {
            throw damaged();
        }
    }

    private void startGroup() throws InputException {
        RowGroup group = rowGroups.next();
        while (group.getNum_rows() == 0) {
            group = rowGroups.next();
        }
        for (ColumnChunk chunk : group.getColumns()) {
            Decompression.require(chunk.getMeta_data().getCodec());
        }
        lastLineOfGroup += group.getNum_rows();
        assembler.start(group);
    }

    private InputException damaged() {
        return new InputException("this Parquet file is damaged: it cannot be read from about row " + line + " on");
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
        return assembler.charactersRead();
    }

    @Override
    public boolean hasTypes() {
        return true;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
