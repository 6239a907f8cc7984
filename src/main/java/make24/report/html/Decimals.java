package make24.report.html;

import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import make24.puzzle.Fraction;
import org.jspecify.annotations.Nullable;

/**
 * Which of a puzzle's values the page prints as decimals: those that were given so. If no other fraction was given,
 * the working is in decimals too, wherever they end.
 *
 * @param given without their signs
 */
record Decimals(Set<Fraction> given, boolean throughout) {
    static final Decimals NONE = new Decimals(Set.of(), false);

    /** From a puzzle's numbers and target, and values that are known to have been written as decimals. */
    static Decimals of(List<Fraction> values, Set<Fraction> writtenSo) {
        List<Fraction> fractions =
                values.stream().filter(value -> !value.isWhole()).toList();
        Set<Fraction> given = fractions.stream()
                .filter(writtenSo::contains)
                .map(Fraction::abs)
                .collect(Collectors.toSet());
        return given.isEmpty() ? NONE : new Decimals(given, writtenSo.containsAll(fractions));
    }

    /** Null if this quotient of two positive numbers is to stay a fraction. */
    @Nullable
    String spell(String numerator, String denominator) {
        if (given.isEmpty() || !(throughout || given.contains(Fraction.parse(numerator + "/" + denominator)))) {
            return null;
        }
        try {
            return new BigDecimal(numerator).divide(new BigDecimal(denominator)).toPlainString();
        } catch (ArithmeticException neverEnds) {
            return null;
        }
    }
}
