package make24.score;

import java.util.ArrayList;
import java.util.List;
import make24.layout.PuzzleRow;
import make24.layout.path.ColumnValues;
import make24.layout.path.LayoutException;
import make24.puzzle.Fraction;
import make24.puzzle.Game;
import make24.puzzle.Puzzle;
import make24.solver.Difficulty;
import make24.spelling.Limits;
import make24.table.Excerpt;
import make24.table.Json;
import make24.table.Row;
import make24.task.Field;
import make24.task.PuzzleFacts;
import make24.task.Result;
import org.jspecify.annotations.Nullable;

/** Makes the marks of records. For one thread. */
public final class Marker {
    /** Something that records are grouped by. */
    public sealed interface Name {}

    private record Column(String key) implements Name {}

    private enum OfPuzzle implements Name {
        SIZE,
        DIFFICULTY,
        TARGET
    }

    /** Where a record's value for one name comes from. */
    private interface Lookup {
        @Nullable
        Object in(PuzzleRow record, Result result);
    }

    private final List<Lookup> lookups = new ArrayList<>();

    private final boolean makesCells;

    public Marker(List<Name> names, PuzzleFacts facts, boolean makesCells) {
        this.makesCells = makesCells;
        for (Name name : names) {
            lookups.add(
                    name instanceof Column column
                            ? ofColumn(new ColumnValues(column.key()))
                            : ofPuzzle((OfPuzzle) name, facts));
        }
    }

    /** A column of one of the first records or, failing that, something about the puzzle. */
    public static Name name(String given, List<Row> firstRecords, Game game) throws LayoutException {
        String key = ColumnValues.keyIn(firstRecords, given);
        if (key != null) {
            return new Column(key);
        }
        for (OfPuzzle fact : OfPuzzle.values()) {
            if (fact.name().equalsIgnoreCase(given)) {
                if (fact == OfPuzzle.DIFFICULTY && game.classroom().isPlayed()) {
                    throw new LayoutException("--by: " + Limits.NO_KEY_IN_CLASSROOM);
                }
                return fact;
            }
        }
        throw ColumnValues.problem(
                firstRecords.get(0), "--by " + Excerpt.of(given) + " is not a column, nor size, difficulty or target");
    }

    private static Lookup ofColumn(ColumnValues values) {
        return (record, result) -> values.in(record.row());
    }

    private static Lookup ofPuzzle(OfPuzzle fact, PuzzleFacts facts) {
        return switch (fact) {
            case SIZE ->
                (record, result) ->
                        record.puzzle() == null ? null : record.puzzle().size();
            case DIFFICULTY -> (record, result) -> level(record.puzzle(), result, facts);
            case TARGET -> (record, result) -> cell(record.target());
        };
    }

    private static Difficulty.@Nullable Level level(@Nullable Puzzle puzzle, Result result, PuzzleFacts facts) {
        return puzzle == null || result.get(Field.DIFFICULTY) != null
                ? result.get(Field.DIFFICULTY)
                : facts.level(puzzle);
    }

    private static @Nullable Object cell(@Nullable Fraction number) {
        return number != null && number.isWhole() ? new Json(number.toString()) : number;
    }

    /** The row's number need only differ from those of the other rows in its batch. The record's place in its row counts from 0. */
    public Scored mark(PuzzleRow record, Result result, int row, int place) {
        List<@Nullable Object> values = new ArrayList<>(lookups.size());
        for (Lookup lookup : lookups) {
            values.add(lookup.in(record, result));
        }
        return new Scored(
                new GroupKey(values),
                result.label(),
                record.puzzle(),
                record.isFromList() ? row : Scored.NO_LIST,
                !record.lacksSamples(),
                makesCells ? new Grid.Cell(place + 1, record, result) : null);
    }
}
