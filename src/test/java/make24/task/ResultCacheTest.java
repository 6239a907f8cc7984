package make24.task;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultCacheTest {
    private int computed;

    private ResultCache cache(int capacity) {
        return new ResultCache(
                puzzle -> {
                    computed++;
                    return Result.invalid(puzzle.toString());
                },
                capacity);
    }

    private static void assertOwnResults(ResultCache cache, List<Puzzle> puzzles) {
        puzzles.forEach(
                puzzle -> assertEquals(puzzle.toString(), cache.get(puzzle).note()));
    }

    @Test
    void puzzlesWithOneHashKeepTheirOwnResults() {
        Puzzle solvable = Puzzle.of(Rules.STANDARD, 24, -1, 61, 64, 72);
        Puzzle other = Puzzle.of(Rules.STANDARD, 24, -96, 1, 62, 84);
        assertEquals(solvable.hashCode(), other.hashCode());
        assertOwnResults(cache(100), List.of(solvable, other, solvable, other, other, solvable));
    }

    /** Numbers and targets on both sides of every width that a key has for them, so that a spilt bit makes a twin. */
    @ParameterizedTest
    @ValueSource(ints = {50, 16_000})
    void everyPuzzleGetsItsOwnResult(int capacity) {
        Random random = new Random(1);
        List<Puzzle> puzzles = new ArrayList<>();
        while (puzzles.size() < 60_000) {
            int[] numbers =
                    new int[List.of(2, 2, 3, 4, 4, 5, 15, 16, 18, 34, 50).get(random.nextInt(11))];
            int width = 40 / numbers.length;
            for (int i = 0; i < Math.min(numbers.length, 4); i++) {
                numbers[i] = nearPowerOfTwo(random, width);
            }
            Puzzle puzzle = Puzzle.of(Rules.STANDARD, nearPowerOfTwo(random, 19), numbers);
            puzzles.add(random.nextInt(20) == 0 ? puzzle.withTarget(Fraction.of(1, 2 + random.nextInt(2))) : puzzle);
        }
        assertOwnResults(cache(capacity), puzzles);
    }

    private static int nearPowerOfTwo(Random random, int bits) {
        return List.of(0, 0, 1, 2, -1, (1 << bits) - 1, 1 << bits, (1 << bits) + 1)
                .get(random.nextInt(8));
    }

    @Test
    void aPuzzleIsComputedTwiceAtMost() {
        ResultCache cache = cache(100);
        for (int round = 0; round < 5; round++) {
            assertOwnResults(
                    cache, List.of(Puzzle.of(Rules.STANDARD, 24, 3, 8), Puzzle.of(Rules.STANDARD, 24, -3, -8)));
        }
        assertEquals(4, computed);
    }

    @Test
    void takesMorePuzzlesThanItHasSlots() {
        assertOwnResults(
                cache(100),
                IntStream.range(0, 40_000)
                        .mapToObj(n -> Puzzle.of(Rules.STANDARD, n, 1, 2))
                        .toList());
    }
}
