package make24.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.Reference.Ratio;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LargeHandTest {
    private static final List<Rules> EVERY_NUMBER =
            Stream.of(Rules.values()).filter(Rules::usesEveryNumber).toList();

    private final Solver solver = new Solver();

    @ParameterizedTest
    @CsvSource({
        // Hands, size, the numbers' range and common factor, and the targets' range.
        "ALL, 500, 15, 1, 300, 1, 1, 10000",
        "ALL, 20, 11, 1, 13, 1, 0, 1000",
        "ALL, 20, 80, 1, 20000, 1, 24, 24",
        "ALL, 10, 20, 1, 100, 1, 999999000, 1000000000",
        "ALL, 10, 100, 1, 1, 1, 1, 1000000000",
        "ALL, 5, 100, 7, 7, 1, 1, 1000000000",
        "ALL, 10, 15, 1, 100, 2, 1, 1000",
        "ALL, 5, 100, 1, 1000000000, 1, 24, 24",
        "ALL, 10, 11, 999999900, 1000000000, 1, 24, 24",
        "ALL, 5, 100, 999999000, 1000000000, 1, 1, 1000000000",
        "ALL, 20, 15, -100, 100, 1, -100000, 100000",
        "NO_DIVIDE, 20, 15, 1, 300, 1, 1, 10000",
        "NO_MINUS, 10, 20, 1, 20, 1, 24, 24",
        "PLUS_TIMES, 10, 15, 1, 13, 1, 1000, 10000",
        "PLUS_TIMES, 5, 100, 0, 10, 1, 0, 100"
    })
    void solvesWithWholeSteps(
            Operators operators, int hands, int size, int low, int high, int factor, int lowTarget, int highTarget) {
        Random random = new Random(1);
        for (int hand = 0; hand < hands; hand++) {
            int[] numbers = random.ints(size, low, high + 1)
                    .map(number -> number * factor)
                    .toArray();
            Rules rules = low < 0 ? Rules.STANDARD : EVERY_NUMBER.get(hand % EVERY_NUMBER.size());
            Puzzle puzzle = Puzzle.of(rules, random.nextInt(lowTarget, highTarget + 1), numbers)
                    .with(operators);
            Outcome outcome = checked(solver, puzzle);
            assertEquals(Status.SOLVED, outcome.status(), puzzle::toString);
            assertTrue(outcome.solution().obeys(Rules.Steps.WHOLE), puzzle::toString);
        }
    }

    @Test
    void solvesFractions() {
        Random random = new Random(2);
        for (int round = 0; round < 30; round++) {
            List<Fraction> numbers = Stream.generate(() -> Fraction.of(1 + random.nextInt(12), 1 + random.nextInt(6)))
                    .limit(11 + round)
                    .toList();
            Puzzle puzzle = Puzzle.of(Rules.STANDARD, Fraction.of(1 + random.nextInt(100), 1 + round % 4), numbers);
            assertEquals(Status.SOLVED, checked(solver, puzzle).status(), puzzle::toString);
        }
    }

    /** One sum or one product has only so many choices of sign, and every verdict must be right. */
    @ParameterizedTest
    @CsvSource({"PLUS_MINUS, +, -", "TIMES_DIVIDE, *, /", "PLUS, +, +", "TIMES, *, *"})
    void decidesSumsAndProducts(Operators operators, char direct, char inverse) {
        Random random = new Random(3);
        for (int round = 0; round < 40; round++) {
            List<Fraction> numbers = draw(random, 11, round);
            Set<Ratio> values = new HashSet<>();
            for (Fraction number : numbers) {
                Ratio next = Ratio.of(number);
                Set<Ratio> before = values;
                values = new HashSet<>(before.isEmpty() ? Set.of(next) : Set.of());
                for (Ratio value : before) {
                    values.add(value.apply(direct, next));
                    Stream.of(List.of(value, next), List.of(next, value))
                            .filter(pair -> inverse != '/' || pair.get(1).top().signum() != 0)
                            .map(pair -> pair.get(0).apply(inverse, pair.get(1)))
                            .forEach(values::add);
                }
            }
            List<Fraction> targets = new ArrayList<>(List.of(Fraction.ZERO, Fraction.ONE, Fraction.of(24)));
            List<Fraction> made = values.stream()
                    .map(value -> Fraction.of(value.top(), value.bottom()))
                    .sorted()
                    .toList();
            for (Fraction value :
                    List.of(made.get(0), made.get(made.size() - 1), made.get(random.nextInt(made.size())))) {
                targets.addAll(List.of(value, value.negate(), value.plus(Fraction.of(2)), value.times(Fraction.of(4))));
            }
            targets.removeIf(target -> !target.hasPartsWithin(Puzzle.MAX_MAGNITUDE));
            for (Fraction target : targets) {
                Puzzle puzzle = Puzzle.of(Rules.STANDARD, target, numbers).with(operators);
                Status right = values.contains(Ratio.of(target)) ? Status.SOLVED : Status.NO_SOLUTION;
                assertEquals(right, checked(solver, puzzle).status(), puzzle::toString);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void neverDeniesAPlantedSolution(Operators operators) {
        Random random = new Random(4);
        Solver hasty = new Solver(3_000_000);
        for (int round = 0; round < 24; round++) {
            List<Fraction> numbers = draw(random, 11 + random.nextInt(8), round);
            List<Expression> pool =
                    new ArrayList<>(numbers.stream().map(Expression::of).toList());
            while (pool.size() > 1) {
                Operator operator = List.of(Operator.values()).get(random.nextInt(4));
                Collections.shuffle(pool, random);
                if (operators.allows(operator)
                        && (operator != Operator.DIVIDE || pool.get(1).value().signum() != 0)) {
                    pool.add(Expression.of(pool.remove(0), operator, pool.remove(0)));
                }
            }
            if (pool.get(0).value().hasPartsWithin(Puzzle.MAX_MAGNITUDE)) {
                Puzzle puzzle =
                        Puzzle.of(Rules.STANDARD, pool.get(0).value(), numbers).with(operators);
                assertNotEquals(Status.NO_SOLUTION, checked(hasty, puzzle).status(), puzzle::toString);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ALL, 1 1 1 1 1 1 1 1 1 1 1, 54, SOLVED",
        "ALL, 1 1 1 1 1 1 1 1 1 1 1, 53, NO_SOLUTION",
        "ALL, 0 0 0 0 0 0 0 0 0 0 0, 0, SOLVED",
        "ALL, 0 0 0 0 0 0 0 0 0 0 24, 1, NO_SOLUTION",
        "ALL, 1 1 2 2 3 3 4 4 5 5 6, 999999937, NO_SOLUTION",
        "NO_DIVIDE, 3 6 9 12 15 18 21 24 27 30 33, 100, NO_SOLUTION",
        "NO_MINUS, 1 2 3 4 5 6 7 8 9 10 11, 0, NO_SOLUTION",
        "PLUS_TIMES, 1 2 3 4 5 6 7 8 9 10 11, 65, SOLVED",
        "PLUS_TIMES, 1 2 3 4 5 6 7 8 9 10 11, 64, NO_SOLUTION"
    })
    void provesMissesWhereItCan(Operators operators, String numbers, int target, Status status) {
        assertEquals(
                status,
                checked(solver, Hands.puzzle(Rules.STANDARD, target, numbers).with(operators))
                        .status());
    }

    @Test
    void givesUpWithoutAProof() {
        Puzzle sparse = Puzzle.of(
                Rules.STANDARD, 24, new Random(5).ints(11, 1, 1_000_000_000).toArray());
        assertEquals(Status.GAVE_UP, new Solver(5_000_000).solve(sparse).status());
    }

    @Test
    void constructsForTenNumbersWhenTheSearchRunsOut() {
        Random random = new Random(6);
        for (int round = 0; round < 20; round++) {
            int[] numbers =
                    random.ints(10, 1, 1_000_000_000).map(number -> number / 10).toArray();
            int target = Math.abs(IntStream.range(0, 10)
                    .map(i -> i < 6 ? numbers[i] : -numbers[i])
                    .sum());
            assertEquals(
                    Status.SOLVED,
                    checked(new Solver(200_000), Puzzle.of(Rules.STANDARD, target, numbers))
                            .status());
        }
    }

    @Test
    void resultsDoNotDependOnEarlierPuzzles() {
        Random random = new Random(7);
        Solver used = new Solver(300_000);
        for (int round = 0; round < 100; round++) {
            Puzzle puzzle = Puzzle.of(
                    Rules.STANDARD,
                    random.nextInt(1_000_000),
                    random.ints(11, 1, 100).toArray());
            assertEquals(new Solver(300_000).solve(puzzle), used.solve(puzzle));
        }
    }

    /** By round: small numbers, with negatives, with zeros too, or fractions. */
    private static List<Fraction> draw(Random random, int size, int round) {
        List<Fraction> numbers = new ArrayList<>();
        while (numbers.size() < size) {
            int top = round % 4 == 2 ? random.nextInt(7) : 1 + random.nextInt(round % 8 < 4 ? 3 : 9);
            int sign = round % 4 > 0 && random.nextInt(3) == 0 ? -1 : 1;
            numbers.add(Fraction.of((long) sign * top, round % 4 == 3 ? 1 + random.nextInt(4) : 1));
        }
        return numbers;
    }

    /** Solves, and evaluates any solution again in the reference's arithmetic. */
    private static Outcome checked(Solver solver, Puzzle puzzle) {
        Outcome outcome = solver.solve(puzzle);
        if (outcome.status() == Status.SOLVED) {
            List<Fraction> unused = puzzle.exactNumbers();
            assertEquals(Ratio.of(puzzle.exactTarget()), evaluate(outcome.solution(), puzzle, unused));
            assertEquals(List.of(), unused);
        }
        return outcome;
    }

    private static Ratio evaluate(Expression expression, Puzzle puzzle, List<Fraction> unused) {
        if (!(expression instanceof Expression.Step step)) {
            assertTrue(unused.remove(expression.value()), puzzle::toString);
            return Ratio.of(expression.value());
        }
        Ratio value = evaluate(step.left(), puzzle, unused)
                .apply(step.operator().symbol(), evaluate(step.right(), puzzle, unused));
        assertTrue(puzzle.operators().allows(step.operator()) && value.obeys(puzzle.rules()), puzzle::toString);
        assertTrue(value.top().signum() >= 0 || puzzle.hasNegative(), puzzle::toString);
        return value;
    }
}
