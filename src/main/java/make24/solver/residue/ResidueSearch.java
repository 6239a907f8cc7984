package make24.solver.residue;

import java.util.function.Predicate;
import make24.puzzle.Expression;
import make24.puzzle.Puzzle;
import make24.solver.shared.Effort;
import make24.solver.shared.Splits;
import make24.solver.shared.TidyForm;

/**
 * Finds the ways to make a target from all of a puzzle's numbers, fractions allowed.
 *
 * <p>It meets in the middle. Small subsets get a {@link ResidueTable} of every value that they make. A larger subset is split;
 * undoing each step by each value of the smaller part says what the larger part needs to make, and those needs are
 * looked up or split further. Three things keep the lists short:
 *
 * <ul>
 *   <li>Signs are ignored until a match is found, which leaves five steps for a pair instead of six.
 *   <li>The terms of a sum are taken off in one order only, and a term is never itself a sum. Likewise for products.
 *   <li>Equal numbers make equal subsets ({@link Splits}).
 * </ul>
 *
 * Equal values are not merged, so every solution is met in some grouping, and a caller can go on until it has one that
 * it likes. Values are {@link Residues}, which never miss a match, and each match is evaluated exactly.
 */
public final class ResidueSearch {
    private final Effort effort;
    private final Splits.Cache splitsCache = new Splits.Cache();
    private final SubsetTables.Store store = new SubsetTables.Store();
    private final ValueList needed = new ValueList(store.made);

    public ResidueSearch(Effort effort) {
        this.effort = effort;
    }

    /**
     * Offers solutions, in {@link TidyForm} form, until one is accepted. The puzzle's rules are not applied. Every
     * solution comes at least once, except that a part multiplied by zero does not come in all of its forms.
     *
     * @return whether a solution was accepted
     */
    public boolean offer(Puzzle puzzle, Predicate<Expression> accept) {
        needed.truncate(0);
        needed.addGiven(puzzle.target());
        return new Run(puzzle, accept).split((1 << puzzle.size()) - 1, 0, 0, 1, 0, 1);
    }

    private final class Run {
        private final Splits splits;
        private final SubsetTables tables;
        private final NeedMatcher lookUp;

        Run(Puzzle puzzle, Predicate<Expression> accept) {
            this.splits = splitsCache.of(puzzle);
            this.tables = new SubsetTables(puzzle, splits, effort, store);
            this.lookUp = new NeedMatcher(puzzle, store.made, needed, effort, accept);
        }

        /**
         * Searches a subset for the needed entries {@code from} to {@code to}, which are laid out like a table's.
         *
         * @param lastRank the rank of the part that was taken off to get them
         */
        boolean split(int subset, int lastRank, int from, int sumsTo, int productsFrom, int to) {
            for (int split : splits.of(subset)) {
                int part = Splits.smaller(split);
                int rest = Splits.larger(split);
                ResidueTable operands = tables.of(part);
                int rank = Splits.rank(part);
                boolean inOrder = rank >= lastRank;
                int sumsFrom = inOrder ? from : productsFrom;
                int productsTo = inOrder ? to : sumsTo;
                effort.spend(2L * (to - sumsFrom) * (operands.to - operands.productsFrom)
                        + 3L * (productsTo - from) * (operands.sumsTo - operands.from));
                needed.truncate(to);
                if (tables.isLookedUp(rest)) {
                    ResidueTable table = tables.of(rest);
                    if (lookUp.sums(table, sumsFrom, to, operands)
                            || lookUp.products(table, from, productsTo, operands)) {
                        return true;
                    }
                } else {
                    needed.addSums(sumsFrom, to, operands.productsFrom, operands.to);
                    int middle = needed.size();
                    needed.addProducts(from, productsTo, operands.from, operands.sumsTo);
                    if (split(rest, rank, to, middle, middle, needed.size())) {
                        return true;
                    }
                }
            }
            return false;
        }
    }
}
