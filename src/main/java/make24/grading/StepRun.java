package make24.grading;

import java.util.ArrayList;
import java.util.List;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/** Steps that build on one another. Each is judged as it is added, up to the first that fails. */
final class StepRun implements Statement {
    private final Puzzle puzzle;
    /** What is left if every stated result is believed. */
    private final UnusedNumbers hand;
    /** What is left after each step before the first that fails. */
    private final List<UnusedNumbers> valid = new ArrayList<>();

    private final List<StatedStep> steps = new ArrayList<>();
    private StatedStep last;
    private int operations;
    private boolean numbersFit = true;
    private @Nullable Grade failure;

    StepRun(Puzzle puzzle, StatedStep first) {
        this.puzzle = puzzle;
        this.hand = new UnusedNumbers(puzzle);
        this.last = first;
        add(first);
    }

    void add(StatedStep step) {
        last = step;
        steps.add(step);
        int before = hand.size();
        Evaluation evaluation = Evaluation.ofStep(puzzle, hand, step.work());
        numbersFit &= evaluation.numbersFit();
        operations += evaluation.numbersFit() ? before - hand.size() - 1 : 1;
        // A run that goes on past its numbers must not grow its hand without end.
        if (step.result() != null && hand.size() < puzzle.size()) {
            hand.add(step.result());
        }
        if (failure == null) {
            failure = failure(evaluation.faults(), step.result());
        }
        if (failure == null) {
            valid.add(hand.copy());
        }
    }

    private @Nullable Grade failure(Grade work, @Nullable Fraction result) {
        String step = "step " + size() + ": ";
        if (work.verdict() != Verdict.CORRECT) {
            return new Grade(work.verdict(), null, step + work.reason());
        }
        if (result == null) {
            return Grade.unreadable(step + "the result cannot be read");
        }
        return result.equals(work.value())
                ? null
                : new Grade(Verdict.WRONG_VALUE, null, step + "the value is " + work.value() + ", not " + result);
    }

    @Override
    public int from() {
        return steps.get(0).equation().from();
    }

    @Override
    public int to() {
        return last.equation().to();
    }

    int size() {
        return steps.size();
    }

    /** A new run of this one's first steps. */
    StepRun upTo(int count) {
        StepRun run = new StepRun(puzzle, steps.get(0));
        for (int i = 1; i < count; i++) {
            run.add(steps.get(i));
        }
        return run;
    }

    /** The run that goes back to the latest point where this step's numbers were left, and takes it there; if any. */
    @Nullable
    StepRun backtrack(StatedStep step) {
        for (int count = valid.size(); count > 0; count--) {
            if (step.fits(puzzle, valid.get(count - 1))) {
                StepRun branch = upTo(count);
                branch.add(step);
                return branch;
            }
        }
        return null;
    }

    /** Whether what is left has the numbers of this step. */
    boolean admits(StatedStep step) {
        return step.fits(puzzle, hand);
    }

    /** Whether this step is among the first ones, as many as a solution can have. */
    boolean hasStep(StatedStep step) {
        return steps.stream().limit(puzzle.size()).anyMatch(step::repeats);
    }

    boolean isExtendedBy(StatedStep step) {
        return step.uses(last.result());
    }

    boolean numbersFit() {
        return numbersFit;
    }

    boolean statesTarget() {
        return puzzle.exactTarget().equals(last.result());
    }

    /** Whether the run is as long as a solution is, right or wrong. */
    boolean isFinished() {
        return operations >= puzzle.size() - 1 || (!puzzle.rules().usesEveryNumber() && statesTarget());
    }

    /** The number of the first step that fails, if any does. */
    @Nullable
    Integer wrongStep() {
        return failure == null ? null : valid.size() + 1;
    }

    /** What is left after each step before the first that fails. */
    List<UnusedNumbers> validStates() {
        return valid;
    }

    Grade grade() {
        if (failure != null) {
            return failure;
        }
        Fraction value = last.result();
        if (puzzle.rules().usesEveryNumber() && hand.size() > 1) {
            return new Grade(Verdict.WRONG_NUMBERS, value, hand.first() + " is not used");
        }
        return statesTarget()
                ? new Grade(Verdict.CORRECT, value, null)
                : new Grade(
                        Verdict.WRONG_VALUE,
                        value,
                        "step " + size() + " ends at " + value + ", not " + puzzle.exactTarget());
    }

    /** Whether an equation is one of this run's steps. */
    boolean holds(Equation equation) {
        return equation.to() > from()
                && equation.to() <= to()
                && equation.sides().size() > 1
                && equation.answer().isSimple();
    }
}
