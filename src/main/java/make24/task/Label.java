package make24.task;

import make24.grading.Verdict;
import make24.solver.Status;

/** How a row ended: its status or its verdict. */
public enum Label {
    SOLVED(Status.SOLVED),
    NO_SOLUTION(Status.NO_SOLUTION),
    NOT_FOUND(Status.NOT_FOUND),
    /** Every target was decided. */
    DONE("done"),
    CORRECT(Verdict.CORRECT),
    WRONG_VALUE(Verdict.WRONG_VALUE),
    WRONG_NUMBERS(Verdict.WRONG_NUMBERS),
    NOT_ALLOWED(Verdict.NOT_ALLOWED),
    WRONG_CLAIM(Verdict.WRONG_CLAIM),
    UNREADABLE(Verdict.UNREADABLE),
    NO_ANSWER(Verdict.NO_ANSWER),
    GAVE_UP(Status.GAVE_UP),
    /** The row holds no puzzle, or nothing that can be graded. */
    INVALID("invalid");

    private final String word;

    Label(Object word) {
        this.word = word.toString();
    }

    public static Label of(Status status) {
        return switch (status) {
            case SOLVED -> SOLVED;
            case NO_SOLUTION -> NO_SOLUTION;
            case NOT_FOUND -> NOT_FOUND;
            case GAVE_UP -> GAVE_UP;
        };
    }

    public static Label of(Verdict verdict) {
        return switch (verdict) {
            case CORRECT -> CORRECT;
            case WRONG_VALUE -> WRONG_VALUE;
            case WRONG_NUMBERS -> WRONG_NUMBERS;
            case NOT_ALLOWED -> NOT_ALLOWED;
            case WRONG_CLAIM -> WRONG_CLAIM;
            case UNREADABLE -> UNREADABLE;
            case NO_ANSWER -> NO_ANSWER;
            case GAVE_UP -> GAVE_UP;
        };
    }

    /** The word in reports. */
    @Override
    public String toString() {
        return word;
    }
}
