package make24.task;

import make24.layout.PuzzleRow;
import make24.puzzle.Puzzle;

/** What a command does with one row. An instance serves one thread. */
public interface Task {
    ResultForm form();

    /** The result for a puzzle; the answer is empty unless answers are being checked. */
    Result run(Puzzle puzzle, String answer);

    default Result run(PuzzleRow row) {
        Puzzle puzzle = row.puzzle();
        return puzzle == null ? Result.invalid(row.fault()) : run(puzzle, row.answer());
    }
}
