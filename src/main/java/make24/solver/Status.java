package make24.solver;

/** How a search ended. */
public enum Status {
    /** A solution was found and evaluated exactly. */
    SOLVED("solved"),
    /** Every expression was ruled out. */
    NO_SOLUTION("no solution"),
    /** A classroom game has endless expressions, and none within the search's bounds is a solution. */
    NOT_FOUND("not found"),
    /** The effort was spent first. */
    GAVE_UP("gave up");

    private final String label;

    Status(String label) {
        this.label = label;
    }

    /** The word in reports. */
    @Override
    public String toString() {
        return label;
    }
}
