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
import make24.table.Json;
import org.jspecify.annotations.Nullable;

/** Solves a row's puzzle. */
public final class SolveTask implements Task {
    private static final int CACHED_RESULTS = 16_000;
    private static final int CACHED_SOLUTION_LISTS = 2_000;

    private final Solver solver;
    private final boolean nearestMiss;
    private final boolean steps;
    private final boolean solutions;
    private final boolean difficulty;
    private final List<String> fieldNames = new ArrayList<>(List.of("status", "solution"));
    private final ResultCache cache;
    private @Nullable Result unsolvable;

    public SolveTask(Solver solver, Rules rules, Set<Extra> extras) {
        this.solver = solver;
        this.nearestMiss = rules == Rules.TV_COUNTDOWN;
        this.steps = extras.contains(Extra.STEPS);
        this.solutions = extras.contains(Extra.SOLUTIONS);
        this.difficulty = extras.contains(Extra.DIFFICULTY);
        this.cache = new ResultCache(this::solve, solutions ? CACHED_SOLUTION_LISTS : CACHED_RESULTS);
        if (nearestMiss) {
            fieldNames.addAll(List.of("closest", "distance"));
        }
        if (steps) {
            fieldNames.add("steps");
        }
        if (solutions) {
            fieldNames.addAll(List.of("solution_count", "solutions"));
        }
        if (difficulty) {
            fieldNames.addAll(List.of("difficulty", "difficulty_score"));
        }
    }

    @Override
    public List<String> fieldNames() {
        return fieldNames;
    }

    @Override
    public Result run(Puzzle puzzle, String answer) {
        return cache.get(puzzle);
    }

    @Override
    public String status(Puzzle puzzle, Result result) {
        return result.label();
    }

    private Result solve(Puzzle puzzle) {
        Outcome outcome = solver.solve(puzzle);
        if (outcome.status() != Status.NO_SOLUTION || nearestMiss || puzzle.size() > Solver.MAX_KEY_SIZE) {
            return describe(puzzle, outcome);
        }
        // Most rows of some files end this way, and all alike.
        if (unsolvable == null) {
            unsolvable = describe(puzzle, outcome);
        }
        return unsolvable;
    }

    private Result describe(Puzzle puzzle, Outcome outcome) {
        Expression solution = outcome.solution();
        Expression closest = outcome.closest();
        List<@Nullable Object> fields = new ArrayList<>(fieldNames.size() - 1);
        fields.add(solution == null ? null : solution.toString());
        if (nearestMiss) {
            fields.add(closest == null ? null : closest.toString());
            fields.add(closest == null ? null : new Json(Integer.toString(outcome.distance())));
        }
        if (steps) {
            fields.add(solution == null ? null : solution.steps());
        }
        String note = null;
        if (outcome.status() == Status.GAVE_UP) {
            note = "the search used up its effort; raise --effort";
        } else if ((solutions || difficulty) && puzzle.size() > Solver.MAX_KEY_SIZE) {
            note = "solutions and difficulty are given for up to " + Solver.MAX_KEY_SIZE + " numbers";
        } else if (solutions || difficulty) {
            note = addKey(puzzle, solution != null, fields);
        }
        while (fields.size() < fieldNames.size() - 1) {
            fields.add(null);
        }
        return new Result(outcome.status().toString(), fields, note);
    }

    /** Adds the answer key's fields, and returns the note that they need, if any. */
    private @Nullable String addKey(Puzzle puzzle, boolean solved, List<@Nullable Object> fields) {
        String note = null;
        if (solutions) {
            Solutions all = solved ? solver.solutions(puzzle) : new Solutions(0, List.of());
            List<String> listed = new ArrayList<>(all.easiestFirst().size());
            for (Expression expression : all.easiestFirst()) {
                listed.add(expression.toString());
            }
            fields.add(new Json(Integer.toString(all.count())));
            fields.add(solved ? listed : null);
            if (listed.size() < all.count()) {
                note = "the list of solutions is cut to the easiest " + listed.size() + " of " + all.count();
            }
        }
        Difficulty rating = difficulty && solved ? solver.difficulty(puzzle) : null;
        if (rating != null) {
            fields.add(rating.level().toString());
            fields.add(new Json(Double.toString(rating.score())));
        }
        return note;
    }
}
