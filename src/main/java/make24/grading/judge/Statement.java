package make24.grading.judge;

/** Arithmetic that may be a response's answer, from one token up to another. */
public interface Statement {
    int from();

    int to();

    /** Whether the numbers are exactly those that a solution needs. The value plays no part. */
    boolean hasPuzzleNumbers();

    /** Whether the writer gives the target as the result. */
    boolean statesTarget();

    Judgement judge();
}
