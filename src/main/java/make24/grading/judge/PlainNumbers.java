package make24.grading.judge;

import java.util.Arrays;
import java.util.List;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;

/** Unused numbers that may be taken in any order, and only one at a time. */
final class PlainNumbers implements UnusedNumbers {
    /** The numbers that are left come first, in order, and then those that were taken. */
    private Fraction[] numbers;

    private int left;
    private int dealt;
    /** False while no number can be a fraction. */
    private boolean mayHaveFraction;

    PlainNumbers(Puzzle puzzle) {
        numbers = new Fraction[puzzle.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = puzzle.exactNumber(i);
        }
        left = dealt = numbers.length;
        mayHaveFraction = !puzzle.isWhole();
    }

    private PlainNumbers(PlainNumbers other) {
        numbers = other.leftWithRoom();
        left = dealt = other.left;
        mayHaveFraction = other.mayHaveFraction;
    }

    @Override
    public PlainNumbers copy() {
        return new PlainNumbers(this);
    }

    @Override
    public boolean take(Fraction number) {
        int at = indexOf(number, left);
        if (at < 0) {
            return false;
        }
        for (left--; at < left; at++) {
            numbers[at] = numbers[at + 1];
        }
        numbers[left] = number;
        return true;
    }

    @Override
    public void add(Fraction result) {
        numbers = left < numbers.length ? numbers : leftWithRoom();
        numbers[left++] = result;
        mayHaveFraction |= !result.isWhole();
        dealt = left;
    }

    @Override
    public boolean has(Fraction number) {
        return indexOf(number, left) >= 0;
    }

    @Override
    public boolean wasDealt(Fraction number) {
        return indexOf(number, dealt) >= 0;
    }

    @Override
    public boolean wasDealtNegative() {
        for (int i = 0; i < dealt; i++) {
            if (numbers[i].signum() < 0) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean mayHaveFraction() {
        return mayHaveFraction;
    }

    @Override
    public int size() {
        return left;
    }

    @Override
    public Fraction first() {
        return numbers[0];
    }

    @Override
    public List<Fraction> numbers() {
        return List.of(Arrays.copyOf(numbers, left));
    }

    /** The numbers that are left, and room for one more. */
    private Fraction[] leftWithRoom() {
        Fraction[] copy = new Fraction[left + 1];
        System.arraycopy(numbers, 0, copy, 0, left);
        return copy;
    }

    private int indexOf(Fraction number, int to) {
        for (int i = 0; i < to; i++) {
            if (numbers[i].equals(number)) {
                return i;
            }
        }
        return -1;
    }
}
