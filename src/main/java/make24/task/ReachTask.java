package make24.task;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import make24.puzzle.Puzzle;
import make24.puzzle.Range;
import make24.solver.Reach;
import make24.solver.Reacher;
import org.jspecify.annotations.Nullable;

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
                .noting(note(reach, missed.size()));
    }

    private static @Nullable String note(Reach reach, int listed) {
        StringJoiner note = new StringJoiner("; ");
        if (reach.bounds() != null) {
            note.add("the missed targets were not found, which is no proof: " + reach.bounds());
        }
        if (listed < reach.missedCount()) {
            note.add("the list of missed targets is cut to the first " + listed + " of " + reach.missedCount());
        }
        return note.length() == 0 ? null : note.toString();
    }
}
