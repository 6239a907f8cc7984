package make24.grading;

import make24.grading.find.Answer;
import make24.grading.find.AnswerFinder;
import make24.grading.judge.Judgement;
import make24.grading.steps.Prospects;
import make24.grading.steps.StepRun;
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

    private static final Grade NO_ANSWER = new Grade(Verdict.NO_ANSWER, null, "the answer is empty", null, null);
    private static final Grade NO_MARKED_ANSWER = new Grade(
            Verdict.NO_ANSWER, null, "the response has no closed tag or box, or the last is empty", null, null);

    private record DecidedClaim(
            Puzzle puzzle, Verdict verdict, @Nullable String reason) {}

    private final Solver solver;

    private final AnswerFinder finder;

    /** The samples of a puzzle come one after another, so one solve serves all their claims. */
    private @Nullable DecidedClaim lastClaim;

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
        return answer == null ? NO_ANSWER : grade(puzzle, answer);
    }

    /** Grades for a reward: only the last closed tag or box counts, and it must hold nothing but an answer. */
    public Grade gradeStrictly(Puzzle puzzle, String response) {
        Answer answer = finder.findStrictly(puzzle, response);
        return answer == null ? NO_MARKED_ANSWER : grade(puzzle, answer);
    }

    /** Finds where the last chain of steps in a response goes astray, whatever its final answer is. */
    public StepErrors stepErrors(Puzzle puzzle, String response) {
        StepRun chain = finder.lastChain(puzzle, response);
        return chain == null
                ? new StepErrors(null, null)
                : new StepErrors(chain.wrongStep(), new Prospects(solver, puzzle).deadStep(chain));
    }

    private Grade grade(Puzzle puzzle, Answer answer) {
        Origin origin = switch (answer.place()) {
            case TAG -> Origin.TAG;
            case BOX -> Origin.BOX;
            case LABEL -> Origin.LABEL;
            case TEXT -> Origin.TEXT;
            case STEPS -> Origin.STEPS;
        };
        Judgement judgement = answer.judgement();
        if (judgement == null) {
            if (lastClaim == null || !lastClaim.puzzle.equals(puzzle)) {
                lastClaim = decideClaim(puzzle);
            }
            return new Grade(lastClaim.verdict, null, lastClaim.reason, answer.text(), origin);
        }
        Verdict verdict = switch (judgement.fault()) {
            case UNREADABLE -> Verdict.UNREADABLE;
            case NOT_ALLOWED -> Verdict.NOT_ALLOWED;
            case WRONG_NUMBERS -> Verdict.WRONG_NUMBERS;
            case WRONG_VALUE -> Verdict.WRONG_VALUE;
            case TOO_LARGE -> Verdict.GAVE_UP;
            case NONE -> Verdict.CORRECT;
        };
        return new Grade(verdict, judgement.value(), judgement.reason(), answer.text(), origin);
    }

    private DecidedClaim decideClaim(Puzzle puzzle) {
        int maxSize = Solver.maxSize(puzzle.rules());
        if (puzzle.size() > maxSize) {
            return new DecidedClaim(
                    puzzle, Verdict.GAVE_UP, "a claim is only checked for up to " + maxSize + " numbers");
        }
        Outcome outcome = solver.solveAnyhow(puzzle);
        return switch (outcome.status()) {
            case NO_SOLUTION -> new DecidedClaim(puzzle, Verdict.CORRECT, null);
            case NOT_FOUND ->
                new DecidedClaim(puzzle, Verdict.GAVE_UP, "no solution was found, but none is ruled out in this game");
            case SOLVED -> new DecidedClaim(puzzle, Verdict.WRONG_CLAIM, "there is a solution: " + outcome.solution());
            case GAVE_UP ->
                new DecidedClaim(puzzle, Verdict.GAVE_UP, "the effort was spent before the claim was decided");
        };
    }
}
