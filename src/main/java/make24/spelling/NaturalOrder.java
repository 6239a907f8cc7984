package make24.spelling;

import java.math.BigInteger;

/** Orders names as a person would: {@code step-2} before {@code step-10}. */
public final class NaturalOrder {
    private NaturalOrder() {}

    public static int compare(String one, String other) {
        int i = 0;
        int j = 0;
        while (i < one.length() && j < other.length()) {
            int endOfOne = endOfDigits(one, i);
            int endOfOther = endOfDigits(other, j);
            boolean numbers = endOfOne > i && endOfOther > j;
            int order = numbers
                    ? new BigInteger(one.substring(i, endOfOne))
                            .compareTo(new BigInteger(other.substring(j, endOfOther)))
                    : Character.compare(one.charAt(i), other.charAt(j));
            if (order != 0) {
                return order;
            }
            i = numbers ? endOfOne : i + 1;
            j = numbers ? endOfOther : j + 1;
        }
        int order = Integer.compare(one.length() - i, other.length() - j);
        return order != 0 ? order : one.compareTo(other);
    }

    private static int endOfDigits(String text, int from) {
        int end = from;
        while (end < text.length() && Characters.isDigit(text.charAt(end))) {
            end++;
        }
        return end;
    }
}
