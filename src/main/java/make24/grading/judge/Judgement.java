package make24.grading.judge;

import make24.puzzle.Fraction;
import make24.spelling.Characters;
import org.jspecify.annotations.Nullable;

/**
 * The gravest fault of a calculation.
 *
 * @param value the exact value, if there is one
 * @param reason the fault in words; null if there is none
 */
public record Judgement(
        Fault fault, @Nullable Fraction value, @Nullable String reason) {
    private static final int QUOTED_LENGTH = 20;

    public static Judgement unreadable(String reason) {
        return new Judgement(Fault.UNREADABLE, null, reason);
    }

    /** The reason for a word that cannot be read, cut short so that it suits a note. */
    public static String notArithmetic(String text) {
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
