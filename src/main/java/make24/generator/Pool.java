package make24.generator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.regex.Pattern;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import make24.puzzle.Range;
import make24.puzzle.Rules;

/** Different values to draw numbers or targets from. A value that is given twice is no more likely than another. */
public final class Pool {
    private static final Pattern FRACTION = Pattern.compile("-?[0-9]*[./][0-9]+");

    /** Consecutive whole numbers, or one fraction. */
    private record Run(Fraction low, Fraction high) {
        long count() {
            return low.isWhole() ? (long) high.intValueExact() - low.intValueExact() + 1 : 1;
        }
    }

    /** Ascending. */
    private final List<Run> runs;
    /** The place of each run's first value, and then how many values there are. */
    private final long[] starts;

    private final boolean whole;
    /** The lowest value, if all are whole. */
    private final long first;

    private Pool(List<Run> runs) {
        this.runs = runs;
        this.starts = new long[runs.size() + 1];
        boolean allWhole = true;
        for (int i = 0; i < runs.size(); i++) {
            starts[i + 1] = starts[i] + runs.get(i).count();
            allWhole &= runs.get(i).low.isWhole();
        }
        this.whole = allWhole;
        this.first = runs.get(0).low.numerator().longValueExact();
    }

    /** The numbers of one range. */
    public static Pool of(Range range) {
        return new Pool(List.of(run(range)));
    }

    /**
     * The numbers of all these ranges, and all these values.
     *
     * @throws IllegalArgumentException with a message for the user, if there is none or one is beyond the limit
     */
    public static Pool of(List<Range> ranges, List<Fraction> values) {
        List<Run> given = new ArrayList<>();
        ranges.forEach(range -> given.add(run(range)));
        for (Fraction value : values) {
            Puzzle.requirePlayable(Rules.STANDARD, value);
            given.add(new Run(value, value));
        }
        if (given.isEmpty()) {
            throw new IllegalArgumentException("there is no value to draw");
        }
        return new Pool(apart(given));
    }

    private static Run run(Range range) {
        return new Run(Fraction.of(range.low()), Fraction.of(range.high()));
    }

    /** Sorts runs, drops what they repeat, and cuts them where another starts. */
    private static List<Run> apart(List<Run> given) {
        PriorityQueue<Run> waiting = new PriorityQueue<>(Comparator.comparing(Run::low));
        waiting.addAll(given);
        List<Run> runs = new ArrayList<>();
        Run current = waiting.remove();
        while (!waiting.isEmpty()) {
            Run next = waiting.remove();
            if (next.low.compareTo(current.high) > 0) {
                runs.add(current);
                current = next;
            } else if (next.low.isWhole() || !current.low.isWhole()) {
                current = next.high.compareTo(current.high) > 0 ? new Run(current.low, next.high) : current;
            } else {
                Fraction below = Fraction.of(Math.floorDiv(
                        next.low.numerator().longValueExact(),
                        next.low.denominator().longValueExact()));
                runs.add(new Run(current.low, below));
                waiting.add(new Run(below.plus(Fraction.ONE), current.high));
                current = next;
            }
        }
        runs.add(current);
        return runs;
    }

    /**
     * Reads numbers and ranges with commas between, such as {@code 1/2,0.75,1-9,25}.
     *
     * @throws IllegalArgumentException with a message for the user
     */
    public static Pool parse(String text) {
        List<Range> ranges = new ArrayList<>();
        List<Fraction> values = new ArrayList<>();
        for (String item : text.split(",", -1)) {
            if (FRACTION.matcher(item.strip()).matches()) {
                values.add(Fraction.parse(item.strip()));
            } else {
                ranges.add(Range.parse(item));
            }
        }
        return of(ranges, values);
    }

    /** Whether no value is a fraction. */
    public boolean isWhole() {
        return whole;
    }

    /** How many values there are. */
    public long count() {
        return starts[runs.size()];
    }

    /** The value at this place in ascending order, counted from 0. */
    public Fraction get(long place) {
        int found = Arrays.binarySearch(starts, Objects.checkIndex(place, count()));
        int run = found >= 0 ? found : -found - 2;
        return runs.get(run).low.plus(Fraction.of(place - starts[run]));
    }

    /** The same for a pool without fractions. */
    int getWhole(long place) {
        return runs.size() == 1 ? (int) (first + place) : get(place).intValueExact();
    }

    void requirePlayable(Rules rules) {
        for (Run run : runs) {
            Puzzle.requirePlayable(rules, run.low);
            Puzzle.requirePlayable(rules, run.high);
        }
    }
}
