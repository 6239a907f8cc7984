package make24.task;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import make24.puzzle.Expression;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.Difficulty;
import make24.solver.Outcome;
import make24.solver.Solutions;
import make24.solver.Solver;
import make24.solver.Status;
import org.jspecify.annotations.Nullable;

/** Solves a row's puzzle. */
public final class SolveTask implements Task {
    public static final List<Extra> EXTRAS = List.of(Extra.STEPS, Extra.SOLUTIONS, Extra.DIFFICULTY);

    private static final int CACHED_RESULTS = 16_000;
    private static final int CACHED_SOLUTION_LISTS = 2_000;

    private final Solver solver;
    private final boolean nearestMiss;
    private final boolean steps;
    private final boolean solutions;
    private final boolean difficulty;
    private final ResultForm form;
    private final ResultCache cache;
    private @Nullable Result unsolvable;

    public SolveTask(Solver solver, Rules rules, Set<Extra> extras) {
        this.solver = solver;
        this.nearestMiss = rules.countsNearestMiss();
        this.steps = extras.contains(Extra.STEPS);
        this.solutions = extras.contains(Extra.SOLUTIONS);
        this.difficulty = extras.contains(Extra.DIFFICULTY);
        this.form = new ResultForm(
                ResultForm.Kind.SOLVE,
                Extra.after(
                        nearestMiss ? List.of(Field.SOLUTION, Field.CLOSEST, Field.DISTANCE) : List.of(Field.SOLUTION),
                        extras));
        this.cache = new ResultCache(this::solve, solutions ? CACHED_SOLUTION_LISTS : CACHED_RESULTS);
    }

    @Override
    public ResultForm form() {
        return form;
    }

    @Override
    public Result run(Puzzle puzzle, String answer) {
        return cache.get(puzzle);
    }

    private Result solve(Puzzle puzzle) {
        Outcome outcome = steps || solutions || difficulty ? solver.solveEasiest(puzzle) : solver.solve(puzzle);
        if (outcome.status() != Status.NO_SOLUTION || nearestMiss || puzzle.size() > Solver.MAX_KEY_SIZE) {
            return describe(puzzle, outcome);
        }
        // Most rows of some files end this way, and all alike.
        if (unsolvable == null) {
            unsolvable = describe(puzzle, outcome).recurringAs(0);
        }
        return unsolvable;
    }

    private Result describe(Puzzle puzzle, Outcome outcome) {
        Expression solution = outcome.solution();
        Result result = new Result(Label.of(outcome.status())).with(Field.SOLUTION, solution);
        if (outcome.closest() != null) {
            result.with(Field.CLOSEST, outcome.closest()).with(Field.DISTANCE, outcome.distance());
        }
        if (steps && solution != null) {
            // A lone number is its own working, so that the steps grade as correct.
            result.with(Field.STEPS, solution.operands().isEmpty() ? List.of(solution.toString()) : solution.steps());
        }
        if (outcome.status() == Status.GAVE_UP) {
            return Result.gaveUp();
        }
        if (outcome.bounds() != null) {
            return result.noting(outcome.bounds().toString());
        }
        if ((solutions || difficulty) && puzzle.size() > Solver.MAX_KEY_SIZE) {
            return result.noting("solutions and difficulty are given for up to " + Solver.MAX_KEY_SIZE + " numbers");
        }
        if (solutions) {
            addSolutions(solution == null ? new Solutions(0, List.of()) : solver.solutions(puzzle), result);
        }
        Difficulty rating = difficulty && solution != null ? solver.difficulty(puzzle) : null;
        if (rating != null) {
            result.with(Field.DIFFICULTY, rating.level()).with(Field.DIFFICULTY_SCORE, rating.score());
        }
        return result;
    }

    private static void addSolutions(Solutions all, Result result) {
        // As text: the trees would take ten times the memory until the row is written.
        List<String> listed = new ArrayList<>(all.easiestFirst().size());
        for (Expression solution : all.easiestFirst()) {
            listed.add(solution.toString());
        }
        result.with(Field.SOLUTION_COUNT, all.count()).with(Field.SOLUTIONS, listed.isEmpty() ? null : listed);
        if (listed.size() < all.count()) {
            result.noting("the list of solutions is cut to the easiest " + listed.size() + " of " + all.count());
        }
    }
}
