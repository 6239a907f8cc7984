package make24.task;

import java.util.Collections;
import java.util.List;
import make24.layout.PuzzleRow;
import make24.puzzle.Puzzle;
import make24.solver.Status;

/** What a command does with one row. An instance serves one thread. */
public interface Task {
    /** The label of a row that holds no puzzle. */
    String INVALID = "invalid";

    /** The names of a result's label and fields. The note follows them. */
    List<String> fieldNames();

    /** The result for a puzzle; the answer is empty unless answers are being checked. */
    Result run(Puzzle puzzle, String answer);

    /** Whether the puzzle that gave this result has a solution, as a {@link Status} word. */
    String status(Puzzle puzzle, Result result);

    default Result run(PuzzleRow reading) {
        Puzzle puzzle = reading.puzzle();
        if (puzzle == null) {
            return new Result(INVALID, Collections.nCopies(fieldNames().size() - 1, null), reading.fault());
        }
        int answerColumn = reading.shape().answerColumn();
        return run(puzzle, answerColumn < 0 ? "" : reading.row().text(answerColumn));
    }
}
