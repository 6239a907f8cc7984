package make24.grading;

/** What an answer is worth. Of the faults that an expression has, the one declared first is reported. */
public enum Verdict {
    /** The answer is neither arithmetic nor a claim that there is no solution. */
    UNREADABLE("unreadable"),
    /** An operation or a step is against the rules. */
    NOT_ALLOWED("not allowed"),
    /** The numbers used are not the puzzle's. */
    WRONG_NUMBERS("wrong numbers"),
    /** The expression misses the target or divides by zero. */
    WRONG_VALUE("wrong value"),
    /** A solution, or a true claim that there is none. */
    CORRECT("correct"),
    /** The response, or the place for its answer, is empty. */
    NO_ANSWER("no answer"),
    /** The answer says that there is no solution, and there is one. */
    WRONG_CLAIM("wrong claim"),
    /** The solver could not decide a claim that there is no solution, or a value is too large to compute. */
    GAVE_UP("gave up");

    private final String label;

    Verdict(String label) {
        this.label = label;
    }

    /** The word in reports. */
    @Override
    public String toString() {
        return label;
    }
}
