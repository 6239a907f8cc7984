package make24.solver;

import static java.util.stream.Collectors.groupingBy;
import static make24.puzzle.Rules.STANDARD;
import static make24.puzzle.Rules.TV_COUNTDOWN;
import static make24.puzzle.Rules.WHOLE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import make24.puzzle.Expression;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import make24.solver.Reference.Reading;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DistinctSolutionsTest {
    private final Solver solver = new Solver();

    @Test
    void matchesThePublishedTotal() {
        assertEquals(
                3017,
                Hands.ofCards(4)
                        .mapToInt(hand -> solver.solutions(hand).count())
                        .sum());
    }

    @ParameterizedTest
    @CsvSource({"1 2 3 4, 3", "2 4 8 10, 11", "2 3 6 12, 10", "4 5 5 6, 1", "1 1 1 1, 0"})
    void matchesPublishedCounts(String numbers, int count) {
        assertEquals(
                count, solver.solutions(Hands.puzzle(STANDARD, 24, numbers)).count());
    }

    @ParameterizedTest
    @CsvSource({
        "STANDARD, 1 2 3 4, 24, 1 * 2 * 3 * 4; (1 + 2 + 3) * 4; (1 + 3) * (2 + 4)",
        "STANDARD, 4 5 5 6, 24, 4 * 6 + 5 - 5",
        "STANDARD, 3 3 8 8, 24, 8 / (3 - 8 / 3)",
        "WHOLE, 3 3 8 8, 24, ''",
        "STANDARD, 0 7 9, 0, 0 * 7 * 9",
        "STANDARD, -2 3, 5, 3 - (-2)",
        "TV_COUNTDOWN, 1 4 6 24, 24, 24; 4 * 6"
    })
    void listsTheEasiestOfEachKindEasiestFirst(Rules rules, String numbers, int target, String expected) {
        Solutions solutions = solver.solutions(Hands.puzzle(rules, target, numbers));
        assertEquals(
                expected,
                String.join(
                        "; ",
                        solutions.easiestFirst().stream()
                                .map(Expression::toString)
                                .toList()));
    }

    @ParameterizedTest
    @EnumSource(Rules.class)
    void agreesWithBruteForce(Rules rules) {
        Random random = new Random(4);
        for (int round = 0; round < 80; round++) {
            int size = round % 40 == 1 ? 5 : Math.min(4, 2 + random.nextInt(6));
            int lowest = rules == TV_COUNTDOWN ? 1 : random.nextInt(-1, 2) * random.nextInt(1, 6);
            int scale = round % 10 == 0 ? 99_999_989 : 1;
            int[] numbers = random.ints(size, lowest, lowest + 6)
                    .map(n -> n % 2 == 0 ? n * scale : n)
                    .toArray();
            List<Expression> trees = ReferenceKey.trees(rules, numbers);
            for (int target : new int[] {0, 1, numbers[0], random.nextInt(-12, 0), random.nextInt(2, 25)}) {
                if (rules != TV_COUNTDOWN || target > 0) {
                    compare(Puzzle.of(rules, target, numbers), trees);
                }
            }
        }
    }

    private void compare(Puzzle puzzle, List<Expression> trees) {
        Map<String, List<Expression>> kinds = trees.stream()
                .filter(tree -> tree.value().is(puzzle.target()))
                .collect(groupingBy(ReferenceKey::essence));
        Solutions solutions = solver.solutions(puzzle);
        String context = puzzle + ": " + solutions + " for " + kinds.keySet();
        assertEquals(kinds.size(), solutions.count(), context);
        assertEquals(
                Math.min(kinds.size(), Solutions.MAX_LISTED),
                solutions.easiestFirst().size(),
                context);
        for (Expression listed : solutions.easiestFirst()) {
            List<Expression> kind = kinds.remove(ReferenceKey.essence(listed));
            assertTrue(kind != null && kind.contains(listed), context);
            assertEquals(kind.stream().anyMatch(tree -> tree.obeys(WHOLE)), listed.obeys(WHOLE), context);
            if (puzzle.rules() == TV_COUNTDOWN) {
                assertTrue(
                        kind.stream()
                                .allMatch(tree ->
                                        tree.steps().size() >= listed.steps().size()),
                        context);
            }
            if (!puzzle.hasNegative()) {
                assertTrue(
                        new Reading(listed.toString())
                                .steps.stream().allMatch(step -> step.top().signum() >= 0),
                        context);
            }
        }
    }

    @Test
    void cutsTheListButNotTheCount() {
        Solutions solutions = solver.solutions(Puzzle.of(STANDARD, 24, 1, 2, 3, 4, 5, 6));
        assertTrue(solutions.count() > Solutions.MAX_LISTED);
        assertEquals(
                Solutions.MAX_LISTED,
                solutions.easiestFirst().stream()
                        .map(ReferenceKey::essence)
                        .distinct()
                        .count());
    }

    @Test
    void ignoresWhatIsMultipliedByZero() {
        // 0, 1 - 1, 5 - 5, 5 / 5 - 1 and 1 / 5 - 1 / 5.
        assertEquals(
                5, solver.solutions(Puzzle.of(STANDARD, 0, 0, 0, 1, 1, 5, 5)).count());
    }

    @Test
    void dependsOnNeitherEffortNorEarlierPuzzles() {
        Puzzle puzzle = Puzzle.of(STANDARD, 24, 2, 3, 5, 7, 12);
        Solver used = new Solver(1);
        assertEquals(Status.GAVE_UP, used.solve(puzzle).status());
        assertEquals(0, used.solutions(Puzzle.of(STANDARD, 24, 1, 1)).count());
        assertEquals(solver.solutions(puzzle), used.solutions(puzzle));
        assertEquals(Status.GAVE_UP, used.solve(puzzle).status());
    }

    @Test
    void refusesLargePuzzles() {
        Puzzle seven = Puzzle.of(STANDARD, 24, IntStream.rangeClosed(1, 7).toArray());
        assertEquals(
                "solutions and difficulty take up to 6 numbers, not 7",
                assertThrows(IllegalArgumentException.class, () -> solver.solutions(seven))
                        .getMessage());
        assertThrows(IllegalArgumentException.class, () -> solver.difficulty(seven));
    }
}
