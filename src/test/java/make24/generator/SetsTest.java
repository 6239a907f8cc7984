package make24.generator;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static make24.generator.Recipes.recipe;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import make24.puzzle.Fraction;
import make24.puzzle.Operators;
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

/** Sets with several sizes or levels, lists of numbers, and shuffled hands. */
class SetsTest {
    private static final Range TWO_DIGITS = new Range(10, 99);

    private final Solver solver = new Solver();

    /** The first two puzzles and the last, as release 1.0.0 drew them. */
    @ParameterizedTest
    @CsvSource({
        "STANDARD, , , , 0, 100, 1, 1 4 5 13=24; 5 8 10 12=24; 6 6 11 13=24",
        "STANDARD, , 1-99, 10-100, 20, 500, 2, 21 31 34 60=78; 18 24 36 52=30; 5 66 81 88=88",
        "TV_COUNTDOWN, , , , 0, 50, 3, 1 2 4 4 5 8=636; 4 7 8 9 9 25=812; 2 5 9 10 50 100=926",
        "WHOLE, 3, -9-9, -5-5, 0, 40, -4, -5 -4 2=-1; -6 -6 2=2; -7 0 6=1",
        "STANDARD, 6, 1-50, 100-999, 0, 20, 5, 18 22 32 36 48 50=787; 11 16 27 32 34 48=760; 15 16 19 36 39 49=447",
        "STANDARD, 9, , , 0, 5, 6, 1 1 2 5 6 8 10 13 13=24; 2 9 9 9 9 9 10 12 12=24; 1 2 4 9 13 13 13 13 13=24",
        "TV_COUNTDOWN, 4, 1-25, 50-99, 50, 30, 7, 2 19 20 22=57; 17 17 19 22=87; 2 6 6 20=82"
    })
    void keepsThePuzzlesThatASeedGives(
            Rules rules,
            Integer size,
            Range numbers,
            Range targets,
            int unsolvable,
            int count,
            long seed,
            String expected) {
        List<Deal> deals = deals(recipe(rules, size, numbers, targets, null, unsolvable, count, seed), 2);
        assertEquals(
                expected,
                Stream.of(0, 1, count - 1).map(place -> text(deals.get(place))).collect(joining("; ")));
    }

    @Test
    void sharesSizesAndLevelsEquallyWithLevelsInOrder() {
        Recipe recipe = Recipe.builder()
                .size(new Range(3, 5))
                .numbers(new Range(1, 20))
                .targets(TWO_DIGITS)
                .difficulty(Level.HARD, Level.EASY)
                .unsolvablePercent(20)
                .count(101)
                .seed(1)
                .build();
        List<Deal> deals = deals(recipe, 1);
        assertEquals(deals, deals(recipe, 3));
        List<Puzzle> puzzles = deals.stream().map(Deal::puzzle).toList();
        assertEquals(Map.of(3, 34L, 4, 34L, 5, 33L), puzzles.stream().collect(groupingBy(Puzzle::size, counting())));
        List<Puzzle> solvable = puzzles.stream()
                .filter(puzzle -> solver.difficulty(puzzle) != null)
                .toList();
        assertEquals(
                "hard".repeat(41) + "easy".repeat(40),
                solvable.stream()
                        .map(puzzle -> solver.difficulty(puzzle).level().toString())
                        .collect(joining()));
        assertEquals(
                Map.of(3, 14L, 4, 14L, 5, 13L),
                solvable.stream().limit(41).collect(groupingBy(Puzzle::size, counting())));
        assertEquals(
                10.0,
                (double) puzzles.stream()
                        .limit(50)
                        .filter(puzzle -> !solvable.contains(puzzle))
                        .count(),
                6);
    }

    @Test
    void listsAllPuzzlesWithOneSolution() {
        List<Deal> deals = deals(Recipe.builder().maxSolutions(1).build(), 2);
        assertEquals(515, deals.size());
        deals.forEach(deal -> assertEquals(1, solver.solutions(deal.puzzle()).count()));
    }

    @Test
    void hasAYearOfClassicHandsWithOneSolutionFromEasyToHard() {
        assertEquals(
                365,
                deals(
                                Recipe.builder()
                                        .count(365)
                                        .maxSolutions(1)
                                        .difficulty(Level.values())
                                        .build(),
                                2)
                        .size());
    }

    @Test
    void drawsOnlyWhatTheRulesAndOperatorsSolve() {
        assertEquals(
                220,
                deals(Recipe.builder().operators(Operators.PLUS_MINUS).build(), 2)
                        .size());
        assertEquals(
                1346, deals(Recipe.builder().rules(Rules.NATURAL).build(), 2).size());
        assertEquals(
                1564, deals(Recipe.builder().rules(Rules.SUBSET).build(), 2).size());
    }

    /** The draw asks only for a status, which small hands of four get without a search. */
    @ParameterizedTest
    @CsvSource({"0-6, 0-24", "32765-32769, 1-6", "32765-32769, 32765-32769"})
    void drawsExactlyWhatTheSolverSolves(Range numbers, Range targets) {
        Recipe.Builder recipe = Recipe.builder().numbers(numbers).targets(targets);
        deals(recipe.build(), 2)
                .forEach(deal ->
                        assertEquals(Status.SOLVED, solver.solve(deal.puzzle()).status(), deal::toString));
        deals(recipe.unsolvablePercent(100).build(), 2)
                .forEach(deal -> assertEquals(
                        Status.NO_SOLUTION, solver.solve(deal.puzzle()).status(), deal::toString));
    }

    @Test
    void drawsFractionsInAscendingOrder() {
        Recipe recipe = Recipe.builder()
                .size(2)
                .numbers(Pool.parse("1/2,1/4,1-2"))
                .targets(Pool.parse("1/2,4"))
                .build();
        assertEquals(
                "1/4 1/4=1/2; 1/4 1/2=1/2; 1/4 1=4; 1/4 2=1/2; 1/2 1=1/2; 1/2 2=4; 1 2=1/2; 2 2=4",
                deals(recipe, 2).stream().map(SetsTest::text).collect(joining("; ")));
    }

    @Test
    void saysWhichSizeAndLevelFallsShort() {
        assertEquals(
                "with 2 numbers, only 5 of the 10 solvable puzzles wanted exist",
                shortage(Recipe.builder().size(new Range(2, 4)).count(30)));
        String message = shortage(Recipe.builder()
                .maxSolutions(1)
                .difficulty(Level.EASY, Level.HARD)
                .count(400));
        assertTrue(
                message.matches("with at most 1 solution, only 1\\d\\d of the 200 easy puzzles wanted exist"), message);
    }

    @Test
    void shufflesNumbersEvenlyAndChangesNothingElse() {
        Recipe.Builder recipe = Recipe.builder()
                .size(3)
                .numbers(TWO_DIGITS)
                .targets(TWO_DIGITS)
                .count(3000)
                .seed(2);
        List<Deal> ascending = deals(recipe.build(), 2);
        List<Deal> shuffled = deals(recipe.shuffle(true).build(), 2);
        assertEquals(shuffled, deals(recipe.build(), 1));
        Map<List<Integer>, Integer> orders = new HashMap<>();
        for (int i = 0; i < ascending.size(); i++) {
            List<Fraction> sorted = ascending.get(i).numbers();
            assertEquals(ascending.get(i).puzzle(), shuffled.get(i).puzzle());
            assertEquals(sorted, shuffled.get(i).numbers().stream().sorted().toList());
            if (Set.copyOf(sorted).size() == 3) {
                orders.merge(
                        shuffled.get(i).numbers().stream().map(sorted::indexOf).toList(), 1, Integer::sum);
            }
        }
        assertEquals(6, orders.size());
        orders.values().forEach(times -> assertEquals(460, times, 100));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1/2,1/4, 3/4,1-3 | 1/4 1/2 3/4 1 2 3",
                "1-4,2.5,5/2,2-6,6,4/2,-1.5,-2--1 | -2 -3/2 -1 1 2 5/2 3 4 5 6",
                "100,25,1-2,1.25,1.5 | 1 5/4 3/2 2 25 100"
            })
    void holdsEachValueOfAListOnceInOrder(String list, String expected) {
        Pool pool = Pool.parse(list);
        assertEquals(
                expected,
                IntStream.range(0, (int) pool.count())
                        .mapToObj(place -> pool.get(place).toString())
                        .collect(joining(" ")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1,,2", "1/0", "1/2-3/2", "1,9-1", "1/10000000000", "half"})
    void refusesWhatIsNoList(String list) {
        assertThrows(IllegalArgumentException.class, () -> Pool.parse(list));
    }

    private static String text(Deal deal) {
        return deal.numbers().stream().map(Fraction::toString).collect(joining(" ")) + "="
                + deal.puzzle().exactTarget();
    }

    private static List<Deal> deals(Recipe recipe, int threads) {
        List<Deal> deals = new ArrayList<>();
        new Generator(recipe, new PuzzleSet(), Solver::new, threads).deals().forEachRemaining(deals::add);
        return deals;
    }

    private static String shortage(Recipe.Builder recipe) {
        return assertThrows(TooFewPuzzles.class, () -> deals(recipe.build(), 2)).getMessage();
    }
}
