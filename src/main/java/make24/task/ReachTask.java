package make24.task;

import java.util.ArrayList;
import java.util.List;
import make24.puzzle.Puzzle;
import make24.puzzle.Range;
import make24.solver.Reach;
import make24.solver.Reacher;

/** Finds which targets of a range a row's hand makes. */
public final class ReachTask implements Task {
    private static final int MOST_LISTED = 1_000;
    private static final int CACHED_RESULTS = 1_000;

    private final Reacher reacher;
    private final Range targets;
    private final ResultCache cache = new ResultCache(this::reach, CACHED_RESULTS);

    public ReachTask(Reacher reacher, Range targets) {
        this.reacher = reacher;
        this.targets = targets;
    }

    @Override
    public ResultForm form() {
        return new ResultForm(ResultForm.Kind.REACH, List.of(Field.REACHED, Field.FIRST_MISSED, Field.MISSED));
    }

    @Override
    public Result run(Puzzle hand, String answer) {
        return cache.get(hand);
    }

    private Result reach(Puzzle hand) {
        Reach reach = reacher.reach(hand, targets.low(), targets.high());
        if (!reach.isDone()) {
            return Result.gaveUp();
        }
        List<Integer> missed = new ArrayList<>();
        for (int target : reach.missed(MOST_LISTED)) {
            missed.add(target);
        }
        return new Result(Label.DONE)
                .with(Field.REACHED, reach.reached())
                .with(Field.FIRST_MISSED, missed.isEmpty() ? null : missed.get(0))
                .with(Field.MISSED, missed)
                .noting(
                        missed.size() < reach.missedCount()
                                ? "the list of missed targets is cut to the first " + missed.size() + " of "
                                        + reach.missedCount()
                                : null);
    }
}
