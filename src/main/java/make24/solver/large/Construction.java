package make24.solver.large;

import java.util.List;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.residue.ExactSearch;
import make24.solver.shared.Effort;
import make24.solver.shared.TidyForm;
import org.jspecify.annotations.Nullable;

/**
 * Attempts at one puzzle, each different from the last. A large hand has very many solutions, so an attempt makes
 * random {@link Moves} until what is left is small enough for an exact method, and one of them soon succeeds.
 * <p>There are two such methods. A {@link SignedSum} takes dozens of numbers, and an {@link ExactSearch} takes a few but
 * tries every form. They share the effort equally. Every second attempt is a larger one, every fourth larger still,
 * and so on, since some puzzles need many small attempts and others a few large ones.
 */
final class Construction {
    private static final int EFFORT_PER_NUMBER = 20;

    /** Sums finish nearly all ordinary hands, so they get this much effort before searches get as much as they do. */
    private static final long HEAD_START_OF_SUMS = 100_000;

    private static final int FEWEST_TERMS = 14;
    private static final int MOST_TERMS = 36;
    private static final int MOST_CHANGES = 3;
    private static final int MOST_CHANGES_TRIED = 16;

    /** How much longer to look for whole steps once there is a solution with a fraction. */
    private static final long EFFORT_FOR_WHOLE_STEPS = 50_000_000;

    private final Puzzle puzzle;
    private final ExactSearch exactSearch;
    private final Effort effort;
    private final Sketch start;
    private final Moves moves;

    private int sums;
    private int searches;
    private long creditOfSums = HEAD_START_OF_SUMS;
    private long spentWhenFound;
    private @Nullable Expression best;

    Construction(Puzzle puzzle, ExactSearch exactSearch, Effort effort) {
        this.puzzle = puzzle;
        this.exactSearch = exactSearch;
        this.effort = effort;
        this.start = new Sketch(puzzle);
        this.moves = new Moves(puzzle, effort);
    }

    /** Goes on for about this much effort. Returns null if it has no solution by then. */
    @Nullable
    Expression attempt(long work) {
        long until = effort.spent() + work;
        try {
            while (best == null ? effort.spent() < until : isWorthBettering(best)) {
                attemptOnce();
            }
        } catch (Effort.Spent spent) {
            if (best == null) {
                throw spent;
            }
        }
        return best;
    }

    /** @throws Effort.Spent if it finds no solution */
    Expression untilSpent() {
        Expression solution = null;
        while (solution == null) {
            solution = attempt(Integer.MAX_VALUE);
        }
        return solution;
    }

    private void attemptOnce() {
        long before = effort.spent();
        effort.spend((long) EFFORT_PER_NUMBER * puzzle.size());
        if (!puzzle.operators().allows(Operator.TIMES)
                || (puzzle.operators().allows(Operator.MINUS) && creditOfSums > 0)) {
            bySum(Integer.numberOfTrailingZeros(++sums));
            creditOfSums -= effort.spent() - before;
        } else {
            int level = Integer.numberOfTrailingZeros(++searches);
            bySearch(level < 1 ? 6 : level < 6 ? 7 : 8);
            creditOfSums += effort.spent() - before;
        }
    }

    private void bySum(int spareTerms) {
        Sketch sketch = narrowed(new Sketch(start), spareTerms);
        // Changes use numbers up, and for most hands another try without them is the better bet.
        int tries = Math.min(sums / 4, MOST_CHANGES_TRIED);
        int changes = moves.below(Math.min(1 + tries / 2, MOST_CHANGES));
        SignedSum sum = new SignedSum(sketch, effort);
        for (int tried = 0;
                (changes > 0 || sum.isRuledOut()) && tried < tries && sketch.size() > Moves.MOST_TAKEN;
                tried++) {
            Sketch changed = narrowed(moves.vary(sketch), spareTerms);
            if (changed.outweighsNeed(1)) {
                sketch = changed;
                sum = new SignedSum(sketch, effort);
                changes--;
            }
        }
        Expression solution = sum.find();
        if (solution != null) {
            consider(solution);
        }
    }

    /** Brings the need within a sum's range, and the pool down to as few terms as are likely to make it. */
    private Sketch narrowed(Sketch wide, int spareTerms) {
        // Sums crowd around zero, and few come near the total.
        Sketch sketch = moves.shrinkNeed(wide, 3, 0, 1);
        while (sketch.size() > MOST_TERMS
                || (sketch.size() > FEWEST_TERMS
                        && sketch.size() > new SignedSum(sketch, effort).termsWanted() + spareTerms)) {
            moves.cancelLargest(sketch);
            sketch = moves.shrinkNeed(sketch, 1, 0, 1);
        }
        return sketch;
    }

    /** No one style of move suits all hands, so each attempt draws its own. */
    private void bySearch(int size) {
        int choices = 1 << moves.below(5);
        // The search multiplies, so it can mostly be left a need far above the total. Few kinds of number need it tiny.
        double outweighing = Math.scalb(1.0, moves.below(4) == 0 ? moves.below(40) : 2 - moves.below(16));
        Sketch sketch = moves.shrinkNeed(new Sketch(start), outweighing, size, choices);
        // Values up to the cube root of the need leave the search the most ways to make it.
        int idealBits = 1 + moves.below(2 + Math.getExponent(Sketch.magnitude(sketch.need()) + 1) / 3);
        int candidates = 2 << moves.below(6);
        boolean zeroSwallows = moves.below(2) == 0;
        while (sketch.size() > size) {
            if (zeroSwallows && sketch.value(0).signum() == 0) {
                sketch.fold(1 + moves.below(sketch.size() - 1), Operator.TIMES, 0);
            } else {
                boolean outweighed = sketch.outweighsNeed(outweighing);
                moves.foldTowards(sketch, idealBits, candidates);
                sketch = outweighed ? moves.shrinkNeed(sketch, outweighing, size, choices) : sketch;
            }
        }
        Puzzle rest = asPuzzle(sketch);
        Expression found = rest == null || Obstacles.ruleOut(rest) ? null : exactSearch.withEveryNumber(rest);
        if (found != null) {
            consider(sketch.finish(sketch.substituteInto(found)));
        }
    }

    private @Nullable Puzzle asPuzzle(Sketch sketch) {
        List<Fraction> values = sketch.values();
        boolean playable = sketch.need().hasPartsWithin(Puzzle.MAX_MAGNITUDE);
        for (Fraction value : values) {
            playable &= value.hasPartsWithin(Puzzle.MAX_MAGNITUDE);
        }
        return playable ? Puzzle.of(puzzle.rules(), sketch.need(), values).with(puzzle.operators()) : null;
    }

    /** Confirms a solution, and keeps it if it is the best so far. */
    private void consider(Expression expression) {
        Expression solution = TidyForm.toTarget(expression, puzzle);
        if (solution == null || !solution.obeys(puzzle.rules()) || !solution.obeys(puzzle.operators())) {
            throw new IllegalStateException(expression + " was constructed for " + puzzle + ", and does not solve it");
        }
        if (best == null || isIdeal(solution)) {
            best = solution;
            spentWhenFound = effort.spent();
        }
    }

    private boolean isWorthBettering(Expression solution) {
        return !isIdeal(solution) && effort.spent() < spentWhenFound + EFFORT_FOR_WHOLE_STEPS;
    }

    private boolean isIdeal(Expression solution) {
        return !puzzle.isWhole() || solution.obeys(Rules.Steps.WHOLE);
    }
}
