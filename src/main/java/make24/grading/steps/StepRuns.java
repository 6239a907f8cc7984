package make24.grading.steps;

import java.util.ArrayList;
import java.util.List;
import make24.grading.judge.Equation;
import make24.grading.judge.Side;
import make24.grading.text.Cue;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokens;
import make24.puzzle.Puzzle;
import make24.spelling.Characters;
import org.jspecify.annotations.Nullable;

/**
 * Follows a response's calculations to its last run of steps.
 *
 * <p>A calculation that works on what the run has left is its next step. One that does not is an alternative to earlier
 * steps if it fits where they stood, and else a wrong step or a loose calculation. What stands before it tells which: a
 * list is meant as one run, and prose may turn to anything.
 */
public final class StepRuns {
    /** What stands between two calculations, from least to most. */
    private enum Gap {
        /** Punctuation, a remark in brackets, or a word such as "then". */
        LIST,
        PROSE,
        /** A denial, a heading, or numbering that starts again. */
        RESTART
    }

    private final Puzzle puzzle;
    private final Tokens tokens;
    private final List<Equation> equations;
    private final List<StatedStep> steps = new ArrayList<>();
    /** What stands before each of the steps. */
    private final Gap[] gaps;

    private final StepRun empty;
    /** How many steps back or ahead a calculation can matter. It keeps the time linear. */
    private final int reach;

    public StepRuns(Puzzle puzzle, Tokens tokens, List<Equation> equations) {
        this.puzzle = puzzle;
        this.tokens = tokens;
        this.equations = equations;
        this.empty = new StepRun(puzzle);
        this.reach = puzzle.classroom().isPlayed() ? 4 * puzzle.size() : puzzle.size() + 1;
        for (Equation equation : equations) {
            if (equation.hasResult() && !isWholeExpression(equation)) {
                StatedStep.addAll(equation, steps);
            }
        }
        this.gaps = new Gap[steps.size()];
        for (int i = 1; i < gaps.length; i++) {
            gaps[i] = gap(
                    steps.get(i - 1).equation().to(), steps.get(i).equation().from());
        }
    }

    /** How many calculations may follow an answer or a run that still counts. It leaves room for several checks. */
    public static int memory(Puzzle puzzle) {
        return (puzzle.classroom().isPlayed() ? 8 : 2) * puzzle.size() + 2;
    }

    private boolean isWholeExpression(Equation equation) {
        Side side = equation.answer();
        return !side.isSimple()
                && (side.numerals() >= puzzle.size() || (equation.statesTarget() && equation.hasPuzzleNumbers()));
    }

    /** The last run. One that is left unfinished does not displace one that reached the target. */
    public @Nullable StepRun last() {
        StepRun reached = null;
        StepRun run = null;
        int reachedAt = 0;
        for (int i = 0; i < steps.size(); i++) {
            StepRun next = run == null ? empty.then(steps.get(i)) : next(run, i);
            if (next != run && (next.isFinished() || next.shorter() == reached)) {
                reached = isAtTarget(next) ? next : null;
                reachedAt = i;
            }
            run = next;
        }
        return reached != null && steps.size() - reachedAt <= memory(puzzle) ? reached : run;
    }

    /** The last run, if its steps work on one another. A single step does only where it is all the arithmetic. */
    public @Nullable StepRun lastChain() {
        StepRun run = last();
        if (run == null || run.size() == 1) {
            boolean isAll = equations.stream().filter(StepRuns::calculates).count() == 1;
            return run != null && isAll && run.numbersFit() ? run : null;
        }
        boolean isLinked = run.numbersFit();
        StepRun start = run;
        for (; start.size() > 1; start = start.shorter()) {
            isLinked |= start.last().uses(start.shorter().last().result());
        }
        boolean worksBackFromTarget = !start.numbersFit() && start.last().uses(puzzle.exactTarget());
        return isLinked && !worksBackFromTarget ? run : null;
    }

    /** A fraction among the numbers that are left does not. */
    private static boolean calculates(Equation equation) {
        return equation.answer().isCalculation()
                && (equation.hasResult() || !equation.answer().isLiteral());
    }

    private static boolean isAtTarget(StepRun run) {
        return run.isFinished() && run.statesTarget();
    }

    /** The run after the calculation at this index; the same run if that is no step. */
    private StepRun next(StepRun run, int index) {
        StatedStep step = steps.get(index);
        StepRun longer = run.then(step);
        if (step.equation() == run.last().equation()) {
            return longer;
        }
        Gap gap = gaps[index];
        StepRun fresh = empty.then(step);
        if (fresh.numbersFit() && (gap == Gap.RESTART || startsAfresh(fresh, longer, index))) {
            return fresh;
        }
        if (longer.lastFits()) {
            return longer;
        }
        boolean closes = run.isFinished() && !step.work().isSimple();
        if (closes || ((run.isFinished() || gap != Gap.LIST) && isRepeat(run, step))) {
            return run;
        }
        if (gap == Gap.LIST && isAtTarget(run)) {
            return longer;
        }
        StepRun branch = branch(run, index, gap);
        if (branch != null) {
            return branch;
        }
        if (step.uses(puzzle.exactTarget()) && !run.statesTarget() && !longer.statesTarget()) {
            // The writer works back from the target.
            return run;
        }
        if (gap == Gap.LIST || (step.uses(run.last().result()) && isBuiltOn(longer, index))) {
            return longer;
        }
        boolean opensList = index + 1 < steps.size() && gaps[index + 1] == Gap.LIST;
        return opensList || !run.numbersFit() ? fresh : run;
    }

    /** Whether the steps from here are a whole run of their own, and do not also fit the run before them. */
    private boolean startsAfresh(StepRun fresh, StepRun longer, int index) {
        StepRun own = fresh;
        int end = index + 1;
        for (; end < Math.min(steps.size(), index + reach) && own.numbersFit() && !own.isFinished(); end++) {
            own = own.then(steps.get(end));
        }
        if (!own.hasPuzzleNumbers()) {
            return false;
        }
        StepRun joined = longer;
        for (int i = index + 1; i < end; i++) {
            joined = joined.then(steps.get(i));
        }
        return !joined.numbersFit();
    }

    private boolean isRepeat(StepRun run, StatedStep step) {
        for (StepRun start = run; start.size() > Math.max(0, run.size() - reach); start = start.shorter()) {
            if (step.repeats(start.last())) {
                return true;
            }
        }
        return false;
    }

    /**
     * The run that goes back to the latest point where a step's numbers were left, and takes it there; if any. A list
     * does not go back past a result that it still uses.
     */
    private @Nullable StepRun branch(StepRun run, int index, Gap gap) {
        for (StepRun start = run; start.size() > Math.max(0, run.size() - reach); start = start.shorter()) {
            if (gap == Gap.LIST && isUsedInList(start.last(), index)) {
                return null;
            }
            StepRun branch = start.shorter().then(steps.get(index));
            if (branch.numbersFit()) {
                return branch;
            }
        }
        return null;
    }

    private boolean isUsedInList(StatedStep earlier, int index) {
        for (int i = index; i < Math.min(steps.size(), index + reach) && (i == index || gaps[i] == Gap.LIST); i++) {
            if (steps.get(i).uses(earlier.result())) {
                return true;
            }
        }
        return false;
    }

    /** Whether the response relies on a calculation: it ends on it, or goes on from its result. */
    private boolean isBuiltOn(StepRun longer, int index) {
        StatedStep step = steps.get(index);
        if (index + 1 < steps.size()) {
            return !longer.statesTarget() && steps.get(index + 1).uses(step.result());
        }
        for (int i = equations.size() - 1; equations.get(i) != step.equation(); i--) {
            if (calculates(equations.get(i))) {
                return false;
            }
        }
        return !(isAtTarget(longer.shorter()) && longer.statesTarget());
    }

    private Gap gap(int from, int to) {
        Gap gap = Gap.LIST;
        boolean inRemark = false;
        for (int i = from; i < to; i++) {
            TokenKind kind = tokens.kind(i);
            Cue cue = tokens.cue(i);
            boolean renumbers = kind == TokenKind.BULLET && tokens.detail(i) == 1;
            if (renumbers || cue == Cue.HEADING || cue == Cue.RETRACTION || cue == Cue.BAD || cue == Cue.NO) {
                return Gap.RESTART;
            }
            inRemark ^= kind == TokenKind.PAUSE && "()".indexOf(Characters.narrow(tokens.firstCharacter(i))) >= 0;
            boolean isProse = kind == TokenKind.BREAK
                    ? tokens.detail(i) > 1
                    : cue != Cue.NONE && cue != Cue.STEP && cue != Cue.THEN;
            gap = isProse && !inRemark ? Gap.PROSE : gap;
        }
        return gap;
    }
}
