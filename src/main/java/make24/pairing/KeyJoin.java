package make24.pairing;

import java.util.List;
import java.util.function.Function;
import make24.dataset.AddedCells;
import make24.dataset.RowRewrite;
import make24.layout.LayoutOptions;
import make24.layout.path.ColumnValues;
import make24.layout.path.LayoutException;
import make24.puzzle.Game;
import make24.table.Columns;
import make24.table.Excerpt;
import make24.table.Row;

/** Adds to each row the numbers and the target of the puzzle that has its key. */
final class KeyJoin implements RowRewrite {
    private final String keyField;
    private final PuzzleIndex index;
    private final String source;
    private final Game game;
    private final AddedCells added;

    /** The source says where the puzzles are from, for the summary. */
    KeyJoin(Columns columns, List<Row> firstRows, String column, PuzzleIndex index, String source, Game game)
            throws LayoutException {
        String found = ColumnValues.keyIn(firstRows, column);
        if (found == null && !firstRows.isEmpty()) {
            throw ColumnValues.problem(firstRows.get(0), "--on " + Excerpt.of(column) + " is not a column");
        }
        this.keyField = found != null ? found : column;
        this.index = index;
        this.source = source;
        this.game = game;
        this.added = new AddedCells(columns, StoredPuzzle.columns(game));
    }

    @Override
    public Columns columns() {
        return added.columns();
    }

    @Override
    public LayoutOptions layout(LayoutOptions given) {
        return StoredPuzzle.layout(given, added, 0, given.answer());
    }

    @Override
    public String description() {
        return "joined by column " + Excerpt.of(keyField) + " to the puzzles of " + source;
    }

    @Override
    public Function<Row, List<Row>> newRewriter() {
        ColumnValues keys = new ColumnValues(keyField);
        return row -> {
            StoredPuzzle puzzle = index.get(PuzzleIndex.key(keys.in(row)));
            return List.of(
                    puzzle.fault().isEmpty()
                            ? added.to(row, puzzle.numbers(), puzzle.targetCell(game))
                            : added.to(row).refused("column " + Excerpt.printable(keyField) + ": " + puzzle.fault()));
        };
    }
}
