package make24.layout.number;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import make24.puzzle.Fraction;
import make24.puzzle.Game;
import make24.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle's numbers in the order of their row.
 *
 * @param denominators null when all are whole
 * @param decimals those that are not whole, and were written as decimals
 * @param hasFaceCard whether one was written as J, Q or K
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared.
public record GivenNumbers(
        int[] numerators, int @Nullable [] denominators, List<Fraction> decimals, boolean hasFaceCard) {
    public static GivenNumbers whole(int[] numbers) {
        return new GivenNumbers(numbers, null, List.of(), false);
    }

    public int size() {
        return numerators.length;
    }

    public boolean isWhole() {
        return denominators == null;
    }

    public Fraction get(int index) {
        Fraction numerator = Fraction.of(numerators[index]);
        return denominators == null ? numerator : numerator.dividedBy(Fraction.of(denominators[index]));
    }

    /** As a report's own field has them: {@code 1 2 3/4}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < size(); i++) {
            (i == 0 ? text : text.append(' ')).append(numerators[i]);
            if (denominators != null && denominators[i] != 1) {
                text.append('/').append(denominators[i]);
            }
        }
        return text.toString();
    }

    public Fraction last() {
        return get(size() - 1);
    }

    public GivenNumbers withoutLast() {
        Builder rest = new Builder(size() - 1);
        for (int i = 0; i < size() - 1; i++) {
            rest.add(get(i));
        }
        rest.decimals = decimals;
        rest.hasFaceCard = hasFaceCard;
        return rest.build();
    }

    /** Throws as {@link Puzzle#of} does. */
    public Puzzle toPuzzle(Game game, Fraction target) {
        if (denominators == null && target.isWhole()) {
            return game.puzzle(target.intValueExact(), numerators);
        }
        List<Fraction> numbers = new ArrayList<>(size());
        for (int i = 0; i < size(); i++) {
            numbers.add(get(i));
        }
        return game.puzzle(target, numbers);
    }

    /** Collects numbers whose parts are ints. */
    static final class Builder {
        private int[] numerators;
        private int @Nullable [] denominators;
        private int size;
        private List<Fraction> decimals = List.of();
        private boolean hasFaceCard;

        Builder(int expected) {
            numerators = new int[expected];
        }

        int size() {
            return size;
        }

        void add(int number) {
            if (size == numerators.length) {
                numerators = Arrays.copyOf(numerators, 2 * size + 1);
            }
            numerators[size++] = number;
        }

        void add(Fraction number) {
            if (number.isWhole()) {
                add(number.intValueExact());
                return;
            }
            add(number.numerator().intValueExact());
            denominators = denominatorsSoFar();
            denominators[size - 1] = number.denominator().intValueExact();
        }

        /** Also notes how it was written, so that a page can show it in the same way. */
        void add(Fraction number, String spelling) {
            add(number);
            hasFaceCard |= spelling.length() == 1 && "JQKjqk".contains(spelling);
            if (!number.isWhole() && !spelling.contains("/")) {
                decimals = new ArrayList<>(decimals);
                decimals.add(number);
            }
        }

        private int[] denominatorsSoFar() {
            int[] all = denominators == null ? new int[size] : Arrays.copyOf(denominators, size);
            Arrays.fill(all, denominators == null ? 0 : denominators.length, size, 1);
            return all;
        }

        GivenNumbers build() {
            return new GivenNumbers(
                    size == numerators.length ? numerators : Arrays.copyOf(numerators, size),
                    denominators == null ? null : denominatorsSoFar(),
                    decimals,
                    hasFaceCard);
        }
    }
}
