package make24.grading;

/**
 * A clause which asserts that the puzzle has no solution.
 *
 * @param qualified whether it has a proviso, as in "impossible without brackets"
 */
record Claim(int from, int to, boolean qualified) implements Statement {}
