package make24.grading;

import java.util.Arrays;
import make24.puzzle.Fraction;

/** One answer's tokens, in a list that is reused for the next. */
final class Tokens {
    private TokenKind[] kinds = new TokenKind[64];
    private int[] details = new int[64];
    private Fraction[] oddValues = new Fraction[64];
    private int size;

    void clear() {
        size = 0;
    }

    /** Appends a token. The detail is a number's value or a bracket's shape. */
    void add(TokenKind kind, int detail) {
        if (size == kinds.length) {
            kinds = Arrays.copyOf(kinds, 2 * size);
            details = Arrays.copyOf(details, 2 * size);
            oddValues = Arrays.copyOf(oddValues, 2 * size);
        }
        kinds[size] = kind;
        details[size++] = detail;
    }

    void addOddNumber(Fraction value) {
        add(TokenKind.ODD_NUMBER, 0);
        oddValues[size - 1] = value;
    }

    int size() {
        return size;
    }

    TokenKind kind(int index) {
        return kinds[index];
    }

    int detail(int index) {
        return details[index];
    }

    Fraction oddValue(int index) {
        return oddValues[index];
    }

    boolean onlyDecoration() {
        for (int i = 0; i < size; i++) {
            if (!kind(i).isDecoration()) {
                return false;
            }
        }
        return true;
    }
}
