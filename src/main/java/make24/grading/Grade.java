package make24.grading;

import make24.puzzle.Fraction;
import org.jspecify.annotations.Nullable;

/**
 * The judgement of one response.
 *
 * @param verdict what the answer is worth
 * @param value the answer's exact value, if whole numbers and the four operations give it one
 * @param reason why the answer is not correct; null when it is
 */
public record Grade(
        Verdict verdict, @Nullable Fraction value, @Nullable String reason) {
    static Grade unreadable(String reason) {
        return new Grade(Verdict.UNREADABLE, null, reason);
    }
}
