package make24.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An expression, step or value as a schoolbook prints it. */
record Formula(List<Piece> pieces) {
    /** A slash without spaces makes a fraction. Longer terms could not wrap when stacked, and would run off the page. */
    private static final Pattern FRACTION =
            Pattern.compile("\\((\\d{1,20})/(\\d{1,20})\\)|(?<!\\d)(\\d{1,20})/(\\d{1,20})(?!\\d)");

    /** Some text, and the fraction after it unless that is empty. */
    record Piece(String text, String numerator, String denominator) {}

    /** From anything whose text is our ASCII arithmetic. */
    static Formula of(Object ascii) {
        String text = signs(ascii);
        List<Piece> pieces = new ArrayList<>();
        Matcher fraction = FRACTION.matcher(text);
        int end = 0;
        while (fraction.find()) {
            int first = fraction.group(1) == null ? 3 : 1;
            pieces.add(
                    new Piece(text.substring(end, fraction.start()), fraction.group(first), fraction.group(first + 1)));
            end = fraction.end();
        }
        pieces.add(new Piece(text.substring(end), "", ""));
        return new Formula(pieces);
    }

    static @Nullable Formula ofNullable(@Nullable Object ascii) {
        return ascii == null ? null : of(ascii);
    }

    static List<Formula> ofEach(@Nullable List<?> ascii) {
        return ascii == null ? List.of() : ascii.stream().map(Formula::of).toList();
    }

    /** The same on one line, where there is no markup. */
    static String signs(Object ascii) {
        return ascii.toString().replace('*', '×').replace(" / ", " ÷ ").replace('-', '−');
    }
}
