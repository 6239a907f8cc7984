package make24.pairing;

import java.util.List;
import java.util.stream.Stream;
import make24.dataset.AddedCells;
import make24.dataset.OpenFile;
import make24.layout.LayoutOptions;
import make24.layout.PuzzleRow;
import make24.puzzle.Game;
import make24.table.Json;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle of the other file, as the two cells that its answers' rows gain.
 *
 * @param fault why that file's row holds no puzzle; empty if it does
 */
record StoredPuzzle(String numbers, String target, String fault) {
    static StoredPuzzle of(OpenFile file, PuzzleRow record) {
        return record.puzzle() == null
                ? new StoredPuzzle("", "", "its puzzle is invalid: " + file.name() + ", " + record.fault())
                : new StoredPuzzle(String.valueOf(record.numbers()), String.valueOf(record.target()), "");
    }

    static List<AddedCells.Column> columns(Game game) {
        return List.of(new AddedCells.Column("numbers", false), new AddedCells.Column("target", !game.fractions()));
    }

    /** The options that read such cells, which stand at this place among the added ones. */
    static LayoutOptions layout(LayoutOptions given, AddedCells added, int place, @Nullable String answer) {
        return new LayoutOptions(
                given.game(),
                List.of(added.key(place)),
                List.of(),
                new LayoutOptions.Target.InColumn(added.key(place + 1)),
                answer);
    }

    Object targetCell(Game game) {
        return game.fractions() ? target : new Json(target);
    }

    boolean isSameAs(StoredPuzzle other, Game game) {
        return target.equals(other.target) && hand(game).equals(other.hand(game));
    }

    private List<String> hand(Game game) {
        Stream<String> given = Stream.of(numbers.split(" "));
        return (game.classroom().inOrder() ? given : given.sorted()).toList();
    }
}
