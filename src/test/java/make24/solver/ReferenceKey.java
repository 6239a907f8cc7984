package make24.solver;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import make24.puzzle.Expression;
import make24.puzzle.Expression.Step;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.Operators;
import make24.puzzle.Rules;

/** The plain answer key that the fast one is compared with: every expression tree, each reduced to a text. */
final class ReferenceKey {
    /** A number has no sides. A sum or product has two: added and subtracted, or multiplied and divided by. */
    private record Part(Fraction value, boolean sum, List<Part> up, List<Part> down) {
        boolean isNumber() {
            return up.isEmpty();
        }

        String text() {
            if (isNumber()) {
                return value.toString();
            }
            Stream<String> sides = Stream.of(up, down)
                    .map(side -> side.stream().map(Part::text).collect(joining(" ")));
            return (value.is(0) ? sides.sorted() : sides).collect(joining(sum ? " - " : " / ", "(", ")"));
        }
    }

    private ReferenceKey() {}

    /** Every expression that the rules and the operators allow. */
    static List<Expression> trees(Rules rules, Operators operators, List<Fraction> numbers) {
        Map<Integer, List<Expression>> bySubset = new HashMap<>();
        int all = (1 << numbers.size()) - 1;
        for (int subset = 1; subset <= all; subset++) {
            List<Expression> trees = new ArrayList<>();
            if (Integer.bitCount(subset) == 1) {
                trees.add(Expression.of(numbers.get(Integer.numberOfTrailingZeros(subset))));
            }
            for (int left = (subset - 1) & subset; left > 0; left = (left - 1) & subset) {
                for (Expression a : bySubset.get(left)) {
                    for (Expression b : bySubset.get(subset ^ left)) {
                        Stream.of(Operator.values())
                                .filter(operators::allows)
                                .filter(operator -> operator != Operator.DIVIDE
                                        || !b.value().is(0))
                                .map(operator -> Expression.of(a, operator, b))
                                .filter(tree -> rules.allows(tree.value()))
                                .forEach(trees::add);
                    }
                }
            }
            bySubset.put(subset, trees);
        }
        return rules.usesEveryNumber()
                ? bySubset.get(all)
                : bySubset.values().stream().flatMap(List::stream).toList();
    }

    /** Equal for two solutions exactly when they count as one. */
    static String essence(Expression solution) {
        return reduce(unsigned(solution)).text();
    }

    /** Equal for two solutions without a negative number that differ only in order and grouping. */
    static String members(Expression solution) {
        return sorted(unsigned(solution));
    }

    private static String sorted(Part part) {
        return part.isNumber()
                ? part.text()
                : Stream.of(part.up, part.down)
                        .map(side ->
                                side.stream().map(ReferenceKey::sorted).sorted().collect(joining(" ")))
                        .collect(joining(part.sum ? " - " : " / ", "(", ")"));
    }

    private static Part unsigned(Expression expression) {
        Fraction value = expression.value();
        Part part = new Part(
                value.abs(),
                expression instanceof Step step && step.operator().isAdditive(),
                new ArrayList<>(),
                new ArrayList<>());
        if (expression instanceof Step step) {
            boolean negative = value.signum() < 0;
            put(part, unsigned(step.left()), part.sum && step.left().value().signum() < 0 != negative);
            put(
                    part,
                    unsigned(step.right()),
                    step.operator().isInverse()
                            ^ (part.sum && step.right().value().signum() < 0 != negative));
        }
        return part;
    }

    private static void put(Part chain, Part member, boolean down) {
        if (!member.isNumber() && member.sum == chain.sum) {
            member.up.forEach(inner -> put(chain, inner, down));
            member.down.forEach(inner -> put(chain, inner, !down));
        } else {
            (down ? chain.down : chain.up).add(member);
        }
    }

    private static Part reduce(Part part) {
        if (part.isNumber()) {
            return part;
        }
        int neutral = part.sum ? 0 : 1;
        List<Part> up = new ArrayList<>();
        List<Part> down = new ArrayList<>();
        part.up.forEach(member -> up.add(reduce(member)));
        part.down.forEach(member -> (member.value.is(neutral) ? up : down).add(reduce(member)));
        up.sort(ReferenceKey::simplestFirst);
        down.sort(ReferenceKey::simplestFirst);
        Part simplest = up.get(0);
        up.removeIf(member -> member.value.is(neutral));
        if (up.isEmpty()) {
            up.add(simplest);
        }
        cancel(up, down, Part::text);
        cancel(up, down, Part::value);
        if (up.size() + down.size() == 1 || (!part.sum && part.value.is(0))) {
            return up.get(0);
        }
        Part flat = new Part(part.value, part.sum, new ArrayList<>(), new ArrayList<>());
        up.forEach(member -> put(flat, member, false));
        down.forEach(member -> put(flat, member, true));
        if (flat.up.size() + flat.down.size() > up.size() + down.size()) {
            return reduce(flat);
        }
        return flat;
    }

    private static void cancel(List<Part> up, List<Part> down, Function<Part, Object> likeness) {
        for (int i = down.size() - 1; i >= 0; i--) {
            int twin = up.stream().map(likeness).toList().lastIndexOf(likeness.apply(down.get(i)));
            if (twin >= 0 && up.size() > 1) {
                up.remove(twin);
                down.remove(i);
            }
        }
    }

    private static int simplestFirst(Part a, Part b) {
        return Comparator.comparing(Part::value)
                .thenComparingInt(part -> part.up.size() + part.down.size())
                .thenComparing(part -> !part.sum)
                .thenComparing(part -> sides(part).get(0), ReferenceKey::shortestFirst)
                .thenComparing(part -> sides(part).get(1), ReferenceKey::shortestFirst)
                .compare(a, b);
    }

    private static List<List<Part>> sides(Part part) {
        return part.value.is(0)
                ? Stream.of(part.up, part.down)
                        .sorted(ReferenceKey::shortestFirst)
                        .toList()
                : List.of(part.up, part.down);
    }

    private static int shortestFirst(List<Part> a, List<Part> b) {
        return a.size() != b.size()
                ? a.size() - b.size()
                : Arrays.compare(a.toArray(Part[]::new), b.toArray(Part[]::new), ReferenceKey::simplestFirst);
    }
}
