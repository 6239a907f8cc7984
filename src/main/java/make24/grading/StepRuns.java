package make24.grading;

import java.util.ArrayList;
import java.util.List;
import make24.grading.text.Cue;
import make24.grading.text.TokenKind;
import make24.grading.text.Tokens;
import make24.puzzle.Puzzle;
import make24.spelling.Characters;
import org.jspecify.annotations.Nullable;

/** Divides a response's steps into attempts. */
final class StepRuns {
    /** What stands between two steps, from least to most. */
    private enum Gap {
        /** Punctuation, or a list of what is left. */
        NOTHING,
        PROSE,
        /** A heading, or numbering that starts again. */
        HEADING,
        /** A denial, or a resolve to try again. */
        RETRY
    }

    private final Puzzle puzzle;
    private final Tokens tokens;
    private final Prose prose;
    private final List<StatedStep> steps = new ArrayList<>();

    private StepRuns(Puzzle puzzle, Tokens tokens) {
        this.puzzle = puzzle;
        this.tokens = tokens;
        this.prose = new Prose(puzzle, tokens);
    }

    /** The last attempt made in steps. Steps that only go over part of an answer are none. */
    static @Nullable StepRun last(Puzzle puzzle, Tokens tokens, List<Equation> equations) {
        StepRuns runs = new StepRuns(puzzle, tokens);
        boolean followExpression = false;
        for (Equation equation : equations) {
            if (runs.isWholeExpression(equation)) {
                followExpression |= runs.steps.isEmpty();
            } else {
                runs.steps.addAll(StatedStep.allIn(puzzle, equation));
            }
        }
        StepRun run = runs.last();
        boolean isRemark =
                run != null && followExpression && run.size() == 1 && !run.numbersFit() && run.statesTarget();
        return isRemark ? null : run;
    }

    private boolean isWholeExpression(Equation equation) {
        Side side = equation.answer();
        return !side.isSimple()
                && (side.numerals() >= puzzle.size() || (equation.statesTarget() && equation.isComplete()));
    }

    private @Nullable StepRun last() {
        StepRun reached = null;
        StepRun run = null;
        for (int i = 0; i < steps.size(); i++) {
            StatedStep step = steps.get(i);
            Gap gap = run == null ? Gap.RETRY : gap(run.to(), step.work().from());
            if (run != null && !startsAfresh(run, i, gap)) {
                run.add(step);
                continue;
            }
            if (gap == Gap.RETRY) {
                reached = null;
            } else if (run != null && run.isFinished()) {
                reached = run.statesTarget() ? run : null;
            }
            StepRun branch = run == null ? null : branch(run, i, gap);
            run = branch != null ? branch : new StepRun(puzzle, step);
        }
        return run != null && reached != null && !run.isFinished() ? reached : run;
    }

    private boolean startsAfresh(StepRun run, int index, Gap gap) {
        StatedStep step = steps.get(index);
        if (step.equation().to() == run.to()) {
            return false;
        }
        boolean fresh = isFresh(step);
        if (gap.compareTo(Gap.HEADING) >= 0) {
            return fresh || (run.isFinished() ? !run.isExtendedBy(step) : !run.admits(step));
        }
        if (run.isFinished()) {
            // Where numbers may be left out, a run can pass through the target and go on.
            if (run.admits(step) || (run.statesTarget() && goesOn(run, index))) {
                return false;
            }
            return gap == Gap.PROSE
                    ? fresh || !run.isExtendedBy(step) || (!run.statesTarget() && run.backtrack(step) != null)
                    : fresh && index + 1 < steps.size();
        }
        return gap == Gap.PROSE && fresh && opensFullRun(run, index);
    }

    /** Whether a step is put as the next of a run, and neither goes over that run again nor opens a whole new one. */
    private boolean goesOn(StepRun run, int index) {
        StatedStep step = steps.get(index);
        int from = run.to();
        int to = step.work().from();
        boolean adjoins = true;
        for (int i = from; i < to; i++) {
            adjoins &= tokens.cue(i) != Cue.PLAIN && !(tokens.is(i, TokenKind.BREAK) && tokens.detail(i) > 1);
        }
        return (adjoins || prose.has(from, to, Cue.THEN))
                && !prose.has(from, to, Cue.CHECK)
                && !run.hasStep(step)
                && finish(new StepRun(puzzle, step), index + 1) < 0;
    }

    /**
     * The run in which a step replaces the end of the one before, if any. A step that could also be a first one does
     * so only as another last step after a miss, with nothing to announce a new start.
     */
    private @Nullable StepRun branch(StepRun run, int index, Gap gap) {
        StatedStep step = steps.get(index);
        if (!isFresh(step)) {
            return run.backtrack(step);
        }
        boolean mayReplaceLast =
                gap == Gap.PROSE && !run.statesTarget() && puzzle.rules().usesEveryNumber();
        StepRun branch = mayReplaceLast ? run.backtrack(step) : null;
        return branch != null && branch.isFinished() && finish(new StepRun(puzzle, step), index + 1) < 0
                ? branch
                : null;
    }

    private boolean isFresh(StatedStep step) {
        return step.fits(puzzle, new UnusedNumbers(puzzle));
    }

    /** Whether the steps from here use every number, and do not serve as well to finish the run before them. */
    private boolean opensFullRun(StepRun run, int index) {
        int end = puzzle.rules().usesEveryNumber() ? finish(new StepRun(puzzle, steps.get(index)), index + 1) : -1;
        return end >= 0 && (!run.numbersFit() || finish(run.upTo(run.size()), index) < end);
    }

    /** Adds the steps from here to a run. Returns where they have used its numbers up, or -1 if they do not. */
    private int finish(StepRun trial, int index) {
        int next = index;
        while (next < steps.size() && trial.numbersFit() && !trial.isFinished()) {
            trial.add(steps.get(next++));
        }
        return trial.numbersFit() && trial.isFinished() ? next : -1;
    }

    private Gap gap(int from, int to) {
        Gap gap = Gap.NOTHING;
        boolean inRemark = false;
        for (int i = from; i < to; i++) {
            TokenKind kind = tokens.kind(i);
            inRemark ^= kind == TokenKind.PAUSE && "()".indexOf(Characters.narrow(tokens.firstCharacter(i))) >= 0;
            if (prose.denies(i) || prose.retries(i)) {
                return Gap.RETRY;
            }
            if (isHeading(i)) {
                gap = Gap.HEADING;
            } else if (gap == Gap.NOTHING && !inRemark && isProse(i)) {
                gap = Gap.PROSE;
            }
        }
        return gap;
    }

    private boolean isHeading(int i) {
        return tokens.cue(i) == Cue.HEADING
                || tokens.cue(i) == Cue.TRY
                || (tokens.is(i, TokenKind.BULLET) && tokens.detail(i) == 1);
    }

    private boolean isProse(int i) {
        return tokens.is(i, TokenKind.BREAK)
                ? tokens.detail(i) > 1
                : tokens.is(i, TokenKind.WORD) && tokens.cue(i) != Cue.STEP;
    }
}
