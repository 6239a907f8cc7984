package make24.grading;

import make24.puzzle.Cards;
import make24.puzzle.Puzzle;
import make24.solver.Outcome;
import make24.solver.Solver;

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
    /** Room for the largest puzzle written in LaTeX. It also bounds the size of any value. */
    private static final int MAX_ANSWER_LENGTH = 5_000;

    private static final Grade NO_ANSWER = new Grade(Verdict.NO_ANSWER, null, "the answer is empty");

    private final Solver solver;
    private final Tokens tokens = new Tokens();
    private final Lexer lexer;

    /** A grader that has this solver decide claims that there is no solution. */
    public Grader(Solver solver) {
        this(solver, Cards.RANKS);
    }

    /** A grader that also gives card letters these values. */
    public Grader(Solver solver, Cards cards) {
        this.solver = solver;
        this.lexer = new Lexer(tokens, cards);
    }

    /** Finds the answer in a response and judges it under the puzzle's rules. */
    public Grade grade(Puzzle puzzle, String response) {
        AnswerFinder.Answer answer = AnswerFinder.find(response);
        Grade grade = judge(puzzle, answer.text());
        return grade.verdict() == Verdict.NO_ANSWER ? grade : grade.about(answer.text(), answer.origin());
    }

    private Grade judge(Puzzle puzzle, String answer) {
        if (answer.length() > MAX_ANSWER_LENGTH) {
            return Grade.unreadable("the answer is longer than " + MAX_ANSWER_LENGTH + " characters");
        }
        String problem = lexer.read(answer);
        if (problem != null) {
            return Claim.deniesSolution(answer) ? gradeClaim(puzzle) : Grade.unreadable(problem);
        }
        return tokens.onlyDecoration() ? NO_ANSWER : Equation.grade(puzzle, tokens);
    }

    private Grade gradeClaim(Puzzle puzzle) {
        if (puzzle.size() > Solver.MAX_SIZE) {
            return new Grade(
                    Verdict.GAVE_UP, null, "a claim is only checked for up to " + Solver.MAX_SIZE + " numbers");
        }
        Outcome outcome = solver.solve(puzzle);
        return switch (outcome.status()) {
            case NO_SOLUTION -> new Grade(Verdict.CORRECT, null, null);
            case SOLVED -> new Grade(Verdict.WRONG_CLAIM, null, "there is a solution: " + outcome.solution());
            case GAVE_UP -> new Grade(Verdict.GAVE_UP, null, "the effort was spent before the claim was decided");
        };
    }
}
