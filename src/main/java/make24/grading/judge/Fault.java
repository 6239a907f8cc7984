package make24.grading.judge;

/** What can be wrong with a calculation, from the gravest down. */
public enum Fault {
    UNREADABLE,
    NOT_ALLOWED,
    WRONG_NUMBERS,
    WRONG_VALUE,
    /** A value was not computed, so the calculation may be right. */
    TOO_LARGE,
    NONE
}
