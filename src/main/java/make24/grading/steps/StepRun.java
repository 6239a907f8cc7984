package make24.grading.steps;

import java.util.List;
import java.util.Objects;
import make24.grading.judge.Equation;
import make24.grading.judge.Evaluation;
import make24.grading.judge.Fault;
import make24.grading.judge.Judgement;
import make24.grading.judge.Statement;
import make24.grading.judge.UnusedNumbers;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * Steps that build on one another: a last step, and the run before it. Runs never change, so they can branch.
 * Many are tried and few are judged, so a run follows only its numbers until it is asked for more.
 */
public final class StepRun implements Statement {
    private final Puzzle puzzle;
    private final @Nullable StepRun shorter;
    private final @Nullable StatedStep last;
    /** What is left if every stated result is believed. */
    private final UnusedNumbers hand;

    private final int from;
    private final int size;
    /** How many numbers the steps have used up. */
    private final int operations;

    private final boolean lastFits;
    /** Whether each step took only numbers that were left. */
    private final boolean numbersFit;

    /** The run of no steps. */
    StepRun(Puzzle puzzle) {
        this.puzzle = puzzle;
        this.shorter = null;
        this.last = null;
        this.hand = UnusedNumbers.of(puzzle);
        this.from = 0;
        this.size = 0;
        this.operations = 0;
        this.lastFits = true;
        this.numbersFit = true;
    }

    private StepRun(StepRun before, StatedStep step) {
        this.puzzle = before.puzzle;
        this.shorter = before;
        this.last = step;
        this.hand = before.hand.copy();
        this.lastFits = step.work().takeFrom(hand);
        this.from = before.size == 0 ? step.equation().from() : before.from;
        this.size = before.size + 1;
        this.operations = before.operations + (lastFits ? before.hand.size() - hand.size() - 1 : 1);
        this.numbersFit = before.numbersFit && lastFits;
        Fraction result = step.result();
        // A run that goes on past its numbers must not grow its hand without end.
        if (result != null && hand.size() < puzzle.size()) {
            hand.add(result);
        }
    }

    StepRun then(StatedStep step) {
        return new StepRun(this, step);
    }

    StepRun shorter() {
        return Objects.requireNonNull(shorter);
    }

    StatedStep last() {
        return Objects.requireNonNull(last);
    }

    /** Whether the last step took only numbers that were left. */
    boolean lastFits() {
        return lastFits;
    }

    boolean numbersFit() {
        return numbersFit;
    }

    List<Fraction> left() {
        return hand.numbers();
    }

    public int size() {
        return size;
    }

    @Override
    public int from() {
        return from;
    }

    @Override
    public int to() {
        return last().equation().to();
    }

    @Override
    public boolean hasPuzzleNumbers() {
        return numbersFit && isFinished();
    }

    @Override
    public boolean statesTarget() {
        return puzzle.exactTarget().equals(last().result());
    }

    /** Whether the run is as long as a solution is, right or wrong. */
    public boolean isFinished() {
        return operations >= puzzle.size() - 1 || (!puzzle.rules().usesEveryNumber() && statesTarget());
    }

    /** Whether an equation is one of this run's steps. */
    public boolean holds(Equation equation) {
        return equation.to() > from
                && equation.to() <= to()
                && equation.hasResult()
                && equation.answer().isSimple();
    }

    /** The number of the first step that fails, if any does. */
    public @Nullable Integer wrongStep() {
        StepRun failed = failed();
        return failed == null ? null : failed.size;
    }

    /** The steps before the first that fails. */
    StepRun validStart() {
        StepRun failed = failed();
        return failed == null ? this : failed.shorter();
    }

    /** The shortest start of this run whose last step fails; null if no step does. */
    private @Nullable StepRun failed() {
        StepRun[] starts = new StepRun[size];
        for (StepRun start = this; start.size > 0; start = start.shorter()) {
            starts[start.size - 1] = start;
        }
        for (StepRun start : starts) {
            Judgement work = start.judgeLastWork();
            if (work.fault() != Fault.NONE
                    || work.value() == null
                    || !work.value().equals(start.last().result())) {
                return start;
            }
        }
        return null;
    }

    private Judgement judgeLastWork() {
        return Evaluation.ofStep(last().work(), shorter().hand.copy()).faults();
    }

    @Override
    public Judgement judge() {
        StepRun failed = failed();
        if (failed != null) {
            return failed.failure();
        }
        Fraction value = last().result();
        if (puzzle.rules().usesEveryNumber() && hand.size() > 1) {
            return new Judgement(Fault.WRONG_NUMBERS, value, hand.first() + " is not used");
        }
        return statesTarget()
                ? new Judgement(Fault.NONE, value, null)
                : new Judgement(
                        Fault.WRONG_VALUE,
                        value,
                        "step " + size + " ends at " + value + ", not " + puzzle.exactTarget());
    }

    private Judgement failure() {
        String step = "step " + size + ": ";
        Judgement judgement = judgeLastWork();
        Fraction result = last().result();
        if (judgement.fault() != Fault.NONE) {
            return new Judgement(judgement.fault(), null, step + judgement.reason());
        }
        return result == null
                ? Judgement.unreadable(step + "the result cannot be read")
                : new Judgement(
                        Fault.WRONG_VALUE, null, step + "the value is " + judgement.value() + ", not " + result);
    }
}
