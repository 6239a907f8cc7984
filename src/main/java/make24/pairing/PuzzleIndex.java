package make24.pairing;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import make24.dataset.Dataset;
import make24.dataset.OpenFile;
import make24.input.shared.InputException;
import make24.input.shared.OptionNeededException;
import make24.layout.PuzzleRow;
import make24.layout.path.ColumnValues;
import make24.puzzle.Game;
import make24.table.Cells;
import make24.table.Excerpt;
import make24.table.Row;
import org.jspecify.annotations.Nullable;

/** The puzzles of a file by their keys. */
final class PuzzleIndex {
    private static final Pattern ZERO_DECIMALS = Pattern.compile("(-?[0-9]+)\\.0+");
    private static final int LONGEST_FAULT = 5_000;

    private final TextMap puzzles = new TextMap();
    private final String column;
    private final Game game;
    private long rows;

    private PuzzleIndex(String column, Game game) {
        this.column = column;
        this.game = game;
    }

    /** The key is in a column. Failing that, {@code index} counts the rows from 0, and {@code row} from 1. */
    static PuzzleIndex of(Dataset puzzles, String column, Game game) throws IOException {
        List<Row> firstRecords = puzzles.shape().firstRecords();
        if (firstRecords.isEmpty()) {
            throw new OptionNeededException("it has no rows");
        }
        String found = ColumnValues.keyIn(firstRecords, column);
        int firstNumber = List.of("index", "row").indexOf(column.toLowerCase(Locale.ROOT));
        if (found == null && firstNumber < 0) {
            throw new OptionNeededException(ColumnValues.problem(
                            firstRecords.get(0),
                            "--on " + Excerpt.of(column)
                                    + " is not a column of this file; name its column as in --on id=key, or count its rows with"
                                    + " --on id=index (from 0) or --on id=row (from 1)")
                    .reason());
        }
        PuzzleIndex index = new PuzzleIndex(column, game);
        ColumnValues keys = found == null ? null : new ColumnValues(found);
        puzzles.forEachRecord((file, record) -> {
            long number = firstNumber + index.rows++;
            index.add(keys == null ? Long.toString(number) : key(keys.in(record.row())), file, record);
        });
        return index;
    }

    /** Keys match by their text. pandas writes 7 as 7.0 in a column that has an empty cell. */
    static String key(@Nullable Object cell) {
        String text = Cells.text(cell).strip();
        return text.indexOf('.') > 0 && ZERO_DECIMALS.matcher(text).matches()
                ? text.substring(0, text.indexOf('.'))
                : text;
    }

    private void add(String key, OpenFile file, PuzzleRow record) throws IOException {
        StoredPuzzle puzzle = StoredPuzzle.of(file, record);
        String fault = puzzle.fault()
                .substring(0, Math.min(LONGEST_FAULT, puzzle.fault().length()));
        String earlier =
                key.isEmpty() ? null : puzzles.putIfAbsent(key, puzzle.numbers() + "," + puzzle.target() + "," + fault);
        if (earlier != null && !decoded(earlier).isSameAs(puzzle, game)) {
            throw new InputException(
                    record.row().line(),
                    Excerpt.printable(column) + " " + Excerpt.of(key)
                            + " is also the key of another puzzle on an earlier row");
        }
    }

    /** Never fails: a key without a puzzle gives one with a fault. */
    StoredPuzzle get(String key) {
        String stored = puzzles.get(key);
        return stored != null
                ? decoded(stored)
                : new StoredPuzzle(
                        "",
                        "",
                        key.isEmpty()
                                ? "the cell is empty, so the row has no puzzle"
                                : "no row of the --puzzles file has " + Excerpt.printable(column) + " "
                                        + Excerpt.of(key));
    }

    private static StoredPuzzle decoded(String stored) {
        int first = stored.indexOf(',');
        int second = stored.indexOf(',', first + 1);
        return new StoredPuzzle(
                stored.substring(0, first), stored.substring(first + 1, second), stored.substring(second + 1));
    }
}
