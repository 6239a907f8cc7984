package make24.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.Reference.Ratio;
import make24.solver.Reference.Reading;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The rule sets without a nearest miss, under every set of operators, with zeros, negatives and fractions. */
class RuleSetsTest {
    private static final int PRIME = 65_537;

    private final Solver solver = new Solver();

    @ParameterizedTest
    @CsvSource({
        "NATURAL, +-*/, 1346",
        "SUBSET, +-*/, 1564",
        "STANDARD, +-*, 1163",
        "STANDARD, +*, 272",
        "STANDARD, +-, 220",
        "STANDARD, */, 67"
    })
    void matchesTheCountsOfCardHands(Rules rules, String operators, int solvable) {
        assertEquals(
                solvable,
                Hands.ofCards(4)
                        .map(hand -> Puzzle.of(rules, 24, hand.numbers()).with(Operators.parse(operators)))
                        .filter(puzzle -> solver.solve(puzzle).status() == Status.SOLVED)
                        .count());
    }

    @ParameterizedTest
    @CsvSource({
        "STANDARD, +-*/, 2/3 36, 24, (2/3) * 36",
        "STANDARD, +-*/, 0.25 -1/2, 3/4, (1/4) - (-1/2)",
        "STANDARD, +-*/, 2 3, 2/3, 2 / 3",
        "STANDARD, +*/, 2 3, -5, null",
        "STANDARD, */, -2 12, 24, null",
        "SUBSET, +-*/, 1 24 25, 24, 24",
        "SUBSET, +-*/, 1 3 7 8, 24, 3 * 8",
        "SUBSET, +-*/, 1 1 1 1 1 1 1 1 1 24, 24, 24",
        "SUBSET, +-*/, 3 8 100 1000 10000, 24, 3 * 8",
        "SUBSET, +-*/, 3 3 8 8 1000000, 1000024, 3 * 8 + 1000000",
        "NATURAL, +-*/, 3 3 8 8, 24, null",
        "NATURAL, +-, 0 7 31, 24, 0 + 31 - 7"
    })
    void printsTheSolution(Rules rules, String operators, String numbers, String target, String solution) {
        Puzzle puzzle = Puzzle.of(
                rules,
                Fraction.parse(target),
                Stream.of(numbers.split(" ")).map(Fraction::parse).toList());
        assertEquals(
                solution,
                String.valueOf(
                        solver.solve(puzzle.with(Operators.parse(operators))).solution()));
    }

    @ParameterizedTest
    @EnumSource(Operators.class)
    void agreesWithTheReference(Operators operators) {
        Random random = new Random(operators.toString().hashCode());
        for (int round = 0; round < 120; round++) {
            Rules rules = List.of(Rules.STANDARD, Rules.WHOLE, Rules.NATURAL, Rules.SUBSET)
                    .get(round % 4);
            List<Fraction> numbers = draw(random, rules, round % 13 == 0 ? 5 : 2 + random.nextInt(3));
            Map<Ratio, Integer> fewest = fewestNumbers(rules, operators, numbers, rules);
            Map<Ratio, Integer> fewestWhole = fewestNumbers(rules, operators, numbers, Rules.WHOLE);
            for (Fraction target : targets(random, rules, fewest.keySet())) {
                Puzzle puzzle = Puzzle.of(rules, target, numbers).with(operators);
                Expression solution = solver.solve(puzzle).solution();
                Integer size = fewest.get(Ratio.of(target));
                assertEquals(size, solution == null ? null : numbersUsed(solution, puzzle), puzzle::toString);
                assertEquals(
                        size == null ? Status.NO_SOLUTION : Status.SOLVED, solver.status(puzzle), puzzle::toString);
                if (solution != null && puzzle.isWhole()) {
                    assertEquals(
                            size.equals(fewestWhole.get(Ratio.of(target))),
                            solution.obeys(Rules.WHOLE),
                            puzzle::toString);
                }
            }
        }
    }

    /** Sizes that the reference is too slow for, each of which the search cuts in its own way. */
    @ParameterizedTest
    @EnumSource(Operators.class)
    void findsPlantedSolutions(Operators operators) {
        Random random = new Random(operators.toString().hashCode());
        for (int planted = 0; planted < 150; ) {
            List<Fraction> numbers = draw(random, Rules.STANDARD, 5 + random.nextInt(4));
            Fraction value = Hands.anyExpression(random, numbers, operators).value();
            if (value.hasPartsWithin(Puzzle.MAX_MAGNITUDE)) {
                Puzzle puzzle = Puzzle.of(Rules.STANDARD, value, numbers).with(operators);
                Expression solution = solver.solve(puzzle).solution();
                assertNotNull(solution, puzzle::toString);
                assertEquals(numbers.size(), numbersUsed(solution, puzzle));
                planted++;
            }
        }
    }

    private static List<Fraction> draw(Random random, Rules rules, int size) {
        boolean negatives = rules.lowestNumber() < 0 && random.nextBoolean();
        boolean fractions = rules.takesFractions() && random.nextBoolean();
        int kinds = 3 + random.nextInt(3);
        List<Fraction> numbers = new ArrayList<>();
        while (numbers.size() < size) {
            int number = switch (random.nextInt(kinds)) {
                case 0 -> random.nextInt(4);
                case 1, 2 -> random.nextInt(14);
                case 3 -> random.nextInt(100);
                default -> PRIME * random.nextInt(4) + random.nextInt(2);
            };
            int denominator =
                    fractions ? List.of(1, 1, 2, 3, 4, kinds > 4 ? PRIME : 6).get(random.nextInt(6)) : 1;
            numbers.add(Fraction.of(negatives && random.nextBoolean() ? -number : number, denominator));
        }
        return numbers;
    }

    /** For each value that the steps of {@code stepRules} make, how few numbers the rules let it take. */
    private static Map<Ratio, Integer> fewestNumbers(
            Rules rules, Operators operators, List<Fraction> numbers, Rules stepRules) {
        Reference reference = new Reference(stepRules, operators, numbers);
        Map<Ratio, Integer> fewest = new HashMap<>();
        int all = (1 << numbers.size()) - 1;
        for (int subset = rules.usesEveryNumber() ? all : 1; subset <= all; subset++) {
            for (Ratio value : reference.values(subset)) {
                fewest.merge(value, Integer.bitCount(subset), Math::min);
            }
        }
        return fewest;
    }

    /** Some reachable targets, their negations and their neighbours. */
    private static List<Fraction> targets(Random random, Rules rules, Set<Ratio> values) {
        List<Fraction> reachable = values.stream()
                .map(value -> Fraction.of(value.top(), value.bottom()))
                .sorted()
                .toList();
        List<Fraction> targets = new ArrayList<>(List.of(Fraction.ZERO, Fraction.ONE, Fraction.of(24)));
        for (int i = 0; i < 12; i++) {
            Fraction target = reachable.get(random.nextInt(reachable.size()));
            targets.addAll(List.of(target, target.negate(), target.plus(Fraction.ONE)));
        }
        targets.removeIf(target -> !rules.allows(target) || !target.hasPartsWithin(Puzzle.MAX_MAGNITUDE));
        return targets;
    }

    /** Checks a solution and its text. */
    private static int numbersUsed(Expression solution, Puzzle puzzle) {
        List<Fraction> unused = puzzle.exactNumbers();
        assertEquals(Ratio.of(puzzle.exactTarget()), evaluate(solution, puzzle, unused), puzzle::toString);
        assertEquals(Ratio.of(puzzle.exactTarget()), new Reading(solution.toString()).value, puzzle::toString);
        return puzzle.size() - unused.size();
    }

    private static Ratio evaluate(Expression expression, Puzzle puzzle, List<Fraction> unused) {
        if (!(expression instanceof Expression.Step step)) {
            assertTrue(unused.remove(expression.value()), puzzle::toString);
            return Ratio.of(expression.value());
        }
        char operator = step.operator().symbol();
        Ratio value = evaluate(step.left(), puzzle, unused).apply(operator, evaluate(step.right(), puzzle, unused));
        assertTrue(puzzle.operators().toString().indexOf(operator) >= 0, puzzle::toString);
        assertTrue(
                value.obeys(puzzle.rules())
                        && (puzzle.hasNegative() || value.top().signum() >= 0),
                puzzle::toString);
        return value;
    }
}
