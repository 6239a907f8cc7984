package make24.puzzle;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FractionTest {
    @ParameterizedTest
    @CsvSource({
        "24, 8, true",
        "-24, 8, true",
        "8, 24, false",
        "0, 5, true",
        "0, 0, true",
        "5, 0, false",
        "3/2, 1/2, true",
        "3/2, 3, false",
        "3, -3/2, true",
        "1000000000000000000000000000, 1000000000, true",
        "1000000000000000000000000001, 1000000000, false"
    })
    void knowsItsDivisors(String value, String divisor, boolean expected) {
        assertEquals(expected, read(value).isMultipleOf(read(divisor)));
    }

    @ParameterizedTest
    @CsvSource({
        "4611686018427387903, 1, 4611686018427387904",
        "4611686018427387903, 4611686018427387903, 9223372036854775806",
        "-4611686018427387903, -4611686018427387903, -9223372036854775806",
        "9223372036854775806, -9223372036854775805, 1"
    })
    void addsAcrossTheEndOfLongs(String left, String right, String sum) {
        assertEquals(read(sum), read(left).plus(read(right)));
    }

    private static Fraction read(String text) {
        String[] parts = (text + "/1").split("/", -1);
        return Fraction.of(new BigInteger(parts[0]), new BigInteger(parts[1]));
    }
}
