package make24.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An expression, step or value as a schoolbook prints it: with stacked fractions, raised exponents and root signs. */
record Formula(List<Piece> pieces) {
    private static final String ROOT = "sqrt(";

    /**
     * A slash without spaces makes a fraction, which needs its brackets only as the base of a power. Longer terms could
     * not wrap when stacked, and would run off the page.
     */
    private static final Pattern SPECIAL = Pattern.compile("(?<root>sqrt\\()"
            + "|(?<power> \\^ )[\\d.]*"
            + "|(?<open>\\()?(?<!\\d)(?<top>\\d{1,20})/(?<bottom>\\d{1,20})(?!\\d)(?<close>\\)(?! \\^))?");

    /** Some text, and then at most one of a fraction, an exponent and a root. */
    record Piece(
            String text,
            String numerator,
            String denominator,
            @Nullable Formula exponent,
            @Nullable Formula root) {
        Piece(String text) {
            this(text, "", "", null, null);
        }
    }

    /** From anything whose text is our ASCII arithmetic. */
    static Formula of(Object ascii, Decimals decimals) {
        String text = signs(ascii);
        List<Piece> pieces = new ArrayList<>();
        Matcher special = SPECIAL.matcher(text);
        int end = 0;
        while (special.find(end)) {
            String before = text.substring(end, special.start());
            end = special.end();
            if (special.group("root") != null) {
                int close = closing(text, end);
                pieces.add(new Piece(before, "", "", null, of(text.substring(end, close), decimals)));
                end = Math.min(close + 1, text.length());
            } else if (special.group("power") != null) {
                // An exponent is a number, a root or a bracket, and a raised one needs no bracket.
                int start = special.end("power");
                int margin = text.startsWith("(", start) ? 1 : 0;
                if (margin == 1 || text.startsWith(ROOT, start)) {
                    end = Math.min(closing(text, text.indexOf('(', start) + 1) + 1, text.length());
                }
                String exponent = text.substring(start + margin, Math.max(start + margin, end - margin));
                pieces.add(new Piece(before, "", "", of(exponent, decimals), null));
            } else {
                addFraction(before, special, decimals, pieces);
            }
        }
        pieces.add(new Piece(text.substring(end)));
        return new Formula(pieces);
    }

    private static void addFraction(String before, Matcher fraction, Decimals decimals, List<Piece> pieces) {
        boolean opens = fraction.group("open") != null;
        boolean closes = fraction.group("close") != null;
        String start = opens && !closes ? before + "(" : before;
        String decimal = decimals.spell(fraction.group("top"), fraction.group("bottom"));
        pieces.add(
                decimal != null
                        ? new Piece(start + decimal)
                        : new Piece(start, fraction.group("top"), fraction.group("bottom"), null, null));
        if (closes && !opens) {
            pieces.add(new Piece(")"));
        }
    }

    /** Where the bracket that is open at this place closes, or the end of the text. */
    private static int closing(String text, int from) {
        int depth = 1;
        for (int at = from; at < text.length(); at++) {
            depth += text.charAt(at) == '(' ? 1 : text.charAt(at) == ')' ? -1 : 0;
            if (depth == 0) {
                return at;
            }
        }
        return text.length();
    }

    /** The characters that a number takes from left to right. */
    int width() {
        return pieces.stream()
                .mapToInt(piece -> piece.text.length() + Math.max(piece.numerator.length(), piece.denominator.length()))
                .sum();
    }

    /** Our ASCII arithmetic on one line, where there is no markup. */
    static String signs(Object ascii) {
        return ascii.toString().replace('*', '×').replace(" / ", " ÷ ").replace('-', '−');
    }
}
