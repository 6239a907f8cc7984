package make24.grading.find;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import make24.grading.judge.Equation;
import make24.grading.steps.StepRun;
import make24.grading.steps.StepRuns;
import make24.grading.text.Cue;
import make24.grading.text.Tokenizer;
import make24.grading.text.Tokens;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/** The equations between two tokens, counted from the last. Asking for an earlier one reads more of the text. */
final class Calculations {
    private final Puzzle puzzle;
    private final Tokenizer tokenizer;
    private final Tokens tokens;
    private final int from;
    private final int to;
    /** Whether the response ends in the middle of a clause. */
    private final boolean breaksOff;

    private final List<Equation> equations = new ArrayList<>();
    /** No clause before this token needs to be read for a label. */
    private int firstLabel = Integer.MAX_VALUE;

    Calculations(Puzzle puzzle, Tokenizer tokenizer, int from, int to, boolean breaksOff) {
        this.puzzle = puzzle;
        this.tokenizer = tokenizer;
        this.tokens = tokenizer.tokens();
        this.from = from;
        this.to = to;
        this.breaksOff = breaksOff;
        survey(tokens.limit());
    }

    /** Notes the equations and labels before this token. */
    private void survey(int limit) {
        List<Equation> found = Equation.before(puzzle, tokens, limit, !tokenizer.hasMore());
        for (int i = found.size() - 1; i >= 0; i--) {
            Equation equation = found.get(i);
            if (equation.to() > from && equation.from() < to) {
                equations.add(isCutOff(equation) ? equation.withoutUnfinishedWorking() : equation);
            }
        }
        for (int i = limit - 1; i >= tokens.first(); i--) {
            firstLabel = tokens.cue(i).isLabel() ? i : firstLabel;
        }
    }

    private void readMore() {
        int limit = tokens.first();
        tokenizer.readMore();
        survey(limit);
    }

    /** Reads back as far as this token, and says whether there is one. */
    boolean reaches(int token) {
        while (token < tokens.first() && tokenizer.hasMore()) {
            readMore();
        }
        return token >= tokens.first();
    }

    /** Reads back until there are more equations than this, and says whether there are. */
    private boolean hasMoreThan(int count) {
        while (equations.size() <= count && tokenizer.hasMore()) {
            readMore();
        }
        return equations.size() > count;
    }

    /** The equation with so many after it; null if it has not been reached. */
    @Nullable
    Equation get(int later) {
        return later >= 0 && later < equations.size() ? equations.get(later) : null;
    }

    boolean isCutOff(Equation equation) {
        return breaksOff && equation.to() == to;
    }

    /** The clause that leads up to a token. It may be on the line before, even if a bullet stands between. */
    Clause before(int token) {
        reaches(token - 2);
        return Clause.leadingTo(puzzle, tokens, token);
    }

    Cue labelOf(int token) {
        reaches(token - 2);
        return token > firstLabel ? before(token).label() : Cue.NONE;
    }

    /**
     * The last run among the calculations that are not left behind. Where one of them comes to the target, the steps
     * that lead to it count too, and a run that ends there may have begun any way back.
     */
    @Nullable
    StepRun lastRun() {
        int memory = StepRuns.memory(puzzle);
        for (int wanted = memory, results = 0, count = 0; ; wanted *= 3) {
            while (results < wanted && hasMoreThan(count)) {
                Equation equation = equations.get(count++);
                results += equation.hasResult() ? 1 : 0;
                wanted = results <= memory && equation.statesTarget() ? memory + puzzle.size() : wanted;
            }
            List<Equation> inOrder = new ArrayList<>(equations.subList(0, count));
            Collections.reverse(inOrder);
            StepRun run = new StepRuns(puzzle, tokens, inOrder).last();
            if (run == null || !run.statesTarget() || run.hasPuzzleNumbers() || results < wanted) {
                return run;
            }
        }
    }
}
