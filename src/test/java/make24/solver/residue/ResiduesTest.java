package make24.solver.residue;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The two cheap tests of equality against exact values, above all on those that either prime divides. */
class ResiduesTest {
    private static final int PRIME = 65_537;
    private static final Map<Fraction, Integer> CODES = new HashMap<>();

    static {
        for (int top : new int[] {0, 1, -1, 2, PRIME - 1, PRIME + 1, PRIME, -PRIME, 2 * PRIME}) {
            for (int bottom : new int[] {1, 3, PRIME, 2 * PRIME}) {
                CODES.put(Fraction.of(top, bottom), code(Fraction.of(top, bottom)));
            }
        }
    }

    private static int code(Fraction value) {
        BigInteger prime = BigInteger.valueOf(PRIME);
        int top = value.numerator().mod(prime).intValue();
        int bottom = value.denominator().mod(prime).intValue();
        if (top == 0 || bottom == 0) {
            return value.is(0) ? Residues.ZERO : top == 0 ? Residues.VANISHING : Residues.INFINITE;
        }
        return Residues.plainQuotient(Residues.of(top), Residues.of(bottom));
    }

    @ParameterizedTest
    @EnumSource(Step.class)
    void aStepGivesTheCodeOfItsExactValueOrAdmitsThatItCannotTell(Step step) {
        CODES.forEach((a, left) -> CODES.forEach((b, right) -> {
            String context = a + " " + step + " " + b;
            int code = Residues.of(left, step, right);
            if (step.operator == Operator.DIVIDE && (step == Step.QUOTIENT ? b : a).is(0)) {
                assertEquals(Residues.NONE, code, context);
                return;
            }
            Fraction value = step.write(Expression.of(a), step.operator, Expression.of(b))
                    .value();
            if (value.is(0)) {
                assertTrue(
                        code == Residues.ZERO || (step.operator.isAdditive() && Residues.mayHideZero(code)), context);
            } else {
                assertTrue(code == code(value) || code == Residues.ANY, context);
                assertTrue(a.is(0) || Residues.of(Residues.ANY, step, right) == Residues.ANY, context);
                assertTrue(b.is(0) || Residues.of(left, step, Residues.ANY) == Residues.ANY, context);
            }
        }));
    }

    @Test
    void onlyAFactorOfZeroFreesANeed() {
        assertEquals(Residues.FREE, Residues.need(Residues.ZERO, Step.QUOTIENT, Residues.ZERO));
        assertEquals(Residues.FREE, Residues.need(Residues.FREE, Step.QUOTIENT, Residues.ZERO));
        assertEquals(Residues.FREE, Residues.need(Residues.FREE, Step.SUM, Residues.of(5)));
        assertEquals(Residues.ZERO, Residues.need(Residues.ZERO, Step.QUOTIENT, Residues.ANY));
        assertEquals(Residues.NONE, Residues.need(Residues.of(5), Step.QUOTIENT, Residues.ZERO));
        assertEquals(Residues.NONE, Residues.need(Residues.ZERO, Step.PRODUCT, Residues.ZERO));
    }

    @Test
    void fingerprintsHaveOneKeyExactlyWhenTheyAreEqualButForTheirSigns() {
        long[][] fractions = {{2, 3}, {0, 0}, {-4, 6}, {5, 0}, {2_000_000, -3_000_000}, {7, 0}, {0, 4}, {3, 2}, {0, -9}
        };
        int[] codes = Fingerprints.codes(
                Stream.of(fractions).mapToLong(f -> Fingerprints.of(f[0], f[1])).toArray());
        for (int i = 0; i < codes.length; i++) {
            for (int j = 0; j < codes.length; j++) {
                boolean equal =
                        Math.abs(fractions[i][0] * fractions[j][1]) == Math.abs(fractions[j][0] * fractions[i][1]);
                assertEquals(equal, Residues.mayBeAlike(codes[i], codes[j]), i + " and " + j);
            }
        }
    }
}
