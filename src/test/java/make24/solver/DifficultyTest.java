package make24.solver;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static make24.puzzle.Rules.STANDARD;
import static make24.puzzle.Rules.WHOLE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.Difficulty.Level;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DifficultyTest {
    private final Solver solver = new Solver();

    @ParameterizedTest
    @CsvSource({"1 1 4 6, easy", "6 6 6 6, easy", "3 3 8 8, hard", "1 5 5 5, hard", "1 3 4 6, hard"})
    void ratesWellKnownHands(String numbers, String level) {
        assertEquals(
                level,
                solver.difficulty(Hands.puzzle(STANDARD, 24, numbers)).level().toString());
    }

    @Test
    void hasNoRatingWithoutASolution() {
        assertNull(solver.difficulty(Puzzle.of(STANDARD, 24, 1, 1, 1, 1)));
        assertNull(solver.difficulty(Puzzle.of(WHOLE, 24, 3, 3, 8, 8)));
    }

    @Test
    void splitsTheClassicHandsIntoThirds() {
        assertThirds(Hands.ofCards(4), 0.01);
    }

    @ParameterizedTest
    @CsvSource({"5, 0.05", "6, 0.005"})
    void splitsOtherSizesIntoThirds(int size, double sampled) {
        Random random = new Random(size);
        assertThirds(Hands.ofCards(size).filter(hand -> random.nextDouble() < sampled), 0.12);
    }

    @Test
    void ratesPlainSumsOfThreeTwoDigitNumbersAsEasy() {
        Random random = new Random(3);
        Stream<int[]> neighbours = IntStream.range(10, 98).mapToObj(low -> new int[] {low, low + 1, low + 2});
        Stream.concat(
                        neighbours,
                        Stream.generate(() -> random.ints(3, 1, 100).toArray()).limit(2000))
                .map(numbers -> Puzzle.of(STANDARD, IntStream.of(numbers).sum(), numbers))
                .forEach(sum -> assertEquals(Level.EASY, solver.difficulty(sum).level(), sum::toString));
    }

    /** As in the Countdown datasets of machine learning. */
    @Test
    void spreadsTwoDigitPuzzlesOverTheLevels() {
        Random random = new Random(4);
        Map<Level, Long> counts = IntStream.range(0, 1000)
                .mapToObj(i -> Stream.generate(() -> Puzzle.of(
                                STANDARD,
                                random.nextInt(10, 101),
                                random.ints(3 + i % 2, 1, 100).toArray()))
                        .map(solver::difficulty)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseThrow())
                .collect(groupingBy(Difficulty::level, counting()));
        for (Level level : Level.values()) {
            assertTrue(counts.get(level) > 100 && counts.get(level) < 600, counts.toString());
        }
    }

    @Test
    void splitsHandsWithAFractionIntoThirds() {
        assertThirds(
                Hands.ofCards(3)
                        .map(cards -> Puzzle.of(
                                STANDARD,
                                cards.exactTarget(),
                                Stream.concat(
                                                cards.exactNumbers().stream(),
                                                Stream.of(
                                                        Fraction.of(1 + cards.number(0) % 2, 3 + cards.number(1) % 2)))
                                        .toList())),
                0.15);
    }

    @Test
    void splitsTvGamesIntoThirds() {
        assertThirds(Hands.tvGames().limit(150), 0.12);
    }

    private void assertThirds(Stream<Puzzle> puzzles, double tolerance) {
        Map<Level, Long> counts = puzzles.map(solver::difficulty)
                .filter(Objects::nonNull)
                .collect(groupingBy(Difficulty::level, counting()));
        double solvable = counts.values().stream().mapToLong(Long::longValue).sum();
        for (Level level : Level.values()) {
            assertEquals(1.0 / 3, counts.getOrDefault(level, 0L) / solvable, tolerance, counts.toString());
        }
    }

    @Test
    void ratesLargerArithmeticAsHarder() {
        double small = solver.difficulty(Puzzle.of(STANDARD, 40, 17, 23)).score();
        double large =
                solver.difficulty(Puzzle.of(STANDARD, 40_400, 17_123, 23_277)).score();
        assertTrue(small < large, small + " against " + large);
    }

    @Test
    void givesEverySolvablePuzzleAShortFiniteScore() {
        int[] awkward = {1, 1, 2, 3, 999_999_999, 1_000_000_000, 0, -1, -1_000_000_000};
        Random random = new Random(2);
        for (int round = 0; round < 600; round++) {
            Rules rules = List.of(Rules.values()).get(round % Rules.values().length);
            int choices = (int) IntStream.of(awkward)
                    .filter(number -> number >= rules.lowestNumber())
                    .count();
            int[] numbers = random.ints(random.nextInt(2, 6), 0, choices)
                    .map(i -> awkward[i])
                    .toArray();
            Puzzle puzzle = Puzzle.of(rules, awkward[random.nextInt(choices)], numbers);
            Difficulty difficulty = solver.difficulty(puzzle);
            assertEquals(solver.solve(puzzle).status() == Status.SOLVED, difficulty != null, puzzle.toString());
            assertTrue(
                    difficulty == null || Double.toString(difficulty.score()).matches("-?\\d{1,3}\\.\\d{1,3}"),
                    puzzle + ": " + difficulty);
        }
    }
}
