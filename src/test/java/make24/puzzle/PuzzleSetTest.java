package make24.puzzle;

import static make24.puzzle.Rules.STANDARD;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PuzzleSetTest {
    private final PuzzleSet set = new PuzzleSet();

    @Test
    void ignoresOnlyTheOrderOfTheNumbers() {
        assertFalse(set.contains(Puzzle.of(STANDARD, 24, 1, 2, 3, 4)));
        assertTrue(set.add(Puzzle.of(STANDARD, 24, 1, 2, 3, 4)));
        assertFalse(set.add(Puzzle.of(STANDARD, 24, 4, 2, 1, 3)));
        assertFalse(set.contains(Puzzle.of(STANDARD, -24, 1, 2, 3, 4)));
        assertFalse(set.contains(Puzzle.of(STANDARD, 24, 1, 2, 3, 4, 4)));
        assertFalse(set.contains(Puzzle.of(Rules.WHOLE, 24, 1, 2, 3, 4)));
        assertEquals(1, set.size());
    }

    @Test
    void agreesWithAHashSetAsItGrows() {
        int[] values = {-Puzzle.MAX_MAGNITUDE, -65, -64, -1, 0, 1, 2, 63, 64, 127, 128, 16_384, Puzzle.MAX_MAGNITUDE};
        Random random = new Random(3);
        Set<Puzzle> expected = new HashSet<>();
        for (int i = 0; i < 300_000; i++) {
            int size = i % 1_000 == 0 ? Puzzle.MAX_SIZE : 2 + random.nextInt(5);
            int[] numbers =
                    random.ints(size, 0, values.length).map(at -> values[at]).toArray();
            Puzzle puzzle = Puzzle.of(STANDARD, values[random.nextInt(values.length)], numbers);
            assertEquals(expected.contains(puzzle), set.contains(puzzle));
            assertEquals(expected.add(puzzle), set.add(puzzle));
        }
        assertEquals(expected.size(), set.size());
        assertTrue(expected.parallelStream().allMatch(set::contains));
    }
}
