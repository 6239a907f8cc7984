package make24.solver;

import make24.puzzle.Expression;
import org.jspecify.annotations.Nullable;

/**
 * What the solver found.
 *
 * @param status how the search ended
 * @param solution present exactly when the status is {@link Status#SOLVED}
 * @param closest under tv-countdown, the nearest miss when there is no solution; of two as near, the lower
 * @param distance how far {@code closest} is from the target, else 0
 * @param bounds present exactly when the status is {@link Status#NOT_FOUND}
 */
public record Outcome(
        Status status,
        @Nullable Expression solution,
        @Nullable Expression closest,
        int distance,
        @Nullable SearchBounds bounds) {
    static final Outcome NO_SOLUTION = new Outcome(Status.NO_SOLUTION, null, null, 0, null);
    static final Outcome GAVE_UP = new Outcome(Status.GAVE_UP, null, null, 0, null);

    /** For a search that has ruled out everything if it found nothing. */
    static Outcome proved(@Nullable Expression solution) {
        return solution == null ? NO_SOLUTION : solved(solution);
    }

    public static Outcome solved(Expression solution) {
        return new Outcome(Status.SOLVED, solution, null, 0, null);
    }
}
