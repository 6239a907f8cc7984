package make24.solver.reach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import make24.puzzle.Fraction;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * The different parts of a hand, each as a number whose digits say how many copies of each value it holds. What a part
 * leaves of a larger one is then their difference. Unlike bit masks, this suits a hundred numbers of a few values.
 */
final class Parts {
    /** One of the hand's different values. A part holds {@code part / unit % (copies + 1)} of it. */
    private record Kind(Fraction value, int copies, int unit) {
        int copiesIn(int part) {
            return part / unit % (copies + 1);
        }
    }

    private final List<Kind> kinds = new ArrayList<>();
    private final int whole;

    /** The hand's {@link #count} fits an int. */
    Parts(Puzzle hand) {
        int unit = 1;
        for (int from = 0, to; from < hand.size(); from = to) {
            to = endOfCopies(hand, from);
            kinds.add(new Kind(hand.exactNumber(from), to - from, unit));
            unit *= to - from + 1;
        }
        this.whole = unit - 1;
    }

    /** How many parts a hand has, with the empty and the whole one. */
    static double count(Puzzle hand) {
        double count = 1;
        for (int from = 0, to; from < hand.size(); from = to) {
            to = endOfCopies(hand, from);
            count *= to - from + 1;
        }
        return count;
    }

    private static int endOfCopies(Puzzle hand, int from) {
        int to = from + 1;
        while (to < hand.size() && hand.repeats(to)) {
            to++;
        }
        return to;
    }

    /** The whole hand, which is the highest part. */
    int whole() {
        return whole;
    }

    /** The number that is all of this part, or null if it has several. */
    @Nullable
    Fraction onlyNumber(int part) {
        for (Kind kind : kinds) {
            if (kind.unit == part) {
                return kind.value;
            }
        }
        return null;
    }

    /** The smaller side of each way to cut a part in two, the most even cuts first. */
    List<Integer> smallerSides(int part) {
        List<Integer> sides = new ArrayList<>(List.of(0));
        for (Kind kind : kinds) {
            for (int i = 0, more = sides.size() * kind.copiesIn(part); i < more; i++) {
                sides.add(sides.get(i) + kind.unit);
            }
        }
        sides.removeIf(side -> side == 0 || rank(side) > rank(part - side));
        sides.sort(Comparator.comparingInt(side -> -rank(side)));
        return sides;
    }

    /** Orders parts, by size first. */
    private int rank(int part) {
        int size = 0;
        for (Kind kind : kinds) {
            size += kind.copiesIn(part);
        }
        return size * (whole + 1) + part;
    }
}
