package make24.grading;

import make24.puzzle.Fraction;
import make24.spelling.Characters;
import org.jspecify.annotations.Nullable;

/**
 * The judgement of one response.
 *
 * @param verdict what the answer is worth
 * @param value the answer's exact value, if the four operations give it one
 * @param reason why the answer is not correct; null when it is
 * @param extracted the text that was graded; null if the response has none
 * @param extractedFrom how that text was marked; null if the response has none
 */
public record Grade(
        Verdict verdict,
        @Nullable Fraction value,
        @Nullable String reason,
        @Nullable String extracted,
        @Nullable Origin extractedFrom) {
    private static final int QUOTED_LENGTH = 20;

    Grade(Verdict verdict, @Nullable Fraction value, @Nullable String reason) {
        this(verdict, value, reason, null, null);
    }

    static Grade unreadable(String reason) {
        return new Grade(Verdict.UNREADABLE, null, reason);
    }

    Grade about(String text, Origin origin) {
        return new Grade(verdict, value, reason, text, origin);
    }

    /** The reason for a word that cannot be read, cut short so that it suits a note. */
    static String notArithmetic(String text) {
        StringBuilder word = new StringBuilder();
        for (int i = 0; i < text.length() && word.length() < QUOTED_LENGTH && !Characters.isSpace(text.charAt(i)); ) {
            int point = text.codePointAt(i);
            boolean printable = !Character.isISOControl(point) && Character.getType(point) != Character.SURROGATE;
            word.appendCodePoint(printable ? point : '?');
            i += Character.charCount(point);
        }
        return "not arithmetic at \"" + word + '"';
    }
}
