package make24.layout;

import make24.puzzle.Fraction;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle's numbers in the order of their row.
 *
 * @param denominators null when all are whole
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared.
public record GivenNumbers(int[] numerators, int @Nullable [] denominators) {
    public static GivenNumbers whole(int[] numbers) {
        return new GivenNumbers(numbers, null);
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
}
