package make24.solver;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import make24.puzzle.Allowance;
import make24.puzzle.Classroom;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.Operators;
import make24.puzzle.Powers;
import make24.puzzle.UnaryOperator;

/** Every value that a hand makes in a classroom game, and its fewest extras, by trying every expression forwards. */
final class ClassroomReference {
    private final Classroom game;
    private final Operators operators;
    private final Map<List<Integer>, Map<Fraction, Integer>> known = new HashMap<>();

    ClassroomReference(Classroom game, Operators operators) {
        this.game = game;
        this.operators = operators;
    }

    Map<Fraction, Integer> values(List<Integer> numbers) {
        if (known.containsKey(numbers)) {
            return known.get(numbers);
        }
        Map<Fraction, Integer> values = new HashMap<>();
        addNumerals("", 0, numbers, values);
        for (int chosen = 1; chosen < (1 << numbers.size()) - 1; chosen++) {
            List<Integer> left = new ArrayList<>();
            List<Integer> right = new ArrayList<>();
            for (int i = 0; i < numbers.size(); i++) {
                ((chosen >> i & 1) == 1 ? left : right).add(numbers.get(i));
            }
            if (!game.inOrder() || chosen == (1 << left.size()) - 1) {
                Map<Fraction, Integer> rights = values(right);
                values(left).forEach((a, ofA) -> rights.forEach((b, ofB) -> addSteps(a, b, ofA + ofB, values)));
            }
        }
        Deque<Fraction> improved = new ArrayDeque<>(values.keySet());
        while (!improved.isEmpty()) {
            Fraction value = improved.remove();
            for (UnaryOperator operator : UnaryOperator.values()) {
                boolean hopeless = operator.name().endsWith("FACTORIAL") && !value.hasPartsWithin(30);
                if (game.allows(operator.allowance())
                        && !hopeless
                        && add(() -> operator.apply(value), values.getOrDefault(value, 0) + 1, values)) {
                    improved.add(operator.apply(value));
                }
            }
        }
        known.put(numbers, values);
        return values;
    }

    private void addNumerals(String start, int extras, List<Integer> rest, Map<Fraction, Integer> values) {
        if (rest.isEmpty() && !start.matches("0\\d.*")) {
            add(() -> Fraction.parse(start), extras, values);
        }
        int join = start.isEmpty() ? 0 : 1;
        for (int i = 0; i < (game.inOrder() ? Math.min(1, rest.size()) : rest.size()); i++) {
            List<Integer> others = new ArrayList<>(rest);
            int next = others.remove(i);
            if (join == 0 || game.allows(Allowance.JOINS)) {
                addNumerals(start + next, extras + join, others, values);
                if (game.allows(Allowance.DECIMALS) && !start.contains(".")) {
                    addNumerals(start + "." + next, extras + join + 1, others, values);
                }
            }
        }
    }

    private void addSteps(Fraction a, Fraction b, int extras, Map<Fraction, Integer> values) {
        for (Operator operator : Operator.values()) {
            if (operators.allows(operator) && (operator != Operator.DIVIDE || b.signum() != 0)) {
                add(() -> operator.apply(a, b), extras, values);
            }
        }
        boolean hopeless = !a.hasPartsWithin(1) && !b.hasPartsWithin(50);
        if (game.allows(Allowance.POWERS) && !hopeless && (a.signum() >= 0 || b.isWhole())) {
            add(() -> Powers.power(a, b), extras + 1, values);
        }
    }

    /** Returns whether the value exists, and is new or now has fewer extras. */
    private boolean add(Supplier<Fraction> step, int extras, Map<Fraction, Integer> values) {
        Fraction value;
        try {
            value = step.get();
        } catch (ArithmeticException noValue) {
            return false;
        }
        if ((game.isEndless() && !value.hasPartsWithin(SearchBounds.LARGEST))
                || values.getOrDefault(value, Integer.MAX_VALUE) <= extras) {
            return false;
        }
        values.put(value, extras);
        return true;
    }
}
