package make24.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import make24.puzzle.Expression;
import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NearestMissTest {
    private final Solver solver = new Solver();

    @ParameterizedTest
    @EnumSource
    void findsTheNearestValueWithTheFewestTilesForAnyOperators(Operators operators) {
        int[] show = {1, 2, 3, 5, 7, 10, 25, 50, 75, 100};
        Random random = new Random(1);
        for (int round = 0; round < 16; round++) {
            int size = round < 2 ? 6 : 2 + random.nextInt(4);
            int[] tiles = round % 2 == 0
                    ? random.ints(size, 0, show.length).map(i -> show[i]).toArray()
                    : random.ints(size, 1, 300).toArray();
            Puzzle hand = Puzzle.of(Rules.TV_COUNTDOWN, 1, tiles).with(operators);
            Reference reference = new Reference(Rules.TV_COUNTDOWN, operators, hand.exactNumbers());
            NavigableMap<Long, Integer> fewest = new TreeMap<>();
            for (int subset = 1; subset < 1 << size; subset++) {
                for (Reference.Ratio value : reference.values(subset)) {
                    fewest.merge(value.top().longValueExact(), Integer.bitCount(subset), Math::min);
                }
            }
            for (int i = 0; i < 30; i++) {
                assertNearest(hand.withTarget(1 + random.nextInt(10 << i % 15)), fewest);
            }
        }
    }

    /** The slowest hand of eight that a search for slow ones found: no window around its target ever narrows. */
    @Test
    void provesADistantMissOfEightLargeTilesWithBoundedWork() {
        Puzzle puzzle = Hands.puzzle(
                Rules.TV_COUNTDOWN, 380, "2180029 4857423 6244042 6515043 12265577 439451512 770272595 945466904");
        Outcome outcome = new Solver(4 * Solver.DEFAULT_EFFORT).solve(puzzle);
        assertEquals("6515043 - 6244042", String.valueOf(outcome.closest()));
    }

    /** So many different tiles fill the tables that threads share several times over. */
    @Test
    void threadsGetTheSameResultsAsOne() {
        Random random = new Random(2);
        List<Puzzle> puzzles = Stream.generate(() -> Puzzle.of(
                        Rules.TV_COUNTDOWN,
                        1 + random.nextInt(9999),
                        IntStream.concat(random.ints(2, 1, 14), random.ints(4, 1, 101))
                                .toArray()))
                .limit(3000)
                .toList();
        assertEquals(
                puzzles.stream().map(solver::solve).toList(),
                puzzles.parallelStream()
                        .map(puzzle -> new Solver().solve(puzzle))
                        .toList());
    }

    private void assertNearest(Puzzle puzzle, NavigableMap<Long, Integer> fewest) {
        long target = puzzle.target();
        long nearest = Stream.of(fewest.floorKey(target), fewest.ceilingKey(target))
                .filter(Objects::nonNull)
                .min(Comparator.comparing((Long value) -> Math.abs(value - target))
                        .thenComparing(value -> value))
                .orElseThrow();
        Outcome outcome = solver.solve(puzzle);
        Expression found = nearest == target ? outcome.solution() : outcome.closest();
        Reference.Reading reading = new Reference.Reading(String.valueOf(found));
        assertEquals(Reference.Ratio.of(nearest), reading.value, puzzle::toString);
        assertEquals(fewest.get(nearest), reading.numbers.size(), puzzle::toString);
        assertTrue(found.obeys(puzzle.rules()) && found.obeys(puzzle.operators()), puzzle::toString);
    }
}
