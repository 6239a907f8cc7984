package make24.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import make24.puzzle.Allowance;
import make24.puzzle.Classroom;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassroomTest {
    private static final String FOUR_FOURS = "joins,decimals,negation,powers,roots,factorials";

    private final Solver solver = new Solver();

    @ParameterizedTest
    @CsvSource({"'', false, 10, 552", "'', true, 10, 5878", "negation, true, 10, 6891", "joins, false, 24, 536"})
    void publishedCountsOfFourDigits(String allowed, boolean inOrder, int target, int solvable) {
        Classroom game = game(allowed, inOrder);
        assertEquals(
                solvable,
                IntStream.range(0, 10_000)
                        .mapToObj(n -> Puzzle.of(game, target, n / 1000, n / 100 % 10, n / 10 % 10, n % 10))
                        .distinct()
                        .filter(puzzle -> solver.status(puzzle) == Status.SOLVED)
                        .count());
    }

    @ParameterizedTest
    @CsvSource({"4, 25", "5, 175"})
    void publishedFirstMisses(int digits, int firstMissed) {
        Puzzle hand = Puzzle.of(
                game("joins,powers", false), 0, IntStream.range(0, digits).toArray());
        assertEquals(firstMissed, new Reacher().reach(hand, 0, 200).missed(1)[0]);
    }

    @Test
    void theYearGameAndFourFours() {
        assertEquals(100, reached(Puzzle.of(game("all", false), 0, 2, 0, 2, 7)));
        assertEquals(91, reached(Puzzle.of(game("all", true), 0, 2, 0, 2, 7)));
        assertEquals(97, reached(Puzzle.of(game(FOUR_FOURS, false), 0, 4, 4, 4, 4)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            all                        | false | 3 | 10 | 6
            all                        | false | 4 | 2  | 2
            all                        | true  | 4 | 3  | 3
            powers                     | false | 4 | 10 | 12
            powers,negation            | true  | 4 | 4  | 30
            powers,decimals            | true  | 4 | 10 | 10
            powers,roots               | true  | 5 | 5  | 8
            roots,factorials           | false | 4 | 10 | 6
            double-factorials,negation | true  | 4 | 10 | 10
            joins,decimals,negation    | false | 4 | 13 | 3
            joins,decimals             | true  | 5 | 13 | 5
            joins                      | false | 5 | 10 | 3
            joins                      | false | 6 | 3  | 3
            joins,negation             | true  | 7 | 3  | 3
            ''                         | true  | 7 | 10 | 3
            """)
    void findsWhatTheReferenceFindsWithAsFewExtras(String allowed, boolean inOrder, int size, int below, int hands) {
        Classroom game = game(allowed, inOrder);
        Random random = new Random(size + 31L * allowed.length());
        for (int hand = 0; hand < hands; hand++) {
            int[] numbers = random.ints(size, 0, below).toArray();
            Operators operators = hand % 3 == 2 ? List.of(Operators.values()).get(random.nextInt(8)) : Operators.ALL;
            Map<Fraction, Integer> fewest = new ClassroomReference(game, operators)
                    .values(Arrays.stream(numbers).boxed().toList());
            List<Integer> targets =
                    new ArrayList<>(IntStream.range(-12, 40).boxed().toList());
            fewest.keySet().stream()
                    .filter(value -> value.isWhole() && value.hasPartsWithin(Puzzle.MAX_MAGNITUDE))
                    .sorted(Comparator.comparing(fewest::get).reversed())
                    .limit(20)
                    .forEach(hardest -> targets.add(hardest.intValueExact()));
            for (int target : targets) {
                assertSolvedWith(
                        fewest.getOrDefault(Fraction.of(target), -1),
                        Puzzle.of(game, target, numbers).with(operators));
            }
        }
    }

    private void assertSolvedWith(int fewestExtras, Puzzle puzzle) {
        Outcome outcome = solver.solve(puzzle);
        String context = puzzle + ": " + outcome;
        Expression solution = outcome.solution();
        if (solution == null) {
            assertEquals(-1, fewestExtras, context);
            assertEquals(puzzle.classroom().isEndless() ? Status.NOT_FOUND : Status.NO_SOLUTION, outcome.status());
            return;
        }
        assertEquals(puzzle.exactTarget(), solution.value(), context);
        assertTrue(solution.obeys(puzzle.operators()), context);
        String digits = solution.toString().replaceAll("\\D", "");
        String given = Arrays.toString(puzzle.numbersAsPlayed()).replaceAll("\\D", "");
        assertEquals(
                puzzle.classroom().inOrder() ? given : sorted(given),
                puzzle.classroom().inOrder() ? digits : sorted(digits),
                context);
        int joins = puzzle.size() - numerals(solution);
        assertEquals(fewestExtras, joins + otherExtras(solution), context);
    }

    @Test
    void aLongRangeGivesWhatEachTargetGivesAlone() {
        Puzzle hand = Puzzle.of(game("all", false), 0, 1, 1, 4, 4);
        for (int target = 0; target < 3_000; target++) {
            solver.solve(hand.withTarget(target));
        }
        // With a limit on its effort, a solver never charts a range.
        Solver alone = new Solver(Long.MAX_VALUE - 1);
        for (int target = 3_000; target < 3_300; target++) {
            assertEquals(alone.solve(hand.withTarget(target)), solver.solve(hand.withTarget(target)));
        }
    }

    @Test
    void aProofHasNoBoundOnItsValues() {
        int large = 999_999_937;
        Puzzle puzzle = Puzzle.of(game("all", true), large, large, large, large, large, large)
                .with(Operators.TIMES_DIVIDE);
        assertEquals(Status.SOLVED, solver.status(puzzle));
        Puzzle joined = Puzzle.of(game("joins", true), 1_000_000_000, large, 0, 0, 0, 0, large, 100_000);
        assertEquals(Status.SOLVED, solver.status(joined));
    }

    @Test
    void aMissInAnEndlessGameStatesItsBounds() {
        assertEquals(
                new SearchBounds(30),
                solver.solve(Puzzle.of(game(FOUR_FOURS, false), 73, 4, 4, 4, 4)).bounds());
        assertNull(solver.solve(Puzzle.of(game("joins", false), 73, 4, 4, 4, 4)).bounds());
        assertEquals(Status.GAVE_UP, new Solver(1_000).status(Puzzle.of(game("all", true), 9_973, 4, 4, 4, 4)));
    }

    @Test
    void whatOnlyJoinsMakeIsFoundBeyondTheBounds() {
        Outcome outcome = solver.solve(Puzzle.of(game("all", false), 975_843, 3, 4, 5, 7, 8, 9));
        assertEquals(Status.SOLVED, outcome.status());
    }

    @Test
    void thereIsNoKey() {
        Puzzle puzzle = Puzzle.of(game("", true), 24, 3, 8);
        assertThrows(IllegalArgumentException.class, () -> solver.solutions(puzzle));
        assertThrows(IllegalArgumentException.class, () -> solver.difficulty(puzzle));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 3 8 8 | 24  | false | 8 / (3 - 8 / 3) | 8 / 3 = 8/3, 3 - 8/3 = 1/3, 8 / (1/3) = 24
            4 4     | 10  | true  | 4 / .4          | 4 / .4 = 10
            2 7     | 5   | true  | -2 + 7          | (-2) + 7 = 5
            3 0     | 720 | true  | (3!)! + 0       | 3! = 6, 6! = 720, 720 + 0 = 720
            """)
    void printsSolutionsAndSteps(String numbers, int target, boolean inOrder, String text, String steps) {
        int[] hand =
                Arrays.stream(numbers.split(" ")).mapToInt(Integer::parseInt).toArray();
        Expression solution = Objects.requireNonNull(
                solver.solve(Puzzle.of(game(FOUR_FOURS, inOrder), target, hand)).solution());
        assertEquals(text, solution.toString());
        assertEquals(steps, String.join(", ", solution.steps()));
    }

    @Test
    void theManualsJavaExamplePrintsWhatItSays() {
        Classroom game = Classroom.allowing(Allowance.JOINS, Allowance.POWERS).keepingOrder();
        assertEquals(
                "2 ^ (3 + 4)",
                String.valueOf(solver.solve(Puzzle.of(game, 128, 2, 3, 4)).solution()));
        assertEquals(Status.NOT_FOUND, solver.status(Puzzle.of(game, 128, 3, 4, 2)));
    }

    private static int reached(Puzzle hand) {
        return new Reacher().reach(hand, 1, 100).reached();
    }

    private static Classroom game(String allowed, boolean inOrder) {
        Classroom game = allowed.isEmpty() ? Classroom.NONE : Classroom.parse(allowed);
        return inOrder ? game.keepingOrder() : game;
    }

    private static String sorted(String digits) {
        return Arrays.toString(digits.chars().sorted().toArray());
    }

    private static int numerals(Expression expression) {
        return Math.max(
                1,
                expression.operands().stream().mapToInt(ClassroomTest::numerals).sum());
    }

    private static int otherExtras(Expression expression) {
        boolean extra = expression.operands().isEmpty()
                ? expression.toString().contains(".")
                : !(expression instanceof Expression.Step);
        return (extra ? 1 : 0)
                + expression.operands().stream()
                        .mapToInt(ClassroomTest::otherExtras)
                        .sum();
    }
}
