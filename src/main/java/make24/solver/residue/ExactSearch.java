package make24.solver.residue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.shared.Effort;
import make24.solver.shared.SizeBound;
import make24.solver.shared.Splits;
import make24.solver.shared.TidyForm;
import org.jspecify.annotations.Nullable;

/**
 * Chooses, among what a {@link ResidueSearch} offers, a solution that obeys the puzzle's rules. It has no fraction if the
 * puzzle has none and a solution of as many numbers does without. Null proves that there is no solution.
 */
public final class ExactSearch {
    private final ResidueSearch search;
    private final FourNumberSearch four = new FourNumberSearch();
    private final Splits.Cache splits = new Splits.Cache();

    public ExactSearch(Effort effort) {
        this.search = new ResidueSearch(effort);
    }

    public @Nullable Expression withEveryNumber(Puzzle puzzle) {
        if (isRuledOut(puzzle)) {
            return null;
        }
        Choice choice = new Choice(puzzle);
        search.offer(puzzle, choice);
        return choice.chosen;
    }

    public @Nullable Expression withFewestNumbers(Puzzle puzzle) {
        Choice choice = new Choice(puzzle);
        int size = 1;
        for (int subset : splits.of(puzzle).subsets()) {
            if (Integer.bitCount(subset) > size && choice.chosen != null) {
                break;
            }
            size = Integer.bitCount(subset);
            if (offer(puzzle, subset, choice)) {
                break;
            }
        }
        return choice.chosen;
    }

    /** Does {@link ResidueSearch#offer} for each choice of numbers that the rules allow. Their steps are not checked. */
    public boolean offer(Puzzle puzzle, Predicate<Expression> accept) {
        if (suitsFour(puzzle)) {
            return four.offer(puzzle, solution -> {
                Expression tidy = TidyForm.unsigned(solution);
                return tidy.obeys(puzzle.operators()) && accept.test(tidy);
            });
        }
        if (puzzle.rules().usesEveryNumber()) {
            return !isRuledOut(puzzle) && search.offer(puzzle, accept);
        }
        for (int subset : splits.of(puzzle).subsets()) {
            if (offer(puzzle, subset, accept)) {
                return true;
            }
        }
        return false;
    }

    private boolean offer(Puzzle puzzle, int subset, Predicate<Expression> accept) {
        List<Fraction> numbers = new ArrayList<>();
        for (int rest = subset; rest != 0; rest &= rest - 1) {
            numbers.add(puzzle.exactNumber(Integer.numberOfTrailingZeros(rest)));
        }
        if (numbers.size() == 1) {
            return numbers.get(0).equals(puzzle.exactTarget()) && accept.test(Expression.of(numbers.get(0)));
        }
        Puzzle part = Puzzle.of(puzzle.rules(), puzzle.exactTarget(), numbers).with(puzzle.operators());
        return !isRuledOut(part) && search.offer(part, accept);
    }

    /** Whether {@link #withEveryNumber} would find a solution. */
    public boolean isSolvable(Puzzle puzzle) {
        if (puzzle.rules().takesFractions() && puzzle.operators() == Operators.ALL && suitsFour(puzzle)) {
            return four.hasSolution(puzzle);
        }
        return withEveryNumber(puzzle) != null;
    }

    /** Whether {@link #offer} takes the short way of {@link FourNumberSearch}. */
    public static boolean suitsFour(Puzzle puzzle) {
        return puzzle.rules().usesEveryNumber() && FourNumberSearch.takes(puzzle);
    }

    private boolean isRuledOut(Puzzle puzzle) {
        return puzzle.isWhole() && (SizeBound.rulesOut(puzzle) || four.rulesOut(puzzle));
    }

    /** Accepts the first solution that cannot be bettered, and until then keeps the first that the rules allow. */
    private static final class Choice implements Predicate<Expression> {
        private final Puzzle puzzle;
        private @Nullable Expression chosen;

        Choice(Puzzle puzzle) {
            this.puzzle = puzzle;
        }

        @Override
        public boolean test(Expression solution) {
            if (!solution.obeys(puzzle.rules())) {
                return false;
            }
            boolean best = !puzzle.isWhole() || solution.obeys(Rules.Steps.WHOLE);
            if (best || chosen == null) {
                chosen = solution;
            }
            return best;
        }
    }
}
