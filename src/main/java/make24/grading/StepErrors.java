package make24.grading;

import org.jspecify.annotations.Nullable;

/**
 * Where the last run of steps in a response goes astray. Steps count from 1.
 *
 * @param wrongStep the first step that is miscalculated, uses a number that is not left, or breaks the rules; null if
 *     there is none
 * @param deadStep the first step before that one after which the target is proved out of reach; null if there is none
 */
public record StepErrors(
        @Nullable Integer wrongStep, @Nullable Integer deadStep) {}
