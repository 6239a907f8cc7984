package make24.solver.residue;

import java.util.function.Predicate;
import make24.puzzle.Expression;
import make24.puzzle.Operator;
import make24.puzzle.Puzzle;
import make24.solver.shared.Effort;
import make24.solver.shared.TidyForm;

/**
 * Where the two halves of a {@link ResidueSearch} meet: needs, less one more step, against a table.
 *
 * <p>Four tests, each finer and dearer than the last, stand before a solution: the table's filter, the residues, the
 * fractions modulo 2^64, and exact evaluation. Methods return true once a solution has been accepted.
 */
final class NeedMatcher {
    private final Puzzle puzzle;
    private final ValueList made;
    private final ValueList needed;
    private final Effort effort;
    private final Predicate<Expression> accept;

    NeedMatcher(Puzzle puzzle, ValueList made, ValueList needed, Effort effort, Predicate<Expression> accept) {
        this.puzzle = puzzle;
        this.made = made;
        this.needed = needed;
        this.effort = effort;
        this.accept = accept;
    }

    /** Nearly all needs end here, so a pair of values is listed only if it passes the table's filter. */
    boolean sums(ResidueTable table, int from, int to, ResidueTable operands) {
        long[] filters = table.filters();
        int[] needs = needed.residues();
        for (int right = operands.productsFrom; right < operands.to; right++) {
            int b = made.residues()[right];
            for (int left = from; left < to; left++) {
                int a = needs[left];
                int offsets = Residues.plainOffsets(a, b);
                long passes = ResidueTable.bit(filters, a + offsets) | ResidueTable.bit(filters, a + (offsets >>> 16));
                if (((passes & 1) != 0 || !Residues.addPlainly(a, b)) && tryPair(table, left, right, true)) {
                    return true;
                }
            }
        }
        return false;
    }

    boolean products(ResidueTable table, int from, int to, ResidueTable operands) {
        long[] filters = table.filters();
        int[] needs = needed.residues();
        for (int right = operands.from; right < operands.sumsTo; right++) {
            int b = made.residues()[right];
            for (int left = from; left < to; left++) {
                int a = needs[left];
                long passes = ResidueTable.bit(filters, a + b)
                        | ResidueTable.bit(filters, a - b)
                        | ResidueTable.bit(filters, b - a);
                if (((passes & 1) != 0 || !Residues.arePlain(a, b)) && tryPair(table, left, right, false)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean tryPair(ResidueTable table, int left, int right, boolean additive) {
        int start = needed.size();
        if (additive) {
            needed.addSums(left, left + 1, right, right + 1);
        } else {
            needed.addProducts(left, left + 1, right, right + 1);
        }
        for (int need = start; need < needed.size(); need++) {
            if (tryNeed(table, need)) {
                return true;
            }
        }
        needed.truncate(start);
        return false;
    }

    private boolean tryNeed(ResidueTable table, int need) {
        int residue = needed.residues()[need];
        int[] residues = made.residues();
        boolean all = residue == Residues.ANY || table.hasKeyless();
        if (!all && (ResidueTable.bit(table.filters(), residue) & 1) == 0) {
            return false;
        }
        int entry = all ? table.from : table.first(residue, residues);
        for (; entry != ResidueTable.NONE && entry < table.to; entry = all ? entry + 1 : table.next(entry)) {
            boolean alike = Residues.haveSameKey(residue, residues[entry])
                    || residue == Residues.ANY
                    || residues[entry] == Residues.ANY;
            if (alike && !isMetInOrderElsewhere(need, entry)) {
                effort.spend(Effort.WRAPPING_EVALUATION);
                int signs = needed.signsThatMayMatch(need, entry);
                for (; signs != 0; signs &= signs - 1) {
                    if (confirm(need, (signs & ValueList.SAME_SIGN) != 0 ? 1 : -1, entry)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Whether the entry goes on with the need's sum or product, and holds a number that is taken off earlier. */
    private boolean isMetInOrderElsewhere(int need, int entry) {
        return made.step(entry) != ValueList.GIVEN
                && hasEarlierMember(entry, isSum(needed.step(need)), needed.right(need));
    }

    private boolean hasEarlierMember(int entry, boolean sum, int part) {
        int step = made.step(entry);
        if (step == ValueList.GIVEN) {
            return made.step(part) != ValueList.GIVEN || made.left(entry) < made.left(part);
        }
        return isSum(step) == sum
                && (hasEarlierMember(made.left(entry), sum, part) || hasEarlierMember(made.right(entry), sum, part));
    }

    private static boolean isSum(int step) {
        return step == ValueList.SUM || step == ValueList.DIFFERENCE;
    }

    private boolean confirm(int need, int sign, int entry) {
        effort.spend(Effort.EXACT_EVALUATION);
        Expression whole;
        try {
            whole = redo(need, sign, made.expression(entry));
        } catch (ArithmeticException divisionByZero) {
            return false;
        }
        Expression solution = TidyForm.toTarget(whole, puzzle);
        return solution != null && accept.test(solution);
    }

    /** Takes the steps that were undone to get a need, starting from {@code sign} times that need. */
    private Expression redo(int need, int sign, Expression start) {
        Expression result = start;
        for (int entry = need; needed.step(entry) != ValueList.GIVEN; entry = needed.left(entry)) {
            Expression operand = made.expression(needed.right(entry));
            Operator operator = switch (needed.step(entry)) {
                case ValueList.SUM -> sign > 0 ? Operator.MINUS : Operator.PLUS;
                case ValueList.DIFFERENCE -> sign > 0 ? Operator.PLUS : Operator.MINUS;
                case ValueList.QUOTIENT -> Operator.TIMES;
                default -> Operator.DIVIDE;
            };
            result = ValueList.join(result, operator, operand, needed.step(entry));
        }
        return result;
    }
}
