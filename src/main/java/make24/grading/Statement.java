package make24.grading;

/** Something in a response that may be its answer, from one token up to another. */
sealed interface Statement permits Equation, StepRun, Claim {
    int from();

    int to();
}
