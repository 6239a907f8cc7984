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
            run = new StepRun(puzzle, step);
        }
        return run != null && reached != null && !run.isFinished() ? reached : run;
    }

    private boolean startsAfresh(StepRun run, int index, Gap gap) {
        StatedStep step = steps.get(index);
        if (step.equation().to() == run.to()) {
            return false;
        }
        boolean fresh = step.fits(puzzle, new UnusedNumbers(puzzle));
        if (gap.compareTo(Gap.HEADING) >= 0) {
            return fresh || (run.isFinished() ? !run.isExtendedBy(step) : !run.admits(step));
        }
        if (run.isFinished()) {
            return gap == Gap.PROSE ? fresh || !run.isExtendedBy(step) : fresh && index + 1 < steps.size();
        }
        return gap == Gap.PROSE && fresh && opensFullRun(index);
    }

    /** Whether the steps from here use every number, so that no earlier step can belong to them. */
    private boolean opensFullRun(int index) {
        StepRun trial = new StepRun(puzzle, steps.get(index));
        for (int i = index + 1; i < steps.size() && trial.numbersFit() && !trial.isFinished(); i++) {
            trial.add(steps.get(i));
        }
        return puzzle.rules().usesEveryNumber() && trial.numbersFit() && trial.isFinished();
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
