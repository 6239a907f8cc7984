package make24.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import java.util.stream.IntStream;
import make24.puzzle.Fraction;
import make24.puzzle.Operators;
import make24.puzzle.Puzzle;
import make24.puzzle.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hands on which the residues say little. Their cost is counted in effort, which is the same on every machine. */
class HardHandsTest {
    /** Half of what a puzzle of 9 or 10 numbers may spend. */
    private final Solver solver = new Solver(Solver.DEFAULT_EFFORT / 2);

    @ParameterizedTest
    @CsvSource({
        // Multiples of 65537
        "STANDARD, 65537 131074 196611 327685 458759 720907 851981 1114129, 999999937, NO_SOLUTION",
        "STANDARD, 65537 131074 196611 327685 458759 720907 851981 1114129, 3670072, SOLVED",
        // All 1 modulo 65537
        "STANDARD, 140052570 255528764 397285295 509025880 584393430 636364271 648488616 671885325, 809054266, NO_SOLUTION",
        // Products that also vanish modulo 2^64
        "WHOLE, 67109888 134219776 201329664 335549440 469769216 536879104 738208768 872428544, 999999937, NO_SOLUTION",
        // Many solutions, all with a fraction
        "WHOLE, 0 342 1837 8094 12859 19071267 360912259 887436517, 4454436, NO_SOLUTION",
        "STANDARD, 0 342 1837 8094 12859 19071267 360912259 887436517, 4454436, SOLVED",
        "WHOLE, 0 0 0 0 3 3 8 8, 24, SOLVED",
        // A sum of two values whose denominators are multiples of 65537
        "STANDARD, 26876 65537 262148 1727532 146064258 730321290, 12, SOLVED"
    })
    void getAVerdictWithinBoundedWork(Rules rules, String numbers, int target, Status status) {
        assertEquals(status, solver.solve(Hands.puzzle(rules, target, numbers)).status());
    }

    /** Every number is close to a multiple of 65537, so most of these are found by their fingerprints. */
    @Test
    void findsPlantedSolutionsAmongFalseMatches() {
        Random random = new Random(7);
        for (int planted = 0; planted < 150; ) {
            int spread = 1 + random.nextInt(2);
            int[] numbers = random.ints(5 + random.nextInt(2), -3000, 3000)
                    .map(n -> 65_537 * n + random.nextInt(spread))
                    .toArray();
            Fraction value = Hands.anyExpression(
                            random, IntStream.of(numbers).mapToObj(Fraction::of).toList(), Operators.ALL)
                    .value();
            if (value.hasPartsWithin(Puzzle.MAX_MAGNITUDE)) {
                Puzzle puzzle = Puzzle.of(Rules.STANDARD, 0, numbers).withTarget(value);
                assertEquals(Status.SOLVED, solver.solve(puzzle).status(), puzzle::toString);
                planted++;
            }
        }
    }

    /** Such a sum is met only after all cuts with five leaves on a side, whose lists outgrow the memory for them. */
    @Test
    void findsALateSolutionOfNineNumbers() {
        int target = 613 * 829 * 991 + 701 * 757 * 953 - 547 * 659 * 887;
        Puzzle puzzle = Hands.puzzle(Rules.STANDARD, target, "613 829 991 701 757 953 547 659 887");
        Outcome first = solver.solve(puzzle);
        long work = solver.spent();
        assertEquals(Status.SOLVED, first.status());
        assertEquals(first, solver.solve(puzzle));
        assertEquals(2 * work, solver.spent());
    }
}
