package make24.solver;

import make24.puzzle.Expression;
import make24.puzzle.Expression.Leaf;
import make24.puzzle.Expression.Step;
import make24.puzzle.Puzzle;

/**
 * Recognises most repeats among one puzzle's solutions, in fixed memory. The search meets a solution once for each
 * way to split it, so more than half of what it offers has been seen before.
 */
final class RecentSolutions {
    private static final int SLOT_BITS = 6;
    private static final int TOKEN_BITS = 4;
    private static final int OPERATOR_TOKENS = 8;

    private final Puzzle puzzle;
    private final long[] spellings = new long[1 << SLOT_BITS];

    RecentSolutions(Puzzle puzzle) {
        this.puzzle = puzzle;
    }

    /** Notes a solution. False means that this very expression was noted before; true promises nothing. */
    boolean add(Expression solution) {
        long spelling = spell(solution, 1);
        int slot = (int) ((spelling * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
        boolean fresh = spellings[slot] != spelling;
        spellings[slot] = spelling;
        return fresh;
    }

    /** Appends the expression in postfix order. Nothing is lost: six numbers and five operators take 44 bits. */
    private long spell(Expression expression, long before) {
        if (expression instanceof Step step) {
            int operator =
                    (step.operator().isAdditive() ? 0 : 2) + (step.operator().isInverse() ? 1 : 0);
            return spell(step.right(), spell(step.left(), before)) << TOKEN_BITS | (OPERATOR_TOKENS + operator);
        }
        int smallerNumbers = 0;
        for (int i = 0; i < puzzle.size(); i++) {
            smallerNumbers += puzzle.number(i) < ((Leaf) expression).number() ? 1 : 0;
        }
        return before << TOKEN_BITS | smallerNumbers;
    }
}
