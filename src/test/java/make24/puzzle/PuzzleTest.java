package make24.puzzle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleTest {
    private static Puzzle puzzle(Rules rules, String target, String numbers) {
        return Puzzle.of(
                rules,
                Fraction.parse(target),
                Stream.of(numbers.split(" ")).map(Fraction::parse).toList());
    }

    @Test
    void wholeFractionsMakeTheWholePuzzle() {
        Puzzle puzzle = puzzle(Rules.WHOLE, "48/2", "8.0 6/2");
        assertEquals(Puzzle.of(Rules.WHOLE, 24, 3, 8), puzzle);
        assertEquals(Puzzle.of(Rules.WHOLE, 24, 3, 8).hashCode(), puzzle.hashCode());
    }

    @Test
    void fractionsAreSortedAndNeverPassForWholeNumbers() {
        Puzzle puzzle = puzzle(Rules.STANDARD, "1", "2 0.25 -1/3").with(Operators.PLUS_MINUS);
        assertEquals(
                "[-1/3, 1/4, 2] -> 1/2 (standard, +-)",
                puzzle.withTarget(Fraction.of(1, 2)).toString());
        assertThrows(IllegalStateException.class, puzzle::target);
        assertThrows(IllegalStateException.class, puzzle::numbers);
        assertThrows(IllegalStateException.class, () -> puzzle.number(2));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "WHOLE | 1/2 | whole takes whole numbers, not 1/2",
                "NATURAL | -1 | natural takes numbers from 0, not -1",
                "TV_COUNTDOWN | 0 | tv-countdown takes positive numbers, not 0",
                "SUBSET | 1000000001 | 1000000001 is beyond the limit",
                "STANDARD | 0.0000000001 | the numerator or denominator of 1/10000000000 is beyond the limit",
                "STANDARD | 1/0 | \"1/0\" is not a number",
                "STANDARD | 1e9 | \"1e9\" is not a number"
            })
    void refusesWhatCannotBePlayed(Rules rules, String number, String message) {
        String refusal = assertThrows(IllegalArgumentException.class, () -> puzzle(rules, "24", "3 " + number))
                .getMessage();
        assertTrue(refusal.startsWith(message), refusal);
    }

    @Test
    void aSetTellsApartEveryGameAndEveryFraction() {
        List<Puzzle> puzzles = new ArrayList<>();
        for (Operators operators : Operators.values()) {
            for (Rules rules : Rules.values()) {
                puzzles.add(Puzzle.of(rules, 1, 1, 2).with(operators));
            }
            for (String numbers : List.of("1/2 2", "1/3 2", "-1/2 2", "1 2/3", "1/1000000000 999999999/1000000000")) {
                puzzles.add(puzzle(Rules.STANDARD, "1", numbers).with(operators));
                puzzles.add(puzzle(Rules.STANDARD, "1/2", numbers).with(operators));
            }
        }
        PuzzleSet set = new PuzzleSet();
        puzzles.forEach(puzzle -> assertTrue(set.add(puzzle), puzzle::toString));
        puzzles.forEach(puzzle -> assertTrue(set.contains(puzzle), puzzle::toString));
        assertEquals(puzzles.size(), new HashSet<>(puzzles).size());
    }

    @Test
    void operatorsAreReadInAnyOrder() {
        assertEquals(Operators.NO_DIVIDE, Operators.parse("×, -, +"));
        for (String signs : List.of("", "-", "+/", "-*/", "+^")) {
            assertThrows(IllegalArgumentException.class, () -> Operators.parse(signs));
        }
    }

    @Test
    void onlyFacesChangeTheirWorth() {
        assertEquals(
                List.of(1, 10, 11, 12, 13, 0),
                "ATjQkX".chars().mapToObj(c -> Cards.RANKS.value((char) c)).toList());
        assertEquals(
                List.of(1, 10, 10, 10, 10, 0),
                "atJqKX".chars().mapToObj(c -> Cards.FACES_TEN.value((char) c)).toList());
    }
}
