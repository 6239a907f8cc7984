package make24.input.csv;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import make24.input.shared.InputOptions;
import make24.input.shared.LineJudge;
import make24.input.shared.RowBlock;
import make24.input.shared.TableRows;
import make24.input.text.TextBuffer;
import make24.input.text.TextRows;
import make24.table.Columns;
import make24.table.OuterValue;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** The rows of delimited text. Past the first few, reading only cuts blocks, and other threads split them into cells. */
public final class CsvRows implements TextRows {
    private static final int BYTES_PARSED_AHEAD = 4 << 10;

    private final TextBuffer text;
    private final Dialect dialect;
    private final DelimitedRecords records;
    private final TableRows table;

    /** Reads as far as the first row. The usual delimiter is for a file of one column. */
    public CsvRows(TextBuffer text, char usualDelimiter, InputOptions options, LineJudge judge) throws IOException {
        this.text = text;
        dialect = new DialectFinder(text, usualDelimiter, options, judge).find();
        records = new DelimitedRecords(text, dialect, judge, BYTES_PARSED_AHEAD);
        table = new TableRows(records, options.header(), judge);
    }

    public boolean hasSemicolons() {
        return dialect.delimiter() == ';';
    }

    @Override
    public String description() {
        return table.describe(dialect.kind()) + records.remark();
    }

    @Override
    public List<OuterValue> outerValues() {
        return table.outerValues();
    }

    @Override
    public Columns columns() {
        return table.columns();
    }

    @Override
    public @Nullable Row next() throws IOException {
        return table.next();
    }

    @Override
    public boolean isAtBlock() {
        return !table.hasReadAhead() && records.isAtBlock();
    }

    @Override
    public @Nullable RowBlock nextBlock(int mostBytes) throws IOException {
        if (text.at(0) == TextBuffer.END) {
            return null;
        }
        CsvBlock block = records.cut(mostBytes);
        return new RowBlock() {
            @Override
            public int size() {
                return block.bytes().length;
            }

            @Override
            public void parseInto(Collection<Row> rows) throws IOException {
                block.parse(new CellParser(dialect.delimiter(), true), (line, cells) -> {
                    Row row = table.row(line, cells);
                    if (row != null) {
                        rows.add(row);
                    }
                });
            }
        };
    }
}
