package make24.grading.judge;

import java.util.List;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;

/** The numbers that an answer may still use: at first the puzzle's, later also the results of its steps. */
public sealed interface UnusedNumbers permits PlainNumbers, ClassroomNumbers {
    static UnusedNumbers of(Puzzle puzzle) {
        return puzzle.classroom().isPlayed() ? new ClassroomNumbers(puzzle) : new PlainNumbers(puzzle);
    }

    /** A hand of the numbers that are left. */
    UnusedNumbers copy();

    /** Crosses off one copy of the number, if one is left. */
    boolean take(Fraction number);

    /** Adds a step's result, and forgets what was taken. */
    void add(Fraction result);

    boolean has(Fraction number);

    /** Whether the hand had the number, taken or not. */
    boolean wasDealt(Fraction number);

    boolean wasDealtNegative();

    /** False while no number can be a fraction. */
    boolean mayHaveFraction();

    int size();

    Fraction first();

    List<Fraction> numbers();
}
