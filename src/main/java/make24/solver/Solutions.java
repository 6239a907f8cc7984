package make24.solver;

import java.util.List;
import make24.puzzle.Expression;

/**
 * The really different solutions of a puzzle.
 *
 * @param count how many there are, listed or not
 * @param easiestFirst one expression for each, up to {@link #MAX_LISTED}
 */
public record Solutions(int count, List<Expression> easiestFirst) {
    /** The most solutions that are listed. */
    public static final int MAX_LISTED = 100;

    /** Keeps its own copy of the list. */
    public Solutions {
        easiestFirst = List.copyOf(easiestFirst);
    }
}
