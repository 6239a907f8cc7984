package make24.task;

import java.util.List;
import make24.grading.Grade;
import make24.grading.Grader;
import make24.puzzle.Puzzle;
import make24.solver.Solver;

/** Grades a row's answer. */
public final class CheckTask implements Task {
    private final Solver solver;
    private final Grader grader;

    public CheckTask(Solver solver) {
        this.solver = solver;
        this.grader = new Grader(solver);
    }

    @Override
    public ResultForm form() {
        return new ResultForm(ResultForm.Kind.CHECK, List.of(Field.VALUE));
    }

    @Override
    public Result run(Puzzle puzzle, String answer) {
        Grade grade = grader.grade(puzzle, answer);
        return new Result(Label.of(grade.verdict()))
                .with(Field.VALUE, grade.value())
                .noting(grade.reason());
    }

    @Override
    public Label status(Puzzle puzzle, Result result) {
        return puzzle.size() > Solver.MAX_SIZE
                ? Label.GAVE_UP
                : Label.of(solver.solve(puzzle).status());
    }
}
