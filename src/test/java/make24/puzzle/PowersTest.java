package make24.puzzle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PowersTest {
    @ParameterizedTest
    @CsvSource({"0, 0, 1", "4, .5, 2", "4/9, -3/2, 27/8", "-2, 3, -8", "-8, 2/3, 4", "-1, 1000000000001, -1"})
    void aPowerIsExact(String base, String exponent, String power) {
        assertEquals(Fraction.parse(power), Powers.power(Fraction.parse(base), Fraction.parse(exponent)));
    }

    @ParameterizedTest
    @CsvSource({
        "0, -1, UNDEFINED",
        "-4, .5, UNDEFINED",
        "2, .5, IRRATIONAL",
        "4/3, .5, IRRATIONAL",
        "2, 1/1000000000000, IRRATIONAL",
        "9, 387420489, TOO_LARGE"
    })
    void aPowerSaysWhyItHasNoValue(String base, String exponent, NoValueException.Reason reason) {
        assertEquals(
                reason,
                assertThrows(NoValueException.class, () -> Powers.power(Fraction.parse(base), Fraction.parse(exponent)))
                        .reason());
    }

    @Test
    void aRootOfAnySizeUndoesItsPowerAndNoNeighbour() {
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            int degree = 2 + random.nextInt(1 + i);
            BigInteger root = new BigInteger(1 + random.nextInt(4000 / degree), random).add(BigInteger.TWO);
            Fraction power = Fraction.of(root.pow(degree), BigInteger.ONE);
            Fraction exponent = Fraction.of(1, degree);
            assertEquals(root, Powers.power(power, exponent).numerator());
            assertThrows(NoValueException.class, () -> Powers.power(power.plus(Fraction.ONE), exponent));
        }
    }

    @Test
    void factorials() {
        assertEquals(Fraction.ONE, UnaryOperator.FACTORIAL.apply(Fraction.ZERO));
        assertEquals(Fraction.of(105), UnaryOperator.DOUBLE_FACTORIAL.apply(Fraction.of(7)));
        assertThrows(NoValueException.class, () -> UnaryOperator.FACTORIAL.apply(Fraction.of(1, 2)));
        assertThrows(NoValueException.class, () -> UnaryOperator.FACTORIAL.apply(Fraction.of(1_000_000_000)));
    }
}
