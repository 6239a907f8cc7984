package make24.task;

import java.util.List;
import java.util.Set;
import make24.grading.Grade;
import make24.grading.Grader;
import make24.grading.StepErrors;
import make24.puzzle.Game;
import make24.puzzle.Puzzle;
import make24.solver.Solver;

/** Grades a row's answer. */
public final class CheckTask implements Task {
    public static final List<Extra> EXTRAS = List.of(Extra.EXTRACTED, Extra.STEP_ERRORS, Extra.DIFFICULTY);

    private final Grader grader;
    private final PuzzleFacts facts;
    private final Set<Extra> extras;
    private final boolean strict;

    public CheckTask(Solver solver, Game game, Set<Extra> extras, boolean strict) {
        this.grader = new Grader(solver, game.cards());
        this.facts = new PuzzleFacts(() -> solver, game.rules());
        this.extras = extras;
        this.strict = strict;
    }

    @Override
    public ResultForm form() {
        return new ResultForm(ResultForm.Kind.CHECK, Extra.after(List.of(Field.VALUE), extras));
    }

    @Override
    public Result run(Puzzle puzzle, String answer) {
        Grade grade = strict ? grader.gradeStrictly(puzzle, answer) : grader.grade(puzzle, answer);
        Result result = new Result(Label.of(grade.verdict()))
                .with(Field.VALUE, grade.value())
                .noting(grade.reason());
        if (extras.contains(Extra.EXTRACTED)) {
            result.with(Field.EXTRACTED, grade.extracted()).with(Field.EXTRACTED_FROM, grade.extractedFrom());
        }
        if (extras.contains(Extra.STEP_ERRORS)) {
            StepErrors errors = grader.stepErrors(puzzle, answer);
            result.with(Field.WRONG_STEP, errors.wrongStep()).with(Field.DEAD_STEP, errors.deadStep());
        }
        if (extras.contains(Extra.DIFFICULTY)) {
            Result rated = facts.rated(puzzle);
            result.with(Field.DIFFICULTY, rated.get(Field.DIFFICULTY))
                    .with(Field.DIFFICULTY_SCORE, rated.get(Field.DIFFICULTY_SCORE));
        }
        return result;
    }
}
