package make24.job;

import java.io.IOException;
import java.nio.file.Path;
import make24.input.Inputs;
import make24.input.shared.Input;
import make24.input.shared.InputOptions;
import make24.layout.BorrowedLayout;
import make24.layout.Layout;
import make24.layout.LayoutException;
import make24.layout.PuzzleHints;
import make24.layout.PuzzleReader;
import make24.layout.PuzzleRow;
import make24.puzzle.Puzzle;
import make24.puzzle.PuzzleSet;
import make24.table.Row;

/** Reads the puzzles of {@code --exclude} files. A row that cannot be read fails the run: it could hide a leak. */
final class Exclusions {
    private Exclusions() {}

    static PuzzleSet read(Settings settings) throws Failure {
        PuzzleSet puzzles = new PuzzleSet();
        InputOptions options = InputOptions.of(settings.input().encoding());
        for (Path file : settings.excluded()) {
            try (Input input = Inputs.open(file, options, new PuzzleHints(settings.layout()))) {
                Layout layout = BorrowedLayout.of(input.columns(), settings.layout());
                PuzzleReader reader = new PuzzleReader(layout);
                for (Row row; (row = input.next()) != null; ) {
                    PuzzleRow reading = reader.read(row);
                    Puzzle puzzle = reading.puzzle();
                    if (puzzle == null) {
                        throw new Failure(Exit.FAILED, "--exclude " + file + ": " + reading.fault());
                    }
                    puzzles.add(puzzle);
                }
            } catch (IOException e) {
                throw Failure.of(e, "--exclude " + file);
            } catch (LayoutException e) {
                throw Failure.usage("--exclude " + file + ": " + e.reason());
            }
        }
        return puzzles;
    }
}
