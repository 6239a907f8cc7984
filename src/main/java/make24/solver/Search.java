package make24.solver;

import java.util.function.Predicate;
import make24.puzzle.Expression;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * Finds the ways to make a target from all of a puzzle's numbers, fractions allowed.
 *
 * <p>It meets in the middle. Small subsets get a {@link Table} of every value that they make. A larger subset is split;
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
 * it likes. Each match is rebuilt and evaluated exactly before it is offered.
 */
final class Search {
    /** By puzzle size, the largest subset that is looked up instead of split. */
    private static final int[] LOOKUP_SIZE = {0, 0, 1, 2, 2, 3, 3, 4, 4, 4, 4};

    private static final double EXACT_DOUBLES = 0x1p53;

    private final Effort effort;
    private final Splits.Cache splitsCache = new Splits.Cache();
    private final Values made = new Values();
    private final Values needed = new Values(made);
    private final @Nullable Table[] tables = new Table[1 << Solver.MAX_SIZE];
    private long puzzleSerial;

    Search(Effort effort) {
        this.effort = effort;
    }

    /**
     * Offers solutions, in {@link Tidy} form, until one is accepted. The puzzle's rules are not applied. Every
     * solution comes at least once, except that a part multiplied by zero does not come in all of its forms.
     *
     * @return whether a solution was accepted
     */
    boolean offer(Puzzle puzzle, Predicate<Expression> accept) {
        puzzleSerial++;
        Modulus modulus = fitsDoubles(puzzle) ? null : Modulus.suiting(puzzle);
        made.reset(modulus);
        needed.reset(modulus);
        needed.addGiven(puzzle.target());
        return new Run(puzzle, splitsCache.of(puzzle), accept).split((1 << puzzle.size()) - 1, 0, 0, 1, 0, 1);
    }

    /**
     * Whether no part of any fraction reaches 2^53. A step at most multiplies the sums of its operands' parts, so
     * the product of (size + 1) over the numbers involved is a bound.
     */
    private static boolean fitsDoubles(Puzzle puzzle) {
        int size = puzzle.size();
        int fewestLookedUp = (LOOKUP_SIZE[size] + 2) / 2;
        double bound = Math.abs(puzzle.target()) + 1.0;
        int low = 0;
        int high = size - 1;
        for (int i = 0; i < Math.max(size - fewestLookedUp, LOOKUP_SIZE[size]); i++) {
            bound *= 1.0 + Math.abs(puzzle.number(-puzzle.number(low) > puzzle.number(high) ? low++ : high--));
        }
        return bound < EXACT_DOUBLES;
    }

    private final class Run {
        private final Puzzle puzzle;
        private final Splits splits;
        private final Predicate<Expression> accept;
        private final int lookupSize;

        Run(Puzzle puzzle, Splits splits, Predicate<Expression> accept) {
            this.puzzle = puzzle;
            this.splits = splits;
            this.accept = accept;
            this.lookupSize = LOOKUP_SIZE[puzzle.size()];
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
                Table operands = table(part);
                int rank = Splits.rank(part);
                boolean inOrder = rank >= lastRank;
                needed.truncate(to);
                needed.addSums(inOrder ? from : productsFrom, to, operands.productsFrom, operands.to);
                int middle = needed.size();
                needed.addProducts(from, inOrder ? to : sumsTo, operands.from, operands.sumsTo);
                int end = needed.size();
                effort.spend(end - to);
                if (Integer.bitCount(rest) <= lookupSize
                        ? lookUp(table(rest), to, end)
                        : split(rest, rank, to, middle, middle, end)) {
                    return true;
                }
            }
            return false;
        }

        private boolean lookUp(Table table, int from, int to) {
            for (int need = from; need < to; need++) {
                double key = needed.key(need);
                if ((table.mayHold(key) || Double.isNaN(key) || table.hasKeyless()) && tryEntries(table, need, key)) {
                    return true;
                }
            }
            return false;
        }

        private boolean tryEntries(Table table, int need, double key) {
            boolean all = Double.isNaN(key) || table.hasKeyless();
            int entry = all ? table.from : table.first(key);
            for (; entry != Table.NONE && entry < table.to; entry = all ? entry + 1 : table.next(entry)) {
                for (int sign = 1; sign >= -1; sign -= 2) {
                    if (needed.mayEqual(need, sign, entry) && confirm(need, sign, entry)) {
                        return true;
                    }
                }
            }
            return false;
        }

        private boolean confirm(int need, int sign, int entry) {
            effort.spend(Effort.EXACT_EVALUATION);
            Expression whole = redo(need, sign, made.expression(entry));
            Expression solution = whole == null ? null : Tidy.toTarget(whole, puzzle);
            return solution != null && accept.test(solution);
        }

        /** Takes the steps that were undone to get a need, starting from {@code sign} times that need. */
        private @Nullable Expression redo(int need, int sign, Expression start) {
            Expression result = start;
            for (int entry = need; needed.step(entry) != Values.GIVEN; entry = needed.left(entry)) {
                Expression operand = made.expression(needed.right(entry));
                int undone = needed.step(entry);
                if (undone == Values.REVERSE_QUOTIENT && result.value().signum() == 0) {
                    return null;
                }
                result = switch (undone) {
                    case Values.SUM -> Expression.of(result, sign > 0 ? Operator.MINUS : Operator.PLUS, operand);
                    case Values.DIFFERENCE -> Expression.of(result, sign > 0 ? Operator.PLUS : Operator.MINUS, operand);
                    case Values.PRODUCT -> Expression.of(result, Operator.DIVIDE, operand);
                    case Values.QUOTIENT -> Expression.of(result, Operator.TIMES, operand);
                    default -> Expression.of(operand, Operator.DIVIDE, result);
                };
            }
            return result;
        }

        private Table table(int subset) {
            Table table = tables[subset];
            return table != null && table.puzzleSerial == puzzleSerial ? table : tabulate(subset);
        }

        private Table tabulate(int subset) {
            Table table = tables[subset];
            if (table == null) {
                table = new Table();
                tables[subset] = table;
            }
            int[] ways = splits.of(subset);
            for (int split : ways) {
                table(Splits.smaller(split));
                table(Splits.larger(split));
            }
            table.from = made.size();
            if (ways.length == 0) {
                made.addGiven(puzzle.number(Integer.numberOfTrailingZeros(subset)));
                table.productsFrom = table.from;
                table.sumsTo = made.size();
            } else {
                combine(subset, true);
                table.productsFrom = made.size();
                table.sumsTo = made.size();
                combine(subset, false);
            }
            table.to = made.size();
            table.puzzleSerial = puzzleSerial;
            effort.spend(table.to - table.from);
            if (Integer.bitCount(subset) <= lookupSize && 2 * Integer.bitCount(subset) > lookupSize) {
                table.index(made);
            }
            return table;
        }

        /** Each sum is the term that holds the subset's lowest number, and the rest. Likewise each product. */
        private void combine(int subset, boolean sums) {
            int lowest = Integer.lowestOneBit(subset);
            for (int split : splits.of(subset)) {
                int smaller = Splits.smaller(split);
                int larger = Splits.larger(split);
                if ((smaller & lowest) != 0) {
                    join(table(smaller), table(larger), sums);
                }
                if ((larger & lowest) != 0 && larger != smaller) {
                    join(table(larger), table(smaller), sums);
                }
            }
        }

        private void join(Table member, Table rest, boolean sums) {
            if (sums) {
                made.addSums(rest.from, rest.to, member.productsFrom, member.to);
            } else {
                made.addProducts(rest.from, rest.to, member.from, member.sumsTo);
            }
        }
    }
}
