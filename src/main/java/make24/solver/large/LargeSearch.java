package make24.solver.large;

import make24.puzzle.Expression;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;
import make24.solver.reach.ForwardSearch;
import make24.solver.reach.Targets;
import make24.solver.residue.ExactSearch;
import make24.solver.shared.Effort;
import org.jspecify.annotations.Nullable;

/**
 * Solves puzzles that use every one of 9 to 100 numbers.
 *
 * <p>With only a sum or only a product to choose, the search is exhaustive. Otherwise a solution is a {@link
 * Construction}, and a failure to construct proves nothing. There are two kinds of proof: {@link Obstacles}, and going
 * through all values of a hand that repeats its numbers so often that it has few different parts.
 */
public final class LargeSearch {
    /** Solutions come far cheaper than proofs, so this much is tried first. */
    private static final long EFFORT_BEFORE_PROOF = 2_000_000;

    /** Up to this size, going through all sums costs less than that. */
    private static final int FEW_TERMS = 20;

    private static final int MOST_PARTS_FOR_PROOF = 256;
    private static final long EFFORT_FOR_PROOF = 200_000_000;

    private final Effort effort;
    private final ExactSearch exactSearch;

    /** The exact search spends from the same effort. */
    public LargeSearch(Effort effort, ExactSearch exactSearch) {
        this.effort = effort;
        this.exactSearch = exactSearch;
    }

    /**
     * A solution, or null if there is proved to be none.
     *
     * @throws Effort.Spent if neither is found
     */
    public @Nullable Expression solve(Puzzle puzzle) {
        effort.spend((long) Effort.EXACT_EVALUATION * puzzle.size());
        if (Obstacles.ruleOut(puzzle)) {
            return null;
        }
        return switch (puzzle.operators()) {
            case PLUS -> allJoinedBy(Operator.PLUS, puzzle);
            case TIMES -> allJoinedBy(Operator.TIMES, puzzle);
            case TIMES_DIVIDE -> quotient(puzzle);
            case PLUS_MINUS -> sum(puzzle);
            case ALL, NO_DIVIDE, NO_MINUS, PLUS_TIMES -> anyForm(puzzle);
        };
    }

    private static @Nullable Expression allJoinedBy(Operator operator, Puzzle puzzle) {
        Expression chain = Expression.of(puzzle.exactNumber(0));
        for (int i = 1; i < puzzle.size(); i++) {
            chain = Expression.of(chain, operator, Expression.of(puzzle.exactNumber(i)));
        }
        return chain.value().equals(puzzle.exactTarget()) ? chain : null;
    }

    private @Nullable Expression quotient(Puzzle puzzle) {
        Sketch sketch = new Sketch(puzzle);
        return sketch.value(0).signum() == 0 || sketch.need().signum() == 0
                ? allJoinedBy(Operator.TIMES, puzzle)
                : new SignedProduct(sketch, effort).find();
    }

    private @Nullable Expression sum(Puzzle puzzle) {
        Construction construction = new Construction(puzzle, exactSearch, effort);
        SignedSum whole = new SignedSum(new Sketch(puzzle), effort);
        if (whole.isRuledOut()) {
            return null;
        }
        Expression solution = puzzle.size() > FEW_TERMS ? construction.attempt(EFFORT_BEFORE_PROOF) : null;
        if (solution == null) {
            solution = whole.find();
        }
        return solution != null || whole.isExhausted() ? solution : construction.untilSpent();
    }

    private @Nullable Expression anyForm(Puzzle puzzle) {
        Construction construction = new Construction(puzzle, exactSearch, effort);
        Expression solution = construction.attempt(EFFORT_BEFORE_PROOF);
        return solution != null || isNoValueOfTheHand(puzzle) ? solution : construction.untilSpent();
    }

    private boolean isNoValueOfTheHand(Puzzle puzzle) {
        if (!puzzle.exactTarget().isWhole() || !ForwardSearch.takes(puzzle, MOST_PARTS_FOR_PROOF)) {
            return false;
        }
        int target = puzzle.exactTarget().intValueExact();
        Targets targets = new Targets(target, target);
        return new ForwardSearch(puzzle, targets, effort, EFFORT_FOR_PROOF).run() && targets.missedCount() > 0;
    }
}
