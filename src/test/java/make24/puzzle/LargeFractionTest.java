package make24.puzzle;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LargeFractionTest {
    private final Random random = new Random(5);

    @Test
    void cancellingFirstAgreesWithReducingAfterwards() {
        for (int i = 0; i < 3_000; i++) {
            BigInteger a = i % 50 == 0 ? BigInteger.ZERO : smooth();
            BigInteger b = smooth();
            BigInteger c = smooth();
            BigInteger d = smooth();
            Fraction left = Fraction.of(a, b);
            Fraction right = Fraction.of(c, d);
            assertEquals(Fraction.of(a.multiply(d).add(c.multiply(b)), b.multiply(d)), left.plus(right));
            assertEquals(Fraction.of(a.multiply(c), b.multiply(d)), left.times(right));
            assertEquals(Fraction.of(a.multiply(d), b.multiply(c)), left.dividedBy(right));
            assertEquals(Fraction.ZERO, right.minus(right));
        }
    }

    /** A product of small factors, of either sign, so that much cancels. */
    private BigInteger smooth() {
        BigInteger product = BigInteger.valueOf(random.nextBoolean() ? 1 : -1);
        for (int factors = random.nextInt(40); factors > 0; factors--) {
            product = product.multiply(BigInteger.valueOf(2 + random.nextInt(200)));
        }
        return product;
    }
}
