package make24.grading.judge;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import make24.puzzle.Allowance;
import make24.puzzle.Classroom;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;

/**
 * Unused numbers that may be joined, or must be taken in order. A numeral does not always show which numbers it spends:
 * {@code 12} may be a given 12, a given 1 and 2, or an earlier result. So every reading is kept until one fails.
 */
final class ClassroomNumbers implements UnusedNumbers {
    private static final int ANYWHERE = -1;

    /** Only a given number can be joined to another, or take a decimal point. */
    private record Item(Fraction value, boolean isGiven) {}

    /**
     * What is left under one reading.
     *
     * @param next where the calculation under way must take its next number, if the order is fixed
     */
    private record Reading(List<Item> items, int next) {
        boolean offers(int index) {
            return next == ANYWHERE || next == index;
        }
    }

    private final Puzzle puzzle;
    private final Classroom classroom;
    private Set<Reading> readings;

    ClassroomNumbers(Puzzle puzzle) {
        this(puzzle, Set.of(new Reading(given(puzzle), ANYWHERE)));
    }

    private ClassroomNumbers(Puzzle puzzle, Set<Reading> readings) {
        this.puzzle = puzzle;
        this.classroom = puzzle.classroom();
        this.readings = readings;
    }

    private static List<Item> given(Puzzle puzzle) {
        List<Item> items = new ArrayList<>();
        for (int number : puzzle.numbersAsPlayed()) {
            items.add(new Item(Fraction.of(number), true));
        }
        return items;
    }

    @Override
    public UnusedNumbers copy() {
        return new ClassroomNumbers(puzzle, readings);
    }

    @Override
    public boolean take(Fraction result) {
        return keep(withoutResult(result));
    }

    /** Takes the given numbers that these digits spell, or an earlier result of this value. */
    boolean take(String digits, Fraction value) {
        return keep(without(digits, value));
    }

    /** Takes a negative result, or a number that the game lets a minus sign negate. */
    boolean takeNegative(String digits, Fraction value) {
        Set<Reading> rest = withoutResult(value.negate());
        if (classroom.allows(Allowance.NEGATION)) {
            rest.addAll(without(digits, value));
        }
        return keep(rest);
    }

    private boolean keep(Set<Reading> rest) {
        readings = rest.isEmpty() ? readings : rest;
        return !rest.isEmpty();
    }

    private Set<Reading> without(String digits, Fraction value) {
        Set<Reading> rest = withoutResult(value);
        for (Reading reading : readings) {
            spell(digits, digits.replace(".", ""), List.of(), reading, rest);
        }
        return rest;
    }

    private Set<Reading> withoutResult(Fraction value) {
        Set<Reading> rest = new LinkedHashSet<>();
        Item result = new Item(value, false);
        for (Reading reading : readings) {
            for (int i = 0; i < reading.items.size(); i++) {
                if (reading.offers(i) && reading.items.get(i).equals(result)) {
                    rest.add(remove(reading, i));
                }
            }
        }
        return rest;
    }

    /** Collects what is left after each way to write the missing digits of a numeral with given numbers. */
    private void spell(String numeral, String missing, List<Integer> spent, Reading reading, Set<Reading> rest) {
        if (missing.isEmpty()) {
            int[] numbers = spent.stream().mapToInt(Integer::intValue).toArray();
            if (classroom.numerals(numbers).stream()
                    .anyMatch(way -> way.toString().equals(numeral))) {
                rest.add(reading);
            }
            return;
        }
        for (int i = 0; i < reading.items.size(); i++) {
            Item item = reading.items.get(i);
            boolean isTwin = !classroom.inOrder() && i > 0 && item.equals(reading.items.get(i - 1));
            String digits = item.isGiven ? item.value.toString() : "";
            if (item.isGiven && !isTwin && reading.offers(i) && missing.startsWith(digits)) {
                List<Integer> more = new ArrayList<>(spent);
                more.add(item.value.intValueExact());
                spell(numeral, missing.substring(digits.length()), more, remove(reading, i), rest);
            }
        }
    }

    private Reading remove(Reading reading, int index) {
        List<Item> items = new ArrayList<>(reading.items);
        items.remove(index);
        return new Reading(items, classroom.inOrder() ? index : ANYWHERE);
    }

    /** The result takes the place of the numbers that made it. */
    @Override
    public void add(Fraction result) {
        Set<Reading> grown = new LinkedHashSet<>();
        for (Reading reading : readings) {
            List<Item> items = new ArrayList<>(reading.items);
            items.add(reading.next == ANYWHERE ? items.size() : reading.next, new Item(result, false));
            grown.add(new Reading(items, ANYWHERE));
        }
        readings = grown;
    }

    /** Why a numeral could not be taken, as the end of a sentence. */
    String lack(String digits, boolean isStep) {
        Set<Reading> unordered = new LinkedHashSet<>();
        for (Reading reading : readings) {
            unordered.add(new Reading(reading.items, ANYWHERE));
        }
        Fraction value = Fraction.parse(digits);
        if (new ClassroomNumbers(puzzle, unordered).take(digits, value)) {
            return " is out of order";
        }
        if (new ClassroomNumbers(puzzle).take(digits, value)) {
            return " is used too often";
        }
        return isStep ? " is not left" : " cannot be written with the given numbers";
    }

    @Override
    public boolean has(Fraction number) {
        return readings.stream().flatMap(reading -> reading.items.stream()).anyMatch(item -> item.value.equals(number));
    }

    @Override
    public boolean wasDealt(Fraction number) {
        return has(number);
    }

    @Override
    public boolean wasDealtNegative() {
        return false;
    }

    @Override
    public boolean mayHaveFraction() {
        return true;
    }

    @Override
    public int size() {
        return fewest().size();
    }

    @Override
    public Fraction first() {
        return fewest().get(0).value;
    }

    @Override
    public List<Fraction> numbers() {
        return fewest().stream().map(Item::value).toList();
    }

    /** What is left under the reading that has spent most. */
    private List<Item> fewest() {
        List<Item> fewest = readings.iterator().next().items;
        for (Reading reading : readings) {
            fewest = reading.items.size() < fewest.size() ? reading.items : fewest;
        }
        return fewest;
    }
}
