package make24.grading;

import make24.puzzle.Fraction;
import org.jspecify.annotations.Nullable;

/**
 * The judgement of one response.
 *
 * @param verdict what the answer is worth
 * @param value the answer's exact value, if it has one
 * @param reason why the answer is not correct; null when it is
 * @param extracted the text that was graded; null if the response has none
 * @param extractedFrom how that text was marked; null if the response has none
 */
public record Grade(
        Verdict verdict,
        @Nullable Fraction value,
        @Nullable String reason,
        @Nullable String extracted,
        @Nullable Origin extractedFrom) {}
