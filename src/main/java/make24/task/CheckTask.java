package make24.task;

import java.util.Collections;
import java.util.List;
import make24.grading.Grade;
import make24.grading.Grader;
import make24.puzzle.Puzzle;
import make24.solver.Solver;
import make24.solver.Status;

/** Grades a row's answer. */
public final class CheckTask implements Task {
    private final Solver solver;
    private final Grader grader;

    public CheckTask(Solver solver) {
        this.solver = solver;
        this.grader = new Grader(solver);
    }

    @Override
    public List<String> fieldNames() {
        return List.of("verdict", "value");
    }

    @Override
    public Result run(Puzzle puzzle, String answer) {
        Grade grade = grader.grade(puzzle, answer);
        String value = grade.value() == null ? null : grade.value().toString();
        return new Result(grade.verdict().toString(), Collections.singletonList(value), grade.reason());
    }

    @Override
    public String status(Puzzle puzzle, Result result) {
        return (puzzle.size() > Solver.MAX_SIZE
                        ? Status.GAVE_UP
                        : solver.solve(puzzle).status())
                .toString();
    }
}
