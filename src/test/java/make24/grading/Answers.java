package make24.grading;

import java.util.List;
import java.util.stream.Stream;
import make24.puzzle.Fraction;
import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.Solver;

/** Grades against a puzzle that is spelled as in {@code 3 8}, {@code 3 8 -> 11} or {@code 3 8 -> 11 whole +-}. */
final class Answers {
    static final Grader GRADER = new Grader(new Solver());

    private Answers() {}

    static Puzzle puzzle(String spelled) {
        String[] parts = spelled.split(" -> ", -1);
        String[] goal = (parts.length > 1 ? parts[1] : "24").split(" ", -1);
        List<Fraction> numbers =
                Stream.of(parts[0].split(" ")).map(Fraction::parse).toList();
        return Puzzle.of(goal.length > 1 ? Rules.named(goal[1]) : Rules.STANDARD, Fraction.parse(goal[0]), numbers)
                .with(goal.length > 2 ? Operators.parse(goal[2]) : Operators.ALL);
    }

    static Grade grade(String puzzle, String response) {
        return GRADER.grade(puzzle(puzzle), response);
    }

    /** The verdict for 2 3 5 9, where {@code X} in the response stands for a solution. */
    static Verdict verdict(String response) {
        return grade("2 3 5 9", response.replace("X", "(5 - 2) * 9 - 3")).verdict();
    }
}
