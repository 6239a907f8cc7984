package make24.grading;

import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import make24.spelling.Characters;

/**
 * Recognises the claim that a puzzle has no solution. Once harmless words are dropped, what remains must be a known
 * denial, so "not impossible" and "no solution except 4 * 6" are not claims.
 */
final class Claim {
    private static final String PUNCTUATION = ".,:!。'’\"“”_`$\\{}[]()>#";

    private static final Set<String> HARMLESS = Symbols.words("a the this that these those given it there s is are be"
            + " has have does can exist exists found valid exact exactly such to with using from for of and all each"
            + " once make made reach reached get obtain form solve puzzle problem hand target number numbers digits"
            + " cards tiles so thus therefore hence sorry unfortunately text textbf mathrm");

    private static final Set<String> DENIALS = Set.of(
            "no solution",
            "no solutions",
            "no possible solution",
            "no solution possible",
            "no answer",
            "no answer possible",
            "no expression",
            "no way",
            "impossible",
            "not possible",
            "unsolvable",
            "not solvable",
            "cannot",
            "cannot solved",
            "cannot done");

    private Claim() {}

    static boolean deniesSolution(String answer) {
        String text = answer.toLowerCase(Locale.ROOT).replace("**", " ");
        StringJoiner rest = new StringJoiner(" ");
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : ' ';
            if (c >= 'a' && c <= 'z') {
                continue;
            }
            if (!Characters.isSpace(c) && !Character.isDigit(c) && !isSign(text, i) && PUNCTUATION.indexOf(c) < 0) {
                return false;
            }
            String word = text.substring(start, i);
            if (!word.isEmpty() && !HARMLESS.contains(word)) {
                rest.add(word);
            }
            start = i + 1;
        }
        return DENIALS.contains(rest.toString());
    }

    /** The minus in "impossible to make -5". */
    private static boolean isSign(String text, int at) {
        return text.startsWith(" -", at - 1) && at + 1 < text.length() && Character.isDigit(text.charAt(at + 1));
    }
}
