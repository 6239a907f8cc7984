package make24.grading;

import make24.grading.AnswerFinder.Answer;
import make24.grading.text.Marks;
import make24.puzzle.Cards;
import make24.puzzle.Puzzle;
import make24.solver.Outcome;
import make24.solver.Solver;
import org.jspecify.annotations.Nullable;

/**
 * Grades responses exactly, in time linear in their length.
 *
 * <pre>{@code
 * Grade grade = new Grader(new Solver()).grade(Puzzle.of(Rules.STANDARD, 24, 3, 3, 8, 8), "Answer: 8/(3-8/3)");
 * }</pre>
 *
 * <p>A grader reuses its working memory, so keep it for many responses and give each thread its own.
 */
public final class Grader {

    private static final Grade NO_ANSWER = new Grade(Verdict.NO_ANSWER, null, "the answer is empty");

    private final Solver solver;

    private final AnswerFinder finder;

    /** A grader that has this solver decide claims that there is no solution. */
    public Grader(Solver solver) {
        this(solver, Cards.RANKS);
    }

    /** A grader that also gives card letters these values. */
    public Grader(Solver solver, Cards cards) {
        this.solver = solver;
        this.finder = new AnswerFinder(cards);
    }

    /** Finds the final answer in a response and judges it under the puzzle's rules. */
    public Grade grade(Puzzle puzzle, String response) {
        Answer answer = finder.find(puzzle, response);
        Grade grade = gradeFound(puzzle, answer);
        String own = answer != null && isOwn(answer, grade, response) ? null : finder.beforeRunOn(puzzle, response);
        return own == null ? grade : gradeFound(puzzle, finder.find(puzzle, own));
    }

    /** Grades for a reward: only the last closed tag or box counts, and it must hold nothing but an answer. */
    public Grade gradeStrictly(Puzzle puzzle, String response) {
        Answer answer = finder.findStrictly(puzzle, response);
        return answer == null
                ? new Grade(Verdict.NO_ANSWER, null, "the response has no closed tag or box")
                : gradeFound(puzzle, answer);
    }

    /** Whether an answer is surely to this puzzle: it has the puzzle's numbers, or stands in the only tag. */
    private static boolean isOwn(Answer answer, Grade grade, String response) {
        boolean numbersFit = grade.verdict() == Verdict.CORRECT || grade.verdict() == Verdict.WRONG_VALUE;
        return (numbersFit && !(answer.statement() instanceof Claim))
                || (answer.origin() == Origin.TAG && answer.flaw() == null && Marks.hasOneTag(response));
    }

    private Grade gradeFound(Puzzle puzzle, @Nullable Answer answer) {
        return answer == null ? NO_ANSWER : judge(puzzle, answer).about(answer.text(), answer.origin());
    }

    /** Finds where the last run of steps in a response goes astray, whatever its final answer is. */
    public StepErrors stepErrors(Puzzle puzzle, String response) {
        StepRun run = finder.lastRun(puzzle, response);
        String own = run == null || run.numbersFit() ? null : finder.beforeRunOn(puzzle, response);
        if (own != null) {
            run = finder.lastRun(puzzle, own);
        }
        return run == null
                ? new StepErrors(null, null)
                : new StepErrors(run.wrongStep(), new Prospects(solver, puzzle).deadStep(run.validStates()));
    }

    private Grade judge(Puzzle puzzle, Answer answer) {
        Statement statement = answer.statement();
        if (statement == null) {
            return Grade.unreadable(Grade.notArithmetic(answer.text()));
        }
        if (statement instanceof Claim) {
            return answer.flaw() != null ? Grade.unreadable(answer.flaw()) : gradeClaim(puzzle);
        }
        Grade grade = statement instanceof StepRun run ? run.grade() : ((Equation) statement).grade();
        return answer.flaw() != null && grade.verdict() == Verdict.CORRECT ? Grade.unreadable(answer.flaw()) : grade;
    }

    private Grade gradeClaim(Puzzle puzzle) {
        int maxSize = Solver.maxSize(puzzle.rules());
        if (puzzle.size() > maxSize) {
            return new Grade(Verdict.GAVE_UP, null, "a claim is only checked for up to " + maxSize + " numbers");
        }
        Outcome outcome = solver.solve(puzzle);
        return switch (outcome.status()) {
            case NO_SOLUTION -> new Grade(Verdict.CORRECT, null, null);
            case NOT_FOUND ->
                new Grade(Verdict.GAVE_UP, null, "no solution was found, but none is ruled out in this game");
            case SOLVED -> new Grade(Verdict.WRONG_CLAIM, null, "there is a solution: " + outcome.solution());
            case GAVE_UP -> new Grade(Verdict.GAVE_UP, null, "the effort was spent before the claim was decided");
        };
    }
}
