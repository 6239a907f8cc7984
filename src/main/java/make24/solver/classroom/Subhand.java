package make24.solver.classroom;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import make24.puzzle.Allowance;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.UnaryOperator;

/**
 * Some of a hand's numbers, and a table of the values that they make, each with the fewest extras. The table grows a
 * layer at a time, and only as far as a search asks.
 */
final class Subhand {
    /** A last step: an operation on a value of one smaller part and a value of the other. */
    record Split(Subhand left, Operation operation, Subhand right) {}

    final List<Integer> numbers;
    final List<Split> splits;
    /** Whether the table has every value. A larger part would have too many, so its table has only its numerals. */
    final boolean isListed;

    private final AllowedMoves moves;
    private final ValueTable table = new ValueTable();

    Subhand(List<Integer> numbers, List<Split> splits, boolean isListed, AllowedMoves moves) {
        this.numbers = numbers;
        this.splits = splits;
        this.isListed = isListed;
        this.moves = moves;
    }

    boolean keepsOrder() {
        return moves.classroom.inOrder();
    }

    int tableSize() {
        return table.size();
    }

    /** The table, with at least the layers up to this many extras. */
    ValueTable table(int extras) {
        while (table.layers() <= extras) {
            addLayer(table.layers());
        }
        return table;
    }

    private void addLayer(int extras) {
        if (isListed) {
            for (Split split : splits) {
                int shared = extras - split.operation.extras();
                for (int ofLeft = 0; ofLeft <= shared; ofLeft++) {
                    addSteps(split, ofLeft, shared - ofLeft);
                }
            }
        }
        addNumerals(extras);
        if (isListed && extras > 0) {
            addUnarySteps(extras - 1);
        }
        table.finishLayer();
    }

    private void addSteps(Split split, int leftExtras, int rightExtras) {
        ValueTable lefts = split.left.table(leftExtras);
        ValueTable rights = split.right.table(rightExtras);
        for (int i = lefts.start(leftExtras); i < lefts.end(leftExtras); i++) {
            Expression left = lefts.get(i);
            for (int j = rights.start(rightExtras); j < rights.end(rightExtras); j++) {
                Expression right = rights.get(j);
                Fraction value = split.operation.apply(left.value(), right.value());
                if (value != null && isNew(value)) {
                    table.add(split.operation.of(left, right, value));
                }
            }
        }
    }

    private void addUnarySteps(int operandExtras) {
        for (UnaryOperator operator : moves.unaryOperators) {
            for (int i = table.start(operandExtras); i < table.end(operandExtras); i++) {
                Fraction value = AllowedMoves.apply(operator, table.get(i).value());
                if (value != null && isNew(value)) {
                    table.add(new Expression.Unary(operator, table.get(i), value));
                }
            }
        }
    }

    /** Each join is an extra, and so is a decimal point. */
    private void addNumerals(int extras) {
        int points = extras - (numbers.size() - 1);
        if (points < 0 || points > 1 || (numbers.size() > 1 && !moves.classroom.allows(Allowance.JOINS))) {
            return;
        }
        for (List<Integer> order : keepsOrder() ? List.of(numbers) : orders(numbers)) {
            for (Expression numeral : moves.classroom.numerals(
                    order.stream().mapToInt(Integer::intValue).toArray())) {
                if (numeral.toString().contains(".") == (points == 1) && isNew(numeral.value())) {
                    table.add(numeral);
                }
            }
        }
    }

    private static List<List<Integer>> orders(List<Integer> numbers) {
        if (numbers.size() == 1) {
            return List.of(numbers);
        }
        List<List<Integer>> orders = new ArrayList<>();
        for (Integer last : new LinkedHashSet<>(numbers)) {
            List<Integer> rest = new ArrayList<>(numbers);
            rest.remove(last);
            for (List<Integer> start : orders(rest)) {
                List<Integer> order = new ArrayList<>(start);
                order.add(last);
                orders.add(order);
            }
        }
        return orders;
    }

    private boolean isNew(Fraction value) {
        return moves.keeps(value) && !table.has(value);
    }
}
