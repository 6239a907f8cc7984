package make24.grading.steps;

import java.util.ArrayList;
import java.util.List;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;
import make24.solver.Solver;
import make24.solver.Status;
import org.jspecify.annotations.Nullable;

/** Decides whether the target can still be made from what steps have left. */
public final class Prospects {
    /** The most numbers that are combined in every way, when one of them is too large for the solver. */
    private static final int MAX_PLAIN_SIZE = 5;

    private final Solver solver;
    private final Puzzle puzzle;

    public Prospects(Solver solver, Puzzle puzzle) {
        this.solver = solver;
        this.puzzle = puzzle;
    }

    /**
     * The number of the first step after which the target is proved out of reach, or null. Once lost it stays lost, so
     * the search goes back from the smallest hand, and ends at the first that is solved or cannot be decided.
     */
    public @Nullable Integer deadStep(StepRun run) {
        Integer dead = null;
        if (!puzzle.classroom().isPlayed()) {
            for (StepRun start = run.validStart();
                    start.size() > 0 && isOutOfReach(start.left());
                    start = start.shorter()) {
                dead = start.size();
            }
        }
        return dead;
    }

    private boolean isOutOfReach(List<Fraction> numbers) {
        if (numbers.size() >= Puzzle.MIN_SIZE && areWithinLimits(numbers)) {
            Puzzle rest =
                    Puzzle.of(puzzle.rules(), puzzle.exactTarget(), numbers).with(puzzle.operators());
            return rest.size() <= Solver.maxSize(rest.rules()) && solver.status(rest) == Status.NO_SOLUTION;
        }
        return numbers.size() <= MAX_PLAIN_SIZE && !reaches(numbers);
    }

    private static boolean areWithinLimits(List<Fraction> numbers) {
        for (Fraction number : numbers) {
            if (!number.hasPartsWithin(Puzzle.MAX_MAGNITUDE)) {
                return false;
            }
        }
        return true;
    }

    private boolean reaches(List<Fraction> numbers) {
        if ((numbers.size() == 1 || !puzzle.rules().usesEveryNumber()) && numbers.contains(puzzle.exactTarget())) {
            return true;
        }
        for (int left = 0; left < numbers.size(); left++) {
            for (int right = 0; right < numbers.size(); right++) {
                if (left != right && reachesByJoining(numbers, left, right)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean reachesByJoining(List<Fraction> numbers, int left, int right) {
        for (Operator operator : Operator.values()) {
            boolean defined = operator != Operator.DIVIDE || numbers.get(right).signum() != 0;
            if (defined && puzzle.operators().allows(operator) && (operator.isInverse() || left < right)) {
                Fraction result = operator.apply(numbers.get(left), numbers.get(right));
                List<Fraction> rest = new ArrayList<>(numbers);
                rest.set(left, result);
                rest.remove(right);
                if (puzzle.rules().allows(result) && reaches(rest)) {
                    return true;
                }
            }
        }
        return false;
    }
}
