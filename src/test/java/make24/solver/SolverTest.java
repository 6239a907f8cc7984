package make24.solver;

import static make24.puzzle.Rules.STANDARD;
import static make24.puzzle.Rules.TV_COUNTDOWN;
import static make24.puzzle.Rules.WHOLE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.Reference.Ratio;
import make24.solver.Reference.Reading;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
    private static final int PRIME = 65_537;

    private final Solver solver = new Solver();

    @ParameterizedTest
    @CsvSource({
        "STANDARD, 1, 9, 24, 404, 495",
        "STANDARD, 1, 10, 24, 566, 715",
        "STANDARD, 1, 13, 24, 1362, 1820",
        "STANDARD, 0, 9, 10, 552, 715",
        "WHOLE, 1, 9, 24, 397, 495",
        "WHOLE, 1, 13, 24, 1346, 1820"
    })
    void matchesPublishedCounts(Rules rules, int low, int high, int target, int solvable, int hands) {
        List<Status> statuses = new ArrayList<>();
        for (int a = low; a <= high; a++) {
            for (int b = a; b <= high; b++) {
                for (int c = b; c <= high; c++) {
                    for (int d = c; d <= high; d++) {
                        statuses.add(
                                checked(Puzzle.of(rules, target, a, b, c, d)).status());
                    }
                }
            }
        }
        assertEquals(hands, statuses.size());
        assertEquals(solvable, statuses.stream().filter(Status.SOLVED::equals).count());
    }

    @ParameterizedTest
    @CsvSource({
        "STANDARD, 3 3 8 8, 24, SOLVED",
        "STANDARD, 5 5 5 5, 24, SOLVED",
        "STANDARD, 1 6 6 8, 24, SOLVED",
        "STANDARD, 2 5 6 6, 17, SOLVED",
        "STANDARD, 534 936 797 924 959, 959, NO_SOLUTION",
        "WHOLE, 3 3 8 8, 24, NO_SOLUTION",
        "STANDARD, -1 -2, 3, NO_SOLUTION",
        "STANDARD, 0 5, 5, SOLVED",
        "STANDARD, 1 1 2 2 3 3 4 4 5 5, 999999937, NO_SOLUTION",
        "STANDARD, 65537 131074 3 5 7, 210, SOLVED",
        "STANDARD, 0 0 0 0 0 0 0 0, 24, NO_SOLUTION",
        "STANDARD, 0 17 999999937 999999929 5, 0, SOLVED",
        "TV_COUNTDOWN, 100 50 4 1 3 10, 932, SOLVED",
        // In doubles, undoing the last two steps rounds past the whole number that they need.
        "TV_COUNTDOWN, 503 505138689 513320105 578070196 587432252, 513320104, SOLVED",
        "TV_COUNTDOWN, 3 6 25 50 75 100, 952, SOLVED"
    })
    void decidesCasesThatTripOtherSolvers(Rules rules, String numbers, int target, Status status) {
        int[] hand =
                Arrays.stream(numbers.split(" ")).mapToInt(Integer::parseInt).toArray();
        assertEquals(status, checked(Puzzle.of(rules, target, hand)).status());
    }

    @Test
    void printsTidySolutionsAndSteps() {
        Expression solution = solver.solve(Puzzle.of(STANDARD, 24, 8, 3, 8, 3)).solution();
        assertEquals("8 / (3 - 8 / 3)", solution.toString());
        assertEquals(List.of("8 / 3 = 8/3", "3 - 8/3 = 1/3", "8 / (1/3) = 24"), solution.steps());
        assertEquals(
                "(-6) * (-4)",
                String.valueOf(solver.solve(Puzzle.of(STANDARD, 24, -4, -6)).solution()));
        assertTrue(hasOnlyWholeSteps(checked(Puzzle.of(STANDARD, 24, 2, 5, 6, 9))));
    }

    @Test
    void agreesWithTheReferenceOnSmallHands() {
        Random random = new Random(1);
        for (int round = 0; round < 1500; round++) {
            int[] numbers = draw(random, round % 25 == 0 ? 5 : 2 + random.nextInt(3), round % 3 != 0);
            Set<Ratio> standard = new Reference(STANDARD, numbers).values();
            Set<Ratio> whole = new Reference(WHOLE, numbers).values();
            for (int target : targetsAround(standard, random)) {
                Outcome outcome = checked(Puzzle.of(STANDARD, target, numbers));
                String puzzle = Arrays.toString(numbers) + " " + target;
                assertEquals(standard.contains(Ratio.of(target)), outcome.status() == Status.SOLVED, puzzle);
                assertEquals(whole.contains(Ratio.of(target)), hasOnlyWholeSteps(outcome), puzzle);
                assertEquals(
                        whole.contains(Ratio.of(target)),
                        checked(Puzzle.of(WHOLE, target, numbers)).status() == Status.SOLVED,
                        puzzle);
            }
        }
    }

    @Test
    void findsEveryWholeValueOfFourNumbers() {
        Random random = new Random(5);
        for (int round = 0; round < 400; round++) {
            int[] numbers = random.ints(4, 1, round % 2 == 0 ? 13 : 100).toArray();
            for (Ratio value : new Reference(STANDARD, numbers).values()) {
                if (value.isWhole()) {
                    Puzzle puzzle = Puzzle.of(STANDARD, value.top().intValueExact(), numbers);
                    assertEquals(Status.SOLVED, checked(puzzle).status(), puzzle::toString);
                }
            }
        }
    }

    @Test
    void findsPlantedSolutionsOfEverySize() {
        Random random = new Random(2);
        for (int planted = 0; planted < 1500; ) {
            int[] numbers = draw(random, planted % 100 == 0 ? 9 + random.nextInt(2) : 5 + random.nextInt(4), true);
            Expression source = Hands.anyExpression(
                    random, IntStream.of(numbers).mapToObj(Fraction::of).toList(), Operators.ALL);
            if (source.value().isWhole() && source.value().hasPartsWithin(Puzzle.MAX_MAGNITUDE)) {
                Puzzle puzzle = Puzzle.of(STANDARD, source.value().intValueExact(), numbers);
                Outcome outcome = checked(puzzle);
                assertEquals(Status.SOLVED, outcome.status(), puzzle::toString);
                assertTrue(hasOnlyWholeSteps(outcome) || !source.obeys(WHOLE), puzzle::toString);
                planted++;
            }
        }
    }

    @Test
    void tvCountdownFindsTheNearestValueWithTheFewestTiles() {
        Random random = new Random(3);
        for (int round = 0; round < 300; round++) {
            int[] tiles = round % 2 == 0
                    ? random.ints(round % 30 == 0 ? 6 : 2 + random.nextInt(4), 1, round % 4 == 0 ? 8 : 101)
                            .toArray()
                    : IntStream.of(draw(random, 2 + random.nextInt(4), false))
                            .map(n -> Math.max(n, 1))
                            .toArray();
            assertNearest(tiles, random);
        }
    }

    /** Products of these tiles are too long for a double, and cancel or divide to values near a target. */
    @ParameterizedTest
    @CsvSource({
        "5, 40, 999999000, 1000, 1",
        "6, 6, 999999000, 1000, 1",
        "6, 6, 999999980, 20, 1",
        "6, 6, 1, 30, 33333331",
        "6, 6, 14, 200, 1",
        "7, 2, 14, 4, 1",
        "7, 1, 999999996, 4, 1"
    })
    void tvCountdownFindsTheNearestValueOfLargeTiles(int size, int hands, int lowest, int spread, int factor) {
        Random random = new Random(6);
        for (int hand = 0; hand < hands; hand++) {
            assertNearest(
                    random.ints(size, lowest, lowest + spread)
                            .map(tile -> tile * factor)
                            .toArray(),
                    random);
        }
    }

    private void assertNearest(int[] tiles, Random random) {
        Reference reference = new Reference(TV_COUNTDOWN, tiles);
        NavigableMap<BigInteger, Integer> fewest = new TreeMap<>();
        Set<Ratio> reachable = new HashSet<>();
        for (int subset = 1; subset < 1 << tiles.length; subset++) {
            for (Ratio value : reference.values(subset)) {
                reachable.add(value);
                fewest.merge(value.top(), Integer.bitCount(subset), Math::min);
            }
        }
        for (int target : targetsAround(reachable, random)) {
            Puzzle puzzle = Puzzle.of(TV_COUNTDOWN, Math.max(1, Math.abs(target)), tiles);
            BigInteger goal = BigInteger.valueOf(puzzle.target());
            BigInteger nearest = Stream.of(fewest.floorKey(goal), fewest.ceilingKey(goal))
                    .filter(Objects::nonNull)
                    .min(Comparator.comparing(
                                    (BigInteger value) -> value.subtract(goal).abs())
                            .thenComparing(Comparator.naturalOrder()))
                    .orElseThrow();
            Outcome outcome = checked(puzzle);
            Reading found = legal(puzzle, nearest.equals(goal) ? outcome.solution() : outcome.closest());
            assertEquals(Ratio.of(nearest, BigInteger.ONE), found.value, puzzle::toString);
            assertEquals(fewest.get(nearest), found.numbers.size(), puzzle::toString);
            assertEquals(nearest.subtract(goal).abs().intValueExact(), outcome.distance());
        }
    }

    @ParameterizedTest
    @CsvSource({"10 10 25 50 75 100, 706", "9 10 25 50 75 100, 870", "1 1 2 2 3 3, 0"})
    void tvCountdownReachesTheKnownNumberOfTargets(String numbers, int reachable) {
        int[] tiles =
                Arrays.stream(numbers.split(" ")).mapToInt(Integer::parseInt).toArray();
        assertEquals(
                reachable,
                IntStream.rangeClosed(101, 999)
                        .filter(target ->
                                checked(Puzzle.of(TV_COUNTDOWN, target, tiles)).status() == Status.SOLVED)
                        .count());
    }

    @Test
    void resultsDoNotDependOnEarlierPuzzlesEvenWhenEffortRunsOut() {
        Random random = new Random(4);
        Solver used = new Solver(3000);
        int gaveUp = 0;
        for (int round = 0; round < 600; round++) {
            Puzzle puzzle = Puzzle.of(
                    List.of(Rules.values()).get(round % Rules.values().length),
                    1 + random.nextInt(2000),
                    random.ints(6, 1, 14).toArray());
            Outcome outcome = used.solve(puzzle);
            assertEquals(new Solver(3000).solve(puzzle), outcome);
            gaveUp += outcome.status() == Status.GAVE_UP ? 1 : 0;
        }
        assertTrue(gaveUp > 0 && gaveUp < 600);
    }

    /** Tables are kept from one puzzle to the next, also after a search that stopped early or had other operators. */
    @Test
    void keptTablesChangeNeitherResultNorWork() {
        Random random = new Random(5);
        Solver used = new Solver(20_000);
        for (int round = 0; round < 1500; round++) {
            Operators operators = random.nextInt(4) > 0
                    ? Operators.ALL
                    : List.of(Operators.values()).get(random.nextInt(Operators.values().length));
            Puzzle puzzle = Puzzle.of(
                            Rules.STANDARD,
                            random.nextInt(3000),
                            random.ints(5 + random.nextInt(3), 0, 40).toArray())
                    .with(operators);
            Solver fresh = new Solver(20_000);
            long before = used.spent();
            assertEquals(fresh.solve(puzzle), used.solve(puzzle), puzzle::toString);
            assertEquals(fresh.spent(), used.spent() - before, puzzle::toString);
        }
    }

    @Test
    void refusesPuzzlesPastTheLimits() {
        assertThrows(IllegalArgumentException.class, () -> solver.solve(Puzzle.of(Rules.SUBSET, 24, new int[11])));
        assertThrows(IllegalArgumentException.class, () -> Puzzle.of(STANDARD, 24, 24));
        assertThrows(IllegalArgumentException.class, () -> Puzzle.of(STANDARD, Integer.MIN_VALUE, 1, 2));
        assertThrows(IllegalArgumentException.class, () -> Puzzle.of(TV_COUNTDOWN, 24, 0, 24));
    }

    /** Zeros, repeats, values near the limit, and values that collide modulo the solver's prime. */
    private static int[] draw(Random random, int size, boolean signed) {
        int[] numbers = new int[size];
        boolean large = random.nextInt(3) == 0;
        boolean negatives = signed && random.nextBoolean();
        for (int i = 0; i < size; i++) {
            int number = switch (random.nextInt(large ? 7 : 4)) {
                case 0 -> i > 0 ? Math.abs(numbers[i - 1]) : 0;
                case 1 -> random.nextInt(4);
                case 2 -> random.nextInt(14);
                case 3 -> random.nextInt(100);
                case 4 -> 1_000_000_000 - random.nextInt(4);
                case 5 -> size > 6 ? random.nextInt(100_000) : PRIME * random.nextInt(4) + random.nextInt(3);
                default -> random.nextInt(size > 6 ? 1_000_000_000 : 40_000);
            };
            numbers[i] = negatives && random.nextBoolean() ? -number : number;
        }
        return numbers;
    }

    /** Some reachable targets, their negations and their neighbours. */
    private static List<Integer> targetsAround(Set<Ratio> values, Random random) {
        List<Integer> reachable = values.stream()
                .filter(value -> value.isWhole() && value.top().abs().doubleValue() < 1e9)
                .map(value -> value.top().intValueExact())
                .sorted()
                .toList();
        List<Integer> targets = new ArrayList<>(List.of(0, 1, 24, random.nextInt(1000), random.nextInt(1_000_000)));
        for (int i = 0; i < 8 && !reachable.isEmpty(); i++) {
            int target = reachable.get(random.nextInt(reachable.size()));
            targets.addAll(List.of(target, -target, target + 1));
        }
        return targets;
    }

    private static boolean hasOnlyWholeSteps(Outcome outcome) {
        return outcome.solution() != null
                && new Reading(outcome.solution().toString()).steps.stream().allMatch(Ratio::isWhole);
    }

    /** Solves, and checks a solution's text independently. */
    private Outcome checked(Puzzle puzzle) {
        Outcome outcome = solver.solve(puzzle);
        if (outcome.status() == Status.SOLVED) {
            assertEquals(Ratio.of(puzzle.target()), legal(puzzle, outcome.solution()).value, puzzle::toString);
        }
        return outcome;
    }

    private static Reading legal(Puzzle puzzle, Expression expression) {
        assertNotNull(expression, puzzle::toString);
        Reading reading = new Reading(expression.toString());
        List<Integer> unused =
                new ArrayList<>(IntStream.of(puzzle.numbers()).boxed().toList());
        reading.numbers.forEach(number -> assertTrue(unused.remove(number), expression::toString));
        assertTrue(unused.isEmpty() || puzzle.rules() == TV_COUNTDOWN, expression::toString);
        for (Ratio step : reading.steps) {
            assertTrue(step.obeys(puzzle.rules()), expression::toString);
            assertTrue(step.top().signum() >= 0 || puzzle.hasNegative(), expression::toString);
        }
        return reading;
    }
}
