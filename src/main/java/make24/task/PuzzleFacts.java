package make24.task;

import java.util.Set;
import java.util.function.Supplier;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.Difficulty;
import make24.solver.Solver;
import org.jspecify.annotations.Nullable;

/** What is true of a puzzle whatever the task, worked out only if asked for. For one thread. */
public final class PuzzleFacts {
    private final Supplier<Solver> solvers;
    private final Rules rules;
    private @Nullable SolveTask solving;
    private @Nullable SolveTask rating;

    public PuzzleFacts(Supplier<Solver> solvers, Rules rules) {
        this.solvers = solvers;
        this.rules = rules;
    }

    /** Whether it has a solution. */
    public Label status(Puzzle puzzle) {
        if (puzzle.size() > Solver.maxSize(rules)) {
            return Label.GAVE_UP;
        }
        solving = solving != null ? solving : new SolveTask(solvers.get(), rules, Set.of());
        return solving.run(puzzle, "").label();
    }

    /** Null if it has no solution, or too many numbers to be rated. */
    public Difficulty.@Nullable Level level(Puzzle puzzle) {
        return rated(puzzle).get(Field.DIFFICULTY);
    }

    /** A result that has the fields of {@link Extra#DIFFICULTY}, where the puzzle has a rating. */
    Result rated(Puzzle puzzle) {
        if (puzzle.size() > Solver.MAX_KEY_SIZE) {
            return Result.gaveUp();
        }
        rating = rating != null ? rating : new SolveTask(solvers.get(), rules, Set.of(Extra.DIFFICULTY));
        return rating.run(puzzle, "");
    }
}
