package make24.solver;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import make24.puzzle.Rules;

/** The plain solver that the fast ones are compared with: every value of every subset, in big numbers. */
final class Reference {
    record Ratio(BigInteger top, BigInteger bottom) {
        static Ratio of(long value) {
            return new Ratio(BigInteger.valueOf(value), BigInteger.ONE);
        }

        static Ratio of(BigInteger top, BigInteger bottom) {
            BigInteger common = top.gcd(bottom).multiply(BigInteger.valueOf(bottom.signum()));
            return new Ratio(top.divide(common), bottom.divide(common));
        }

        Ratio apply(char operator, Ratio b) {
            return switch (operator) {
                case '+' -> of(top.multiply(b.bottom).add(b.top.multiply(bottom)), bottom.multiply(b.bottom));
                case '-' -> of(top.multiply(b.bottom).subtract(b.top.multiply(bottom)), bottom.multiply(b.bottom));
                case '*' -> of(top.multiply(b.top), bottom.multiply(b.bottom));
                default -> of(top.multiply(b.bottom), bottom.multiply(b.top));
            };
        }

        boolean isWhole() {
            return bottom.equals(BigInteger.ONE);
        }

        boolean obeys(Rules rules) {
            return rules == Rules.STANDARD || (isWhole() && (rules == Rules.WHOLE || top.signum() > 0));
        }
    }

    /** An expression's text read with ordinary precedence. */
    static final class Reading {
        final List<Integer> numbers = new ArrayList<>();
        final List<Ratio> steps = new ArrayList<>();
        final Ratio value;
        private final String text;
        private int at;

        Reading(String expression) {
            text = expression.replace(" ", "") + "$";
            value = chain("+-");
            if (text.charAt(at) != '$') {
                throw new AssertionError("unreadable: " + expression);
            }
        }

        private Ratio chain(String operators) {
            Ratio result = operators.equals("+-") ? chain("*/") : atom();
            while (operators.indexOf(text.charAt(at)) >= 0) {
                char operator = text.charAt(at++);
                result = result.apply(operator, operators.equals("+-") ? chain("*/") : atom());
                steps.add(result);
            }
            return result;
        }

        private Ratio atom() {
            if (text.charAt(at) == '(') {
                at++;
                Ratio inner = chain("+-");
                at++;
                return inner;
            }
            int start = at++;
            while (Character.isDigit(text.charAt(at))) {
                at++;
            }
            int number = Integer.parseInt(text.substring(start, at));
            numbers.add(number);
            return Ratio.of(number);
        }
    }

    private final int[] numbers;
    private final Rules rules;
    private final Map<Integer, Set<Ratio>> bySubset = new HashMap<>();

    Reference(Rules rules, int... numbers) {
        this.numbers = numbers;
        this.rules = rules;
    }

    Set<Ratio> values() {
        return values((1 << numbers.length) - 1);
    }

    Set<Ratio> values(int subset) {
        Set<Ratio> values = bySubset.get(subset);
        if (values != null) {
            return values;
        }
        values = new HashSet<>();
        if (Integer.bitCount(subset) == 1) {
            values.add(Ratio.of(numbers[Integer.numberOfTrailingZeros(subset)]));
        }
        for (int left = (subset - 1) & subset; left > 0; left = (left - 1) & subset) {
            for (Ratio a : values(left)) {
                for (Ratio b : values(subset ^ left)) {
                    for (char operator : (b.top.signum() == 0 ? "+-*" : "+-*/").toCharArray()) {
                        Ratio result = a.apply(operator, b);
                        if (result.obeys(rules)) {
                            values.add(result);
                        }
                    }
                }
            }
        }
        bySubset.put(subset, values);
        return values;
    }
}
