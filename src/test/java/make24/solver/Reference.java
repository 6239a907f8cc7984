package make24.solver;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import make24.puzzle.Fraction;
import make24.puzzle.Operators;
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

        static Ratio of(Fraction value) {
            return new Ratio(value.numerator(), value.denominator());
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
            return switch (rules) {
                case STANDARD, SUBSET -> true;
                case WHOLE -> isWhole();
                case NATURAL -> isWhole() && top.signum() >= 0;
                case TV_COUNTDOWN -> isWhole() && top.signum() > 0;
            };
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

    private final List<Fraction> numbers;
    private final Rules rules;
    private final Operators operators;
    private final Map<Integer, Set<Ratio>> bySubset = new HashMap<>();

    Reference(Rules rules, int... numbers) {
        this(rules, Operators.ALL, IntStream.of(numbers).mapToObj(Fraction::of).toList());
    }

    Reference(Rules rules, Operators operators, List<Fraction> numbers) {
        this.numbers = numbers;
        this.operators = operators;
        this.rules = rules;
    }

    Set<Ratio> values() {
        return values((1 << numbers.size()) - 1);
    }

    Set<Ratio> values(int subset) {
        Set<Ratio> values = bySubset.get(subset);
        if (values != null) {
            return values;
        }
        values = new HashSet<>();
        if (Integer.bitCount(subset) == 1) {
            values.add(Ratio.of(numbers.get(Integer.numberOfTrailingZeros(subset))));
        }
        for (int left = (subset - 1) & subset; left > 0; left = (left - 1) & subset) {
            for (Ratio a : values(left)) {
                for (Ratio b : values(subset ^ left)) {
                    for (char operator : operators.toString().toCharArray()) {
                        Ratio result = operator == '/' && b.top.signum() == 0 ? null : a.apply(operator, b);
                        if (result != null && result.obeys(rules)) {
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
