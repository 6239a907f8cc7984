package make24.solver;

import static java.util.stream.Collectors.groupingBy;
import static make24.puzzle.Rules.STANDARD;
import static make24.puzzle.Rules.WHOLE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operators;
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
        "STANDARD, 4 5 5 6, 24, 5 - 5 + 4 * 6",
        "STANDARD, 3 3 8 8, 24, 8 / (3 - 8 / 3)",
        "WHOLE, 3 3 8 8, 24, ''",
        "STANDARD, 0 7 9, 0, 0 * 7 * 9",
        "STANDARD, 0 7 11 13 17, 0, 0 * 7 * 11 * 13 * 17; 17 - 13 + 7 - 11 + 0",
        "STANDARD, -2 3, 5, 3 - (-2)",
        "TV_COUNTDOWN, 1 4 6 24, 24, 24; 4 * 6",
        "STANDARD, 6 6 6 6, 24, 6 + 6 + 6 + 6; 6 * 6 - 6 - 6",
        "STANDARD, 3 8 8 8, 24, 8 - 8 + 3 * 8; (8 * 8 + 8) / 3",
        "STANDARD, 37 74 96, 48, 96 / (74 / 37)",
        "STANDARD, -37 74 96, -48, 96 / (74 / (-37))",
        "WHOLE, 6 10 15, 4, 6 * 10 / 15",
        "STANDARD, 19 35 44, 28, 44 - 35 + 19",
        "SUBSET, -1 5, -5, (-1) * 5"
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
        for (int round = 0; round < 64; round++) {
            int size = round == 4 ? 5 : Math.min(4, 2 + random.nextInt(6));
            int lowest = Math.max(rules.lowestNumber(), random.nextInt(-1, 2) * random.nextInt(1, 6));
            int scale = round % 10 == 0 ? 99_999_989 : 1;
            int denominator = rules.takesFractions() && round % 3 == 2 ? random.nextInt(2, 5) : 1;
            Operators operators = round % 2 == 0
                    ? Operators.ALL
                    : List.of(Operators.values()).get(round / 2 % Operators.values().length);
            List<Fraction> numbers = random.ints(size, lowest, lowest + 6)
                    .mapToObj(n -> Fraction.of(n % 2 == 0 ? n * scale : n, denominator))
                    .toList();
            List<Expression> trees = ReferenceKey.trees(rules, operators, numbers);
            Fraction made = trees.get(random.nextInt(trees.size())).value();
            for (Fraction target :
                    List.of(Fraction.ZERO, Fraction.ONE, numbers.get(0), made, Fraction.of(random.nextInt(-12, 25)))) {
                if (rules.allows(target) && target.hasPartsWithin(Puzzle.MAX_MAGNITUDE)) {
                    compare(
                            Puzzle.of(rules, target, numbers).with(operators),
                            trees.stream()
                                    .filter(tree -> tree.value().equals(target))
                                    .toList());
                }
            }
        }
    }

    /** Four positive whole numbers have a search of their own. The largest numbers overflow its products. */
    @ParameterizedTest
    @CsvSource({"1, 6", "1, 30", "2, 1000", "999999990, 1000000000"})
    void findsEverySolutionOfFourNumbers(int lowest, int highest) {
        Random random = new Random(highest);
        for (int round = 0; round < 12; round++) {
            List<Fraction> numbers =
                    random.ints(4, lowest, highest + 1).mapToObj(Fraction::of).toList();
            Map<Fraction, List<Expression>> byValue = ReferenceKey.trees(STANDARD, Operators.ALL, numbers).stream()
                    .collect(groupingBy(Expression::value));
            byValue.forEach((value, trees) -> {
                if (value.isWhole() && value.signum() > 0 && value.hasPartsWithin(Puzzle.MAX_MAGNITUDE)) {
                    Puzzle puzzle = Puzzle.of(STANDARD, value, numbers);
                    compare(puzzle, trees);
                    assertEquals(Status.SOLVED, solver.status(puzzle), puzzle::toString);
                }
            });
            for (int target = 1; target < 200; target++) {
                Puzzle puzzle = Puzzle.of(STANDARD, Fraction.of(target), numbers);
                assertEquals(
                        byValue.containsKey(Fraction.of(target)),
                        solver.status(puzzle) == Status.SOLVED,
                        puzzle::toString);
            }
        }
    }

    private void compare(Puzzle puzzle, List<Expression> trees) {
        Map<String, List<Expression>> kinds = trees.stream().collect(groupingBy(ReferenceKey::essence));
        Solutions solutions = solver.solutions(puzzle);
        String context = puzzle + ": " + solutions + " for " + kinds.keySet();
        assertEquals(kinds.size(), solutions.count(), context);
        assertEquals(kinds.size() > 1, solver.hasMoreSolutionsThan(puzzle, 1), context);
        assertEquals(
                Math.min(kinds.size(), Solutions.MAX_LISTED),
                solutions.easiestFirst().size(),
                context);
        for (Expression listed : solutions.easiestFirst()) {
            List<Expression> kind = kinds.remove(ReferenceKey.essence(listed));
            assertTrue(kind != null && kind.contains(listed), context);
            assertKeepsPromises(puzzle, listed, kind, context);
        }
        Expression first = solutions.easiestFirst().stream().findFirst().orElse(null);
        assertEquals(
                first, (puzzle.size() <= 4 ? solver.solve(puzzle) : solver.solveEasiest(puzzle)).solution(), context);
        if (first != null) {
            assertKeepsPromises(puzzle, first, trees, context);
        }
    }

    /** Of the rivals, none has fewer numbers, spares a fraction, or groups the same members with smaller values. */
    private static void assertKeepsPromises(Puzzle puzzle, Expression shown, List<Expression> rivals, String context) {
        int steps = stepCount(shown);
        assertTrue(rivals.stream().allMatch(rival -> stepCount(rival) >= steps), context);
        assertTrue(puzzle.hasNegative() || results(shown).allMatch(value -> value.signum() >= 0), context);
        if (!puzzle.isWhole()) {
            return;
        }
        assertEquals(
                new Reading(shown.toString())
                        .steps.stream()
                                .map(step -> Fraction.of(step.top(), step.bottom()))
                                .toList(),
                results(shown).toList(),
                context);
        List<Expression> whole = rivals.stream()
                .filter(rival -> stepCount(rival) == steps && rival.obeys(WHOLE))
                .toList();
        assertEquals(!whole.isEmpty(), shown.obeys(WHOLE), context);
        Fraction peak = peak(shown);
        for (Expression rival : whole) {
            if (!puzzle.hasNegative() && peak(rival).compareTo(peak) < 0) {
                assertNotEquals(ReferenceKey.members(shown), ReferenceKey.members(rival), context);
            }
        }
    }

    /** The values of the steps, in reading order. */
    private static Stream<Fraction> results(Expression expression) {
        return expression instanceof Expression.Step step
                ? Stream.of(results(step.left()), results(step.right()), Stream.of(step.value()))
                        .flatMap(part -> part)
                : Stream.empty();
    }

    private static Fraction peak(Expression expression) {
        return expression instanceof Expression.Step step
                ? Collections.max(List.of(peak(step.left()), peak(step.right()), step.value()))
                : expression.value();
    }

    private static int stepCount(Expression expression) {
        return expression instanceof Expression.Step step ? stepCount(step.left()) + stepCount(step.right()) + 1 : 0;
    }

    @Test
    void givesUpOnTheEasiestOnlyWhereItGivesUpOnAny() {
        Puzzle puzzle = Puzzle.of(STANDARD, 24, 2, 3, 5, 7, 11, 12);
        for (long effort = 1; effort < 1_000_000; effort *= 4) {
            Solver limited = new Solver(effort);
            Outcome expected =
                    limited.status(puzzle) == Status.SOLVED ? solver.solveEasiest(puzzle) : limited.solve(puzzle);
            assertEquals(expected, limited.solveEasiest(puzzle));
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
