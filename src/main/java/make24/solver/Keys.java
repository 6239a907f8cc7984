package make24.solver;

import make24.puzzle.Expression;
import make24.puzzle.Puzzle;
import make24.solver.key.AnswerKey;
import make24.solver.key.CheapestOrder;
import make24.solver.key.CostModel;
import make24.solver.residue.ExactSearch;
import make24.solver.shared.Effort;
import make24.solver.shared.Sizes;
import make24.spelling.Limits;
import org.jspecify.annotations.Nullable;

/** The part of {@link Solver} that needs all of a puzzle's solutions. For one thread. */
final class Keys {
    private final ExactSearch search = new ExactSearch(new Effort());
    private final CheapestOrder order = new CheapestOrder(CostModel.FITTED);
    /** Kept because a puzzle's solutions and its difficulty are often asked for in turn. */
    private @Nullable AnswerKey last;

    @Nullable
    Expression easiest(Puzzle puzzle) {
        return of(puzzle).easiest();
    }

    Solutions solutions(Puzzle puzzle) {
        AnswerKey key = of(puzzle);
        return new Solutions(key.count(), key.easiestFirst(Solutions.MAX_LISTED));
    }

    @Nullable
    Difficulty difficulty(Puzzle puzzle) {
        AnswerKey key = of(puzzle);
        return key.count() == 0 ? null : Difficulty.of(key.score(), puzzle);
    }

    boolean hasMoreThan(Puzzle puzzle, int count) {
        requireKey(puzzle);
        return AnswerKey.upTo(count, puzzle, search, order).count() > count;
    }

    private static void requireKey(Puzzle puzzle) {
        if (puzzle.classroom().isPlayed()) {
            throw new IllegalArgumentException(Limits.NO_KEY_IN_CLASSROOM);
        }
        if (puzzle.size() > Sizes.MAX_KEY) {
            throw new IllegalArgumentException(
                    Limits.tooMany("solutions and difficulty take", Sizes.MAX_KEY, puzzle.size()));
        }
    }

    private AnswerKey of(Puzzle puzzle) {
        requireKey(puzzle);
        if (last == null || !last.isFor(puzzle)) {
            last = AnswerKey.of(puzzle, search, order);
        }
        return last;
    }
}
