package make24.spark;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import make24.layout.Layout;
import make24.layout.LayoutOptions;
import make24.layout.PuzzleReader;
import make24.layout.PuzzleRow;
import make24.layout.path.LayoutException;
import make24.table.Columns;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** Reads the puzzles in rows as the local job does, by the layout of the input's first rows. For one thread. */
final class SparkRowReader {
    /**
     * What one row of the output is made from.
     *
     * @param own the input's cells by name, with a list of samples replaced by one member
     */
    record Reading(PuzzleRow puzzle, Map<String, @Nullable Object> own) {}

    private static final int MOST_HEADERS = 64;

    /** Rows with the same columns must share one instance of them. */
    private final Map<InputRow.Header, Columns> columns = new HashMap<>();

    private final Layout layout;
    private final PuzzleReader reader;

    SparkRowReader(LayoutOptions options, List<InputRow> firstRows) throws LayoutException {
        List<Row> rows = firstRows.stream().map(this::toRow).toList();
        layout = Layout.find(rows.get(0).columns(), rows, options);
        reader = new PuzzleReader(layout);
    }

    Layout layout() {
        return layout;
    }

    /** The row's record, or one for each of its samples. In a range of targets, the copy says which. */
    List<Reading> read(InputRow input, int copy) {
        Row row = toRow(input).asCopy(copy);
        List<PuzzleRow> puzzles = new ArrayList<>();
        reader.read(row, puzzles);
        List<Reading> records = new ArrayList<>();
        for (PuzzleRow puzzle : puzzles) {
            Row fields = puzzle.roles().samplesPath().isEmpty() ? row : puzzle.row();
            Map<String, @Nullable Object> own = new LinkedHashMap<>();
            for (int column = 0; column < fields.columns().size(); column++) {
                own.put(fields.columns().keys().get(column), fields.cell(column));
            }
            if (input instanceof InputRow.Text text) {
                text.fromFolders().forEach((name, cell) -> own.putIfAbsent(name, cell.value()));
            }
            records.add(new Reading(puzzle, own));
        }
        return records;
    }

    private Row toRow(InputRow input) {
        if (columns.size() == MOST_HEADERS) {
            columns.clear();
        }
        return input.toRow(columns.computeIfAbsent(input.header(), InputRow.Header::columns));
    }
}
