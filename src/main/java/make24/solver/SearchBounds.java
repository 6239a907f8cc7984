package make24.solver;

import make24.solver.classroom.ClassroomSearch;

/**
 * What a search covered before it said {@link Status#NOT_FOUND}.
 *
 * @param extras the most joins, decimal points, negations, powers, roots and factorials that were tried in one expression
 */
public record SearchBounds(int extras) {
    /** No step that was tried has a larger numerator or denominator. */
    public static final long LARGEST = ClassroomSearch.LARGEST;

    /** The note in reports. */
    @Override
    public String toString() {
        return "searched expressions with up to " + extras
                + " extras, and steps with numerator and denominator up to 10^12";
    }
}
