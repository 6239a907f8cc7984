package make24.generator;

import static make24.generator.Recipes.recipe;
import static make24.puzzle.Rules.STANDARD;
import static make24.puzzle.Rules.TV_COUNTDOWN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import make24.puzzle.Puzzle;
import make24.puzzle.PuzzleSet;
import make24.puzzle.Range;
import make24.puzzle.Rules;
import make24.solver.Difficulty.Level;
import make24.solver.Solver;
import make24.solver.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratorTest {
    private static final Recipe ALL = recipe(STANDARD, null, null, null, null, 0, null, 0);

    private final Solver solver = new Solver();
    private final PuzzleSet excluded = new PuzzleSet();

    @ParameterizedTest
    @CsvSource({"STANDARD, , 0, 1362", "STANDARD, , 100, 458", "WHOLE, 1-9, 0, 397"})
    void listsAllPuzzlesInAscendingOrder(Rules rules, String numbers, int unsolvable, int expected) {
        List<Puzzle> all = generate(recipe(rules, null, range(numbers), null, null, unsolvable, null, 0), 2);
        assertEquals(expected, all.size());
        assertEquals(
                all.stream()
                        .distinct()
                        .sorted(Comparator.comparing(Puzzle::numbers, Arrays::compare))
                        .toList(),
                all);
    }

    @ParameterizedTest
    @CsvSource({
        "-4-6, -12-12, 25025",
        "999999995-1000000000, -3-3, 882",
        "-1000000000--999999995, 999999990-1000000000, 1386"
    })
    void missesNoPuzzleWithZerosNegativesOrHugeNumbers(String numbers, String targets, int candidates) {
        List<Puzzle> with = generate(recipe(STANDARD, 4, range(numbers), range(targets), null, 0, null, 0), 2);
        List<Puzzle> without = generate(recipe(STANDARD, 4, range(numbers), range(targets), null, 100, null, 0), 2);
        assertEquals(candidates, with.size() + without.size());
    }

    @ParameterizedTest
    @CsvSource({"1-13, 24", "-99-99, -50-50"})
    void keepsAnExactShareMixedInWhateverTheThreads(String numbers, String targets) {
        Recipe recipe = recipe(STANDARD, 4, range(numbers), range(targets), null, 10, 995, 7);
        List<Puzzle> puzzles = generate(recipe, 1);
        assertEquals(995, Set.copyOf(puzzles).size());
        assertEquals(100, unsolvable(puzzles));
        assertEquals(50.0, (double) unsolvable(puzzles.subList(0, 500)), 15);
        assertEquals(puzzles, generate(recipe, 5));
        assertNotEquals(puzzles, generate(recipe(STANDARD, 4, range(numbers), range(targets), null, 10, 995, 8), 1));
    }

    @Test
    void drawsListedPuzzlesEquallyOften() {
        Map<Puzzle, Integer> draws = new HashMap<>();
        Range numbers = new Range(1, 4);
        for (int seed = 0; seed < 500; seed++) {
            generate(recipe(STANDARD, 4, numbers, null, null, 0, 4, seed), 1)
                    .forEach(puzzle -> draws.merge(puzzle, 1, Integer::sum));
        }
        assertEquals(Set.copyOf(generate(recipe(STANDARD, 4, numbers, null, null, 0, null, 0), 1)), draws.keySet());
        double mean = 2_000.0 / draws.size();
        draws.values().forEach(times -> assertEquals(mean, times, 4 * Math.sqrt(mean)));
    }

    @Test
    void drawsUnlistedHandsEquallyOftenHoweverManyOrdersTheyHave() {
        Map<String, Integer> draws = new HashMap<>();
        generate(recipe(STANDARD, 3, new Range(-1, 1), range("10-1000000000"), null, 100, 10_000, 1), 2)
                .forEach(puzzle -> draws.merge(Arrays.toString(puzzle.numbers()), 1, Integer::sum));
        assertEquals(10, draws.size());
        draws.values().forEach(times -> assertEquals(1_000, times, 120));
    }

    /** Five numbers of 1-2 with a million targets are too many to list, and about 200 of these draws repeat. */
    @Test
    void neverRepeatsAPuzzleThatTwoTicketsDeal() {
        List<Puzzle> puzzles =
                generate(recipe(STANDARD, 5, new Range(1, 2), range("1-1000000"), null, 100, 50_000, 1), 2);
        assertEquals(50_000, Set.copyOf(puzzles).size());
    }

    @Test
    void dealsTheShowsTiles() {
        for (Puzzle puzzle : generate(recipe(TV_COUNTDOWN, null, null, null, null, 0, 200, 1), 2)) {
            assertEquals(6, puzzle.size());
            assertTrue(puzzle.target() >= 101 && puzzle.target() <= 999);
            for (int tile : puzzle.numbers()) {
                long copies = Arrays.stream(puzzle.numbers())
                        .filter(other -> other == tile)
                        .count();
                assertTrue(tile <= 10 ? copies <= 2 : copies == 1 && tile % 25 == 0 && tile <= 100, puzzle::toString);
            }
        }
        // No two tiles make 10,000, so this lists every pair: 91 of different tiles and 10 of equal ones.
        assertEquals(
                101,
                generate(recipe(TV_COUNTDOWN, 2, null, range("10000"), null, 100, null, 0), 1)
                        .size());
    }

    @Test
    void splitsThePuzzlesByDifficulty() {
        int total = 0;
        for (Level level : Level.values()) {
            List<Puzzle> puzzles = generate(recipe(STANDARD, 4, new Range(1, 9), null, level, 0, null, 0), 2);
            puzzles.forEach(
                    puzzle -> assertEquals(level, solver.difficulty(puzzle).level()));
            total += puzzles.size();
        }
        assertEquals(404, total);
    }

    @Test
    void leavesOutExcludedPuzzlesAndCountsTheRestExactly() {
        generate(recipe(STANDARD, null, null, null, null, 0, 362, 1), 2).forEach(excluded::add);
        List<Puzzle> rest = generate(recipe(STANDARD, null, null, null, null, 0, 1_000, 1), 2);
        assertFalse(rest.stream().anyMatch(excluded::contains));
        assertEquals(
                "only 1,000 of the 1,001 solvable puzzles wanted are left",
                shortage(recipe(STANDARD, null, null, null, null, 0, 1_001, 1)));
        rest.forEach(excluded::add);
        assertTrue(shortage(ALL).startsWith("no puzzle is left"));
    }

    @Test
    void stopsLookingAmongCandidatesThatCannotBeListed() {
        Recipe hopeless = recipe(STANDARD, 10, new Range(1, 1_000), null, null, 50, 2, 1);
        Generator givingUp = new Generator(hopeless, excluded, () -> new Solver(1), 2);
        String message = assertThrows(TooFewPuzzles.class, givingUp::puzzles).getMessage();
        assertTrue(
                message.startsWith("found only 0 of the 1 solvable puzzles wanted and 0 of the 1 unsolvable"), message);
    }

    @ParameterizedTest
    @CsvSource({
        "STANDARD, 1, , , , 0, 5, SIZE",
        "STANDARD, 101, , , , 0, 5, SIZE",
        "SUBSET, 11, , , , 0, 5, SIZE",
        "TV_COUNTDOWN, , 0-9, , , 0, 5, NUMBERS",
        "TV_COUNTDOWN, , , -5, , 0, 5, TARGETS",
        "STANDARD, 7, , , HARD, 0, 5, DIFFICULTY",
        "STANDARD, , , , HARD, 100, 5, DIFFICULTY",
        "STANDARD, , , , , 101, 5, UNSOLVABLE_PERCENT",
        "STANDARD, , , , , 0, 0, COUNT",
        "STANDARD, , , , , 0, 10000001, COUNT",
        "STANDARD, , , , , 50, , COUNT",
        "STANDARD, 10, -1000000000-1000000000, , , 0, , COUNT"
    })
    void namesTheSettingThatCannotWork(
            Rules rules,
            Integer size,
            String numbers,
            String targets,
            Level level,
            int share,
            Integer count,
            RecipeException.Setting setting) {
        RecipeException refusal = assertThrows(
                RecipeException.class,
                () -> recipe(rules, size, range(numbers), range(targets), level, share, count, 0));
        assertEquals(setting, refusal.setting());
        assertFalse(refusal.getMessage().contains("--"), refusal.getMessage());
    }

    @ParameterizedTest
    @ValueSource(strings = {"9-1", "1 to 9", "1-4294967297", ""})
    void refusesWhatIsNoRange(String text) {
        assertThrows(IllegalArgumentException.class, () -> Range.parse(text));
    }

    private static Range range(String text) {
        return text == null ? null : Range.parse(text);
    }

    private List<Puzzle> generate(Recipe recipe, int threads) {
        List<Puzzle> puzzles = new ArrayList<>();
        new Generator(recipe, excluded, Solver::new, threads).puzzles().forEachRemaining(puzzles::add);
        return puzzles;
    }

    private String shortage(Recipe recipe) {
        return assertThrows(TooFewPuzzles.class, new Generator(recipe, excluded, Solver::new, 2)::puzzles)
                .getMessage();
    }

    private long unsolvable(List<Puzzle> puzzles) {
        return puzzles.stream()
                .filter(puzzle -> solver.solve(puzzle).status() == Status.NO_SOLUTION)
                .count();
    }
}
